from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path, re_path
from drf_spectacular.views import SpectacularSwaggerSplitView

from clubs.base.api.errors import no_such_route
from schocken_site.openapi import SchemaView
from schocken_site.privacy.api import OwnDataView
from schocken_site.serving.health import health

api: list[URLPattern | URLResolver] = [
    # First, because most requests are rolls.
    path("", include("games.urls")),
    path("", include("clubs.urls")),
    path("", include("leagues.seasons.urls")),
    path("", include("leagues.money.urls")),
    path("", include("leagues.transfer.urls")),
    path("", include("leagues.planning.urls")),
    path("", include("leagues.paper.urls")),
    path("", include("leagues.notices.urls")),
    path("", include("leagues.luck.urls")),
    path("", include("leagues.tournaments.urls")),
    path("", include("leagues.feed.urls")),
    path("auth/data/", OwnDataView.as_view()),
    path("schema/", SchemaView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="docs"),
]

urlpatterns = [
    path("api/v1/", include(api)),
    re_path(r"^api/", no_such_route),
    path("admin/", admin.site.urls),
    path("health/", health),
    path("", include("schocken_site.web.urls")),
]
