"""An evening in a few lines, for the group chat."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Mapping
from uuid import UUID

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.models import Club
from clubs.people.services import merged_ids
from leagues.money.charges import charges_of_day
from leagues.money.models import Cause
from leagues.money.services.closings import attendance
from leagues.money.services.units import format_amounts, unit_names
from leagues.settlement.played import games_of


def summary(club: Club, day: datetime.date) -> str:
    """Worked out from the evening itself, so it is right before the settlement has run."""
    games = games_of(club.pk, day)
    who, units = merged_ids(club.pk), unit_names(club.pk)
    names = dict(club.players.values_list("pk", "name"))
    roster = attendance(club.pk, day, games, who)
    to_kitty: defaultdict[UUID, Counter[str]] = defaultdict(Counter)
    to_table: defaultdict[UUID, Counter[str]] = defaultdict(Counter)
    won: defaultdict[UUID, Counter[str]] = defaultdict(Counter)
    for charge, amount in charges_of_day(club.pk, day, games, who).items():
        if charge.cause == Cause.GUEST_CAP and charge.creditor:
            to_kitty[charge.creditor][charge.unit] -= amount
        elif charge.cause == Cause.POT and charge.creditor:
            won[charge.creditor][charge.unit] += amount
        elif charge.debtor:
            (to_table if charge.creditor else to_kitty)[charge.debtor][charge.unit] += amount

    def amounts(owed: Mapping[str, int]) -> str:
        return format_amounts(owed, units)

    def debts(debtors: Mapping[UUID, Counter[str]]) -> str:
        return ", ".join(sorted(f"{names[pk]} {amounts(owed)}" for pk, owed in debtors.items()))

    lost = Counter(game.loser for game in games).most_common()
    parts = {
        _("Lost"): ", ".join(f"{names[pk]} {count}×" for pk, count in lost),
        _("Owed at the table"): debts(to_table),
        _("Owed to the kitty"): debts(to_kitty),
        _("Pot won"): debts(won),
        _("Kitty in all"): amounts(
            sum(to_kitty.values(), Counter()) - sum(won.values(), Counter())
        ),
        _("Excused"): ", ".join(sorted(names[pk] for pk in roster.excused)),
        _("Absent"): ", ".join(sorted(names[pk] for pk in roster.absent)),
    }
    played = ngettext("%(count)d game", "%(count)d games", len(games)) % {"count": len(games)}
    title = f"{club.name}, {date_format(day)}: {played}"
    return "\n".join([title, *(f"{label}: {text}" for label, text in parts.items() if text)])
