"""All settings. What an operator can change is read from the environment."""

import os
import ssl
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import platformdirs

from schocken_site import environment
from schocken_site.secret_key import stored_secret_key

django_stubs_ext.monkeypatch()

DATA_DIR = environment.folder("SCHOCKEN_DATA_DIR", platformdirs.user_data_dir("schocken-league"))

DEBUG = False
SECRET_KEY = os.environ.get("SCHOCKEN_SECRET_KEY") or stored_secret_key(DATA_DIR)

# Serving

THREADS = environment.number("SCHOCKEN_THREADS", 8, least=1)
# How long a phone may fall silent while it sends a body or takes an answer.
STALL_SECONDS = environment.number("SCHOCKEN_STALL_SECONDS", 60, least=1)
# How long a request waits for a lock that another one holds.
LOCK_SECONDS = environment.number("SCHOCKEN_LOCK_SECONDS", 5, least=1)
PUBLIC_URL = environment.https_origin("SCHOCKEN_URL")
# How many proxies stand in front and append to X-Forwarded-For.
PROXIES = environment.number("SCHOCKEN_PROXIES", 1 if PUBLIC_URL else 0, least=0)
if PUBLIC_URL:
    ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # These ask for HSTS on every name below ours, which may be other sites without HTTPS.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    # Phones on the pub's Wi-Fi reach the machine by whatever address it has there.
    ALLOWED_HOSTS = ["*"]
    # Over plain HTTP browsers ignore this header, and log an error.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

# Each imports only those below it. Its routes, pages and hooks are found by their file names.
FEATURES = [
    "schocken_site.serving",
    "schocken_site.hosting",
    "schocken_site.home",
    "schocken_site.privacy",
    "schocken_site.setup",
    "leagues.online",
    "leagues.feed",
    "leagues.notices",
    "leagues.sharing",
    "leagues.tournaments",
    "leagues.paper",
    "leagues.table",
    "leagues.corrections",
    "leagues.planning",
    "leagues.luck",
    "leagues.bank",
    "leagues.transfer",
    "leagues.money",
    "leagues.seasons",
    "leagues.events",
    "leagues.settlement",
    "leagues",
    "games",
    "clubs.people",
    "clubs.auth",
    "clubs.sheets",
    "clubs.ui",
    "clubs",
]
INSTALLED_APPS = [
    "schocken_site",
    *FEATURES,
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
    "django.forms",
]

MIDDLEWARE = [
    "schocken_site.serving.health.answer_health_checks",
    "django.middleware.security.SecurityMiddleware",
    "clubs.ui.policy.content_security_policy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "clubs.ui.languages.RegionalLocaleMiddleware",
    "clubs.base.conditional.CompressReads",
    "clubs.base.conditional.ConditionalReads",
    "clubs.base.api.parameters.RefuseUnknownParameters",
    "schocken_site.serving.bodies.refuse_unfit_body",
    "schocken_site.serving.outages.AnswerOutages",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "schocken_site.hosting.middleware.Hosting",
]

ROOT_URLCONF = "schocken_site.urls"
WSGI_APPLICATION = "schocken_site.wsgi.application"
# Lets the site's own `django/forms/widgets/` replace Django's.
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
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
    database = environment.database("DATABASE_URL", DATA_DIR / "schocken.sqlite3")
    if "sqlite" in database["ENGINE"]:
        database["ENGINE"] = "schocken_site.serving.sqlite"
        options: dict[str, Any] = {
            # A deferred transaction fails, instead of waiting, when it meets another writer.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            # What was acknowledged outlasts a power cut. On macOS that takes fullfsync too.
            "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=FULL;PRAGMA fullfsync=ON;"
            # Both caches are small, because every thread has its own.
            "PRAGMA cache_size=-512",
            "cached_statements": 32,
        }
    else:
        database["ENGINE"] = "schocken_site.serving.postgresql"
        # Notices within seconds a server that vanished without closing its connections.
        options = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 10}
        # Only `clubs.base.prepared` sends statements that the server can prepare.
        options["prepare_threshold"] = 2
    # Each of a fixed number of threads keeps its connection, and checks it once a request. Unlike
    # a pool, that fails at once while the server is away, and works at once when it is back.
    return {
        **database,
        "OPTIONS": options | database.get("OPTIONS", {}),
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
    }


DATABASES = {"default": _database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Jobs

REDIS_URL = environment.redis_url("REDIS_URL")
CELERY_BROKER_URL = REDIS_URL or "memory://"
if REDIS_URL.startswith("rediss://"):
    # Celery would accept any certificate. Options in the URL, such as ssl_ca_certs, replace these.
    CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
CELERY_TASK_IGNORE_RESULT = True
# Worker and beat wait for Redis however long it is away. `leagues.tasks` publishes with less.
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_TRANSPORT_OPTIONS = {
    "socket_connect_timeout": 5,
    "socket_timeout": 10,
    "socket_keepalive": True,
    # An acknowledgement that times out costs a worker its prefetch slot for good, and it falls
    # silent. The sweep makes up for lost messages, so none are sent.
    "ack_emulation": False,
}
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_BEAT_SCHEDULER = "schocken_site.serving.beat:Scheduler"
SWEEP_SECONDS = environment.number("SCHOCKEN_SWEEP_SECONDS", 10, least=1)
CELERY_BEAT_SCHEDULE = {
    # Those that piled up while no worker ran are dropped.
    name: {"task": f"leagues.tasks.{name}", "schedule": SWEEP_SECONDS, "options": {"expires": 300}}
    for name in ("sweep", "start_timed_jobs")
}
# Off in tests, where a process of its own would not find the database.
PREPARES_ODDS = True
# NumPy would start a thread for each core. On busy cores they spin while they wait for each other.
os.environ["OPENBLAS_NUM_THREADS"] = os.environ["VECLIB_MAXIMUM_THREADS"] = "1"

# Signing in

AUTH_USER_MODEL = "clubs.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}"}
    for name in ("MinimumLengthValidator", "CommonPasswordValidator")
]
LOGIN_URL = "web:sign_in"
SESSION_ENGINE = "clubs.sessions"
AUTHENTICATION_BACKENDS = ["clubs.sessions.Backend"]
# Browsers keep no cookie longer. Use renews it, because a device has no password to come back with.
SIGNED_IN_FOR = timedelta(days=400)
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = int(SIGNED_IN_FOR.total_seconds())
REST_KNOX = {"AUTH_HEADER_PREFIX": "Bearer", "TOKEN_TTL": SIGNED_IN_FOR}
PASSWORD_RESET_TIMEOUT = 3600

# Mail

_mail = environment.mail_server("SCHOCKEN_MAIL_URL")
SENDS_MAIL = bool(_mail)
if SENDS_MAIL and not PUBLIC_URL:
    # A link must not take its host from the request, which a stranger may have written.
    raise SystemExit("SCHOCKEN_URL must be set too, for the links in mail.")
EMAIL_BACKEND = f"django.core.mail.backends.{'smtp' if SENDS_MAIL else 'dummy'}.EmailBackend"
EMAIL_HOST, EMAIL_PORT = _mail.get("EMAIL_HOST"), _mail.get("EMAIL_PORT")
EMAIL_HOST_USER = _mail.get("EMAIL_HOST_USER") or ""
EMAIL_HOST_PASSWORD = _mail.get("EMAIL_HOST_PASSWORD") or ""
EMAIL_USE_TLS, EMAIL_USE_SSL = _mail.get("EMAIL_USE_TLS", False), _mail.get("EMAIL_USE_SSL", False)
EMAIL_TIMEOUT = 15
DEFAULT_FROM_EMAIL = environment.mail_address(
    "SCHOCKEN_MAIL_FROM", f"schocken@{urlsplit(PUBLIC_URL).hostname or 'localhost'}"
)

# Notices

# A leading dot stands for any name below it. Each is reached by HTTPS unless it says http://.
PUSH_HOSTS = environment.words("SCHOCKEN_PUSH_HOSTS") or [
    "fcm.googleapis.com",
    # Chromium, and Chrome's Beta, Dev and Canary.
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
]

# Hosting

HOSTING = environment.switch("SCHOCKEN_HOSTING")
# Records a club. The usual club's whole history has about 3,000.
QUOTA = environment.number("SCHOCKEN_QUOTA", 25_000, least=1)
LEGAL_NOTICE = os.environ.get("SCHOCKEN_LEGAL_NOTICE", "").strip()
PRIVACY_NOTICE = os.environ.get("SCHOCKEN_PRIVACY_NOTICE", "").strip()

# Backups

BACKUP_DIR = os.environ.get("SCHOCKEN_BACKUP_DIR", "").strip() or str(DATA_DIR / "backups")
BACKUPS_KEPT = environment.number("SCHOCKEN_BACKUPS_KEPT", 14, least=1)

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "clubs.auth.authentication.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_THROTTLE_CLASSES": ["schocken_site.hosting.rate_limits.WriteThrottle"],
    "DEFAULT_PARSER_CLASSES": ["clubs.base.api.parsing.LimitedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_FILTER_BACKENDS": ["clubs.base.api.lists.Filters"],
    "DEFAULT_PAGINATION_CLASS": "clubs.base.api.lists.Pages",
    "DEFAULT_SCHEMA_CLASS": "clubs.base.api.schema.Schema",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "clubs.base.api.errors.handle",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Schocken League",
    "DESCRIPTION": "Records a Schocken club's games, and keeps its standings and its books.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": [
        "clubs.base.api.schema.add_refusals",
        "schocken_site.error_codes.add_error_codes",
    ],
    "GET_LIB_DOC_EXCLUDES": "clubs.base.api.schema.undescribed_classes",
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None, "docExpansion": "none"},
}
# Other sites' pages call the API with a token. Credentials stay off, so no cookie is of use there.
CORS_ALLOWED_ORIGINS = environment.origins("SCHOCKEN_CORS_ORIGINS")
CORS_URLS_REGEX = r"^/api/v1/"
CORS_ALLOW_HEADERS = ["accept-language", "authorization", "content-type", "if-none-match", "prefer"]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "ETag", "Preference-Applied", "Retry-After"]
if CORS_ALLOWED_ORIGINS:
    MIDDLEWARE.insert(1, "corsheaders.middleware.CorsMiddleware")
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024

# Language, static files, logs

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch")]
TIME_ZONE = "Europe/Berlin"

STATIC_URL = "/static/"
# `serve` collects and compresses the files here as it starts.
COLLECTED_STATIC = DATA_DIR / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {
        "BACKEND": "whitenoise.storage.CompressedStaticFilesStorage",
        "OPTIONS": {"location": COLLECTED_STATIC},
    },
}
# Under any other WSGI server they come straight from the packages.
WHITENOISE_USE_FINDERS = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "schocken_site.serving.logs.WithoutSecrets",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A worker says when it is ready, and when it has lost and found Redis.
        "celery.apps.worker": {"level": "INFO"},
        "celery.worker.consumer": {"level": "INFO"},
    },
}
