"""All settings. What an operator can change is read from the environment."""

from pathlib import Path
from typing import Any

import django_stubs_ext
import environ
import platformdirs

from schocken_site.secret_key import stored_secret_key

django_stubs_ext.monkeypatch()
env = environ.Env()

DATA_DIR = Path(
    env.str("SCHOCKEN_DATA_DIR", "") or platformdirs.user_data_dir("schocken-league")
).expanduser()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

DEBUG = False
SECRET_KEY = env.str("SCHOCKEN_SECRET_KEY", "") or stored_secret_key(DATA_DIR)
# Phones on the pub's Wi-Fi reach the machine by whatever address it has there.
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = [
    "schocken_site",
    "schocken_site.web",
    "leagues.records",
    "leagues",
    "games",
    "clubs",
    "schocken_site.admin_config.ClubAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_filters",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "knox",
    "rest_framework",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "schocken_site.web.policy.content_security_policy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "schocken_site.urls"
WSGI_APPLICATION = "schocken_site.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

# Database


def _database() -> dict[str, Any]:
    url = env.str("DATABASE_URL", "")
    database: dict[str, Any] = (
        env.db_url_config(url)
        if url
        else {"ENGINE": "django.db.backends.sqlite3", "NAME": str(DATA_DIR / "schocken.sqlite3")}
    )
    options = database.setdefault("OPTIONS", {})
    if "sqlite" in database["ENGINE"]:
        # A deferred transaction fails, instead of waiting, when it meets another writer.
        options.update(
            transaction_mode="IMMEDIATE", timeout=30, init_command="PRAGMA journal_mode=WAL"
        )
        database["CONN_MAX_AGE"] = None
    else:
        options["pool"] = {"min_size": 1, "max_size": 16, "timeout": 5}
    return database


DATABASES = {"default": _database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Jobs

REDIS_URL = env.str("REDIS_URL", "")
CELERY_BROKER_URL = CELERY_BROKER_READ_URL = REDIS_URL or "memory://"
CELERY_TASK_IGNORE_RESULT = True
# A frozen Redis must not hold up a roll. The sweep finds whatever a lost message leaves undone.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_TRANSPORT_OPTIONS = {
    "max_retries": 0,
    "socket_connect_timeout": 0.1,
    "socket_timeout": 0.1,
}
CELERY_BEAT_SCHEDULE = {"sweep": {"task": "leagues.tasks.sweep", "schedule": 10.0}}
CELERY_BEAT_SCHEDULE_FILENAME = str(DATA_DIR / "beat-schedule")

# Signing in

AUTH_USER_MODEL = "clubs.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}"}
    for name in ("MinimumLengthValidator", "CommonPasswordValidator")
]
LOGIN_URL = "web:sign_in"
# Whoever joined by invitation has no password to come back with.
SESSION_COOKIE_AGE = 400 * 24 * 3600
REST_KNOX = {"AUTH_HEADER_PREFIX": "Bearer", "TOKEN_TTL": None}
# How many proxies stand in front and append to X-Forwarded-For.
PROXIES = env.int("SCHOCKEN_PROXIES", 0)

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "clubs.api.authentication.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["clubs.api.parsing.LimitedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_FILTER_BACKENDS": ["clubs.api.lists.Filters"],
    "DEFAULT_PAGINATION_CLASS": "clubs.api.lists.Pages",
    "DEFAULT_SCHEMA_CLASS": "clubs.api.schema.Schema",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "clubs.api.errors.handle",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Schocken League",
    "DESCRIPTION": "Records a Schocken club's games, and keeps its standings and its books.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024

# Language, static files, logs

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch")]
LOCALE_PATHS = sorted(
    folder
    for package in ("clubs", "games", "leagues", "schocken_site")
    for folder in (Path(__file__).parent.parent / package).rglob("locale")
)
TIME_ZONE = "Europe/Berlin"

STATIC_URL = "/static/"
# Served straight from the packages, so that an install needs no collectstatic.
WHITENOISE_USE_FINDERS = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "schocken_site.logs.WithoutSecrets",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}},
}
