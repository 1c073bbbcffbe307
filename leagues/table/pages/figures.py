"""Each player's points and costs of one evening, read from what the settlement has stored."""

from collections import Counter, defaultdict
from datetime import date
from typing import Any

from django.db.models import Sum
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from clubs.models import Club
from leagues.money.models import Cause, LedgerEntry
from leagues.money.models.causes import EVENING_CAUSES
from leagues.money.services.units import format_amounts, unit_names
from leagues.seasons.services.evening_points import points_on
from leagues.settlement.services import wait_until_settled


def figures_of(club: Club, day: date) -> dict[str, Any]:
    is_behind = not wait_until_settled(club.pk)
    points = {player: _written(each) for player, each in points_on(club.pk, day).items()}
    return {"date": day, "isBehind": is_behind, "points": points, "costs": _costs(club, day)}


def without_costs(figures: dict[str, Any]) -> dict[str, Any]:
    return figures | {"costs": {}}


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
