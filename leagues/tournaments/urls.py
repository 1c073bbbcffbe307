from django.urls import path
from rest_framework.routers import SimpleRouter

from leagues.tournaments.api.entrants import EntrantViewSet
from leagues.tournaments.api.planning import ForecastView, TemplatesView
from leagues.tournaments.api.series import SeriesViewSet
from leagues.tournaments.api.sessions import SessionViewSet
from leagues.tournaments.api.tables import TournamentTableViewSet
from leagues.tournaments.api.tournaments import TournamentViewSet

router = SimpleRouter()
router.register("tournaments", TournamentViewSet)
router.register("entrants", EntrantViewSet)
router.register("sessions", SessionViewSet, "tournament-session")
router.register("tables", TournamentTableViewSet, "tournament-table")
router.register("series", SeriesViewSet)

urlpatterns = [
    *router.urls,
    path("tournament-templates/", TemplatesView.as_view()),
    path("tournament-forecast/", ForecastView.as_view()),
]
