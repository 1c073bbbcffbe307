from schocken_site.settings import *  # noqa: F403

ROOT_URLCONF = "tests.operations.streams"
