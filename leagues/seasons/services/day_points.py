"""A date's points, counted from its games, so that they are right before the settlement has run."""

from dataclasses import replace
from datetime import date
from fractions import Fraction
from uuid import UUID

from leagues.seasons.counting import count_day
from leagues.seasons.folding import Fold
from leagues.seasons.models import DayCounts
from leagues.seasons.services.current import season_on
from leagues.settlement.played import games_of


def points_on(club_id: UUID, day: date) -> dict[UUID, Fraction]:
    """Score the date as the latest season that covers it does, or else as the all-time table."""
    fold = Fold.of(club_id, season_on(club_id, day))
    counted = count_day(club_id, day, games_of(club_id, day))
    if counted is None:
        return {}
    # A season divides its sum, and not what one evening adds to it.
    formula = replace(fold.formula, per=None)
    players = fold.read(DayCounts(**counted)).players
    return {UUID(player): formula.points(counts) for player, counts in players.items()}
