from django.urls import path
from rest_framework.routers import SimpleRouter

from leagues.api.seasons import SeasonViewSet
from leagues.api.tables import AllTimeViewSet, EveningTableViewSet, PlayerStatisticsViewSet

router = SimpleRouter()
router.register("seasons", SeasonViewSet)

# These hang below resources that other apps serve.
urlpatterns = [
    *router.urls,
    *(
        path(f"{resource}/<uuid:pk>/{action}/", views.as_view({"get": action}, detail=True))
        for resource, views, actions in [
            ("clubs", AllTimeViewSet, ["standings", "course", "statistics"]),
            ("evenings", EveningTableViewSet, ["standings", "statistics"]),
            ("players", PlayerStatisticsViewSet, ["statistics"]),
        ]
        for action in actions
    ),
]
