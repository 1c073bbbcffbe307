from typing import Any

from django.urls import URLPattern, path
from rest_framework.routers import SimpleRouter

from clubs.base.api.views import ClubViewSet
from leagues.seasons.api.public_links import PublicLinkViewSet
from leagues.seasons.api.seasons import SeasonViewSet
from leagues.seasons.api.tables import AllTimeViewSet, EveningTableViewSet, PlayerStatisticsViewSet


def _below(resource: str, views: type[ClubViewSet[Any]], *actions: str) -> list[URLPattern]:
    """Routes that hang below a resource which another app serves."""
    return [
        path(f"{resource}/<uuid:pk>/{action}/", views.as_view({"get": action}, detail=True))
        for action in actions
    ]


router = SimpleRouter()
router.register("seasons", SeasonViewSet)
router.register("public-links", PublicLinkViewSet)

urlpatterns = [
    *router.urls,
    *_below("clubs", AllTimeViewSet, "standings", "course", "statistics", "records"),
    *_below("evenings", EveningTableViewSet, "standings", "statistics", "points", "highlights"),
    *_below("players", PlayerStatisticsViewSet, "statistics", "points"),
]
