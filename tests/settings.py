"""The site's own settings, on throwaway storage. TEST_DATABASE=postgresql chooses PostgreSQL."""

import atexit
import os
import shutil
import tempfile

from tests.servers import Postgres, free_port

# Tests never touch the data or the servers that the user's environment names.
for name in list(os.environ):
    if name.startswith(("SCHOCKEN_", "DATABASE_URL", "REDIS_URL")):
        del os.environ[name]
os.environ["SCHOCKEN_DATA_DIR"] = tempfile.mkdtemp(prefix="schocken-tests-")
atexit.register(shutil.rmtree, os.environ["SCHOCKEN_DATA_DIR"], ignore_errors=True)

TEST_POSTGRES = Postgres(free_port()) if os.environ.get("TEST_DATABASE") == "postgresql" else None
if TEST_POSTGRES:
    os.environ["DATABASE_URL"] = TEST_POSTGRES.url()

from schocken_site.settings import *  # noqa: E402, F403
from schocken_site.settings import DATA_DIR, DATABASES  # noqa: E402

os.environ.pop("DATABASE_URL", None)
if not TEST_POSTGRES:
    # A file, because threads do not share a database in memory as they share one on disk.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += ";PRAGMA synchronous=OFF"
    # The site saves memory here, which the tests can spare.
    DATABASES["default"]["OPTIONS"]["init_command"] += ";PRAGMA cache_size=-16000"
    DATABASES["default"]["OPTIONS"]["cached_statements"] = 2000

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise every test client would list all static files first.
WHITENOISE_AUTOREFRESH = True
# pytest-django keeps it in memory.
SENDS_MAIL = True
PREPARES_ODDS = False
