from django.urls import path

from leagues.luck.api import ClubLuckViewSet, GameOddsViewSet, SeasonLuckViewSet

urlpatterns = [
    path("games/<uuid:pk>/odds/", GameOddsViewSet.as_view({"get": "odds"}, detail=True)),
    path("games/<uuid:pk>/review/", GameOddsViewSet.as_view({"get": "review"}, detail=True)),
    path("seasons/<uuid:pk>/luck/", SeasonLuckViewSet.as_view({"get": "luck"}, detail=True)),
    path("clubs/<uuid:pk>/luck/", ClubLuckViewSet.as_view({"get": "luck"}, detail=True)),
]
