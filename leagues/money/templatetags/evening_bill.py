"""An evening's page shows the member's own bill, the fines, and what everyone pays."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import date
from typing import Any
from uuid import UUID

from django import template
from django.db.models import Q

from clubs.alphabet import alphabetical
from clubs.base.snapshot import snapshot
from clubs.people.services import merged_ids
from clubs.ui.visits import Visit
from games.models import Evening
from leagues.money.models import Cause, LedgerEntry
from leagues.money.models.causes import EVENING_CAUSES
from leagues.money.services.closings import closing_of
from leagues.money.services.fines import fines_of
from leagues.money.services.tabs import Cost, booked_costs
from leagues.money.services.units import format_amounts
from leagues.money.services.wording import Wording, fine_text

register = template.Library()


@register.simple_tag
@snapshot()
def evening_bill(visit: Visit, day: date) -> dict[str, Any]:
    club, wording = visit.club, Wording(visit.club)
    who, names = merged_ids(club.pk), dict(club.players.values_list("pk", "name"))
    costs = booked_costs(club.pk, day)
    fines = list(fines_of(club.pk, day).select_related("fine_type"))

    def written(amounts: Mapping[str, int]) -> str:
        return format_amounts(amounts, wording.units)

    fined: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for fine in fines:
        fined[names[who[fine.player_id]]][fine_text(fine)] += 1
    bill: dict[str, Any] = {
        "fines": [(name, list(fined[name].items())) for name in sorted(fined, key=alphabetical)],
        "everyone": sorted(
            ((names[p], written(one.pays)) for p, one in costs.items() if one.pays),
            key=lambda row: alphabetical(row[0]),
        ),
    }
    if visit.player and (own := costs.get(visit.player.pk, Cost())) != Cost():
        ids = {old for old, kept in who.items() if kept == visit.player.pk}
        lines = _charges(wording, day, ids, {fine.pk: fine_text(fine) for fine in fines})
        bill["lines"] = [(text, written(of)) for text, of in lines.items() if any(of.values())]
        bill |= {"pays": written(own.pays), "gets": written(own.gets)}
    return bill


@register.filter
def is_closed(evening: Evening) -> bool:
    return closing_of(evening.club_id, evening.date) is not None


def _charges(
    wording: Wording, day: date, own: set[UUID], fines: Mapping[UUID | None, str]
) -> dict[str, Counter[str]]:
    """Sum what these ids of one player were charged, by cause and unit, net of corrections."""
    entries = LedgerEntry.objects.filter(club=wording.club, cause__in=EVENING_CAUSES, date=day)
    lines: defaultdict[str, Counter[str]] = defaultdict(Counter)
    # Asked to sort them, SQLite would walk the club's whole ledger in that order.
    for entry in sorted(
        entries.filter(Q(debtor__in=own) | Q(creditor__in=own)), key=lambda one: one.pk
    ):
        # A reversal, and the kitty letting a guest off, both name the payer as the creditor.
        is_less = entry.reversal != (entry.cause == Cause.GUEST_CAP)
        payer, other = (entry.debtor_id, entry.creditor_id)[:: -1 if is_less else 1]
        is_withdrawn = entry.cause == Cause.FINE and entry.source not in fines
        if payer in own and other not in own and not is_withdrawn:
            text = fines.get(entry.source) or wording.cause(entry.cause, entry.facts)
            lines[text][entry.unit] += -entry.amount if is_less else entry.amount
    return lines
