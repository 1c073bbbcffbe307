"""Readers plan ahead too. This is for a client that only follows the change feed."""

from clubs.models import Club
from leagues.planning.services.rules import plan_ahead

SECONDS = 3600


def run() -> None:
    plan_ahead(Club.objects.filter(calendar=True, suspended=False))
