"""What one evening adds to each player's points, read from the stored counts."""

from dataclasses import replace
from datetime import date
from uuid import UUID

from leagues.seasons.folding import Fold, days_of
from leagues.seasons.models import Scoring, Season


def points_on(club_id: UUID, day: date) -> dict[str, float]:
    """Count by the season that began last, before any division by games or evenings.

    Nobody has points without a season, or under a loss rate, whose points are the losses.
    """
    seasons = Season.objects.filter(club=club_id, starts_on__lte=day, ends_on__gte=day)
    season = seasons.defer("frozen").first()
    if season is None or season.scoring == Scoring.LOSS_RATE:
        return {}
    fold = Fold.of(club_id, season)
    formula = fold.formula if fold.formula.evening_places else replace(fold.formula, per=None)
    return {
        player: float(formula.points(counts))
        for counted in days_of(club_id, season, fold.formula).filter(date=day)
        for player, counts in fold.read(counted).players.items()
    }
