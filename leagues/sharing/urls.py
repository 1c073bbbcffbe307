from typing import Any

from django.urls import URLPattern, path

from leagues.sharing import api


def _below(route: str, views: type[api.PosterViewSet[Any]], *actions: str) -> list[URLPattern]:
    return [
        path(f"{route}/{action}/", views.as_view({"get": action}, detail=True))
        for action in actions
    ]


urlpatterns = [
    *_below("evenings/<uuid:pk>", api.EveningViewSet, "picture", "text"),
    *_below("planned-evenings/<uuid:pk>", api.DateViewSet, "picture", "text"),
    *_below("clubs/<uuid:pk>", api.AllTimeViewSet, "picture", "text", "champions"),
    *_below("seasons/<uuid:pk>", api.SeasonViewSet, "picture", "text"),
    *_below("seasons/<uuid:pk>", api.ReviewViewSet, "review", "certificates"),
    *_below("seasons/<uuid:pk>/review", api.ReviewViewSet, "picture", "text"),
]
