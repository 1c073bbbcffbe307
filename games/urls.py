from django.urls import path
from rest_framework.routers import SimpleRouter

from games.api import clubs, games

router = SimpleRouter()
router.register("clubs", clubs.ClubViewSet)
router.register("evenings", clubs.EveningViewSet)
router.register("games", games.GameViewSet)

urlpatterns = [path("presets/", clubs.PresetsView.as_view()), *router.urls]
