"""Each feature brings its API in `urls.py`, and its pages in `pages/urls.py`."""

from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path, re_path
from django.views.i18n import set_language

from clubs.base.api.errors import no_such_route
from clubs.base.features import feature_modules
from schocken_site.openapi import DocsView, SchemaView
from schocken_site.serving.health import health

# The games' routes are tried first, because most requests are rolls.
routes = sorted(feature_modules("urls"), key=lambda module: module.__name__ != "games.urls")
api: list[URLPattern | URLResolver] = [
    *(path("", include(module)) for module in routes),
    path("schema/", SchemaView.as_view(), name="schema"),
    path("docs/", DocsView.as_view(), name="docs"),
]
# Of the pages, those that phones follow.
FOLLOWED = ("leagues.table.", "leagues.online.", "leagues.tournaments.")
of_pages = sorted(feature_modules("pages.urls"), key=lambda m: not m.__name__.startswith(FOLLOWED))
pages: list[URLPattern | URLResolver] = [
    path("language/", set_language, name="language"),
    *(path("", include(module)) for module in of_pages),
]

urlpatterns = [
    path("api/v1/", include(api)),
    re_path(r"^api/", no_such_route),
    path("admin/", admin.site.urls),
    path("health/", health),
    path("", include((pages, "web"))),
]
