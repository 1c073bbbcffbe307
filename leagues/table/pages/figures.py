"""Each player's points and costs of one evening, read from what the settlement has stored."""

from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date
from typing import Any

from django.db.models import Sum
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from clubs.models import Club
from leagues.money.models import Cause, LedgerEntry
from leagues.money.models.causes import EVENING_CAUSES
from leagues.money.services.units import format_amounts, unit_names
from leagues.seasons.folding import Fold, days_of
from leagues.seasons.models import Scoring, Season
from leagues.settlement.services import wait_until_settled


def figures_of(club: Club, day: date) -> dict[str, Any]:
    is_behind = not wait_until_settled(club.pk)
    points, costs = _points(club, day), _costs(club, day)
    return {"date": day, "isBehind": is_behind, "points": points, "costs": costs}


def without_costs(figures: dict[str, Any]) -> dict[str, Any]:
    return figures | {"costs": {}}


def _points(club: Club, day: date) -> dict[str, str]:
    """Return what the evening adds in the season that began last, before any division."""
    seasons = Season.objects.filter(club=club, starts_on__lte=day, ends_on__gte=day)
    season = seasons.defer("frozen").first()
    # The points of a loss rate are the losses, which a tile shows anyway.
    if season is None or season.scoring == Scoring.LOSS_RATE:
        return {}
    fold = Fold.of(club.pk, season)
    formula = fold.formula if fold.formula.evening_places else replace(fold.formula, per=None)
    return {
        player: _written(float(formula.points(counts)))
        for counted in days_of(club.pk, season, fold.formula).filter(date=day)
        for player, counts in fold.read(counted).players.items()
    }


def _written(points: float) -> str:
    number = number_format(f"{round(points, 2) + 0:.10g}").replace("-", "−")
    return _("%(points)s pts") % {"points": number}


def _costs(club: Club, day: date) -> dict[str, str]:
    """Return what each player was charged. What a player wins or is owed is not set off."""
    entries = LedgerEntry.objects.filter(club=club, cause__in=EVENING_CAUSES, date=day)
    sums = entries.values_list("cause", "reversal", "debtor", "creditor", "unit")
    costs: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for cause, reversal, debtor, creditor, unit, amount in sums.annotate(Sum("amount")):
        # A reversal has its parties the other way round, and so has what a guest is let off.
        is_credit = reversal != (cause == Cause.GUEST_CAP)
        if player := creditor if is_credit else debtor:
            costs[str(player)][unit] += -amount if is_credit else amount
    names = unit_names(club.pk) if costs else {}
    return {player: format_amounts(+cost, names) for player, cost in costs.items() if +cost}
