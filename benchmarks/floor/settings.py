"""The site's own settings, with the floor's tables and route added and nothing taken away."""

from schocken_site.settings import *  # noqa: F403
from schocken_site.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "benchmarks.floor"]
ROOT_URLCONF = "benchmarks.floor.urls"
