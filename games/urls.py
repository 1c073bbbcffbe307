from django.urls import path
from rest_framework.routers import SimpleRouter

from games.api import clubs, games

router = SimpleRouter()
router.register("games", games.GameViewSet)
router.register("evenings", clubs.EveningViewSet)
router.register("clubs", clubs.ClubViewSet)

urlpatterns = [path("presets/", clubs.PresetsView.as_view()), *router.urls]
