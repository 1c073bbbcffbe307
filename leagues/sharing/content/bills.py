"""The money on an evening's poster: what it cost each player, what is open, and how to pay."""

from collections import Counter
from datetime import date
from uuid import UUID

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from stdnum import iban

from clubs.alphabet import alphabetical
from clubs.models import Club
from leagues.money.models import CENT, BankAccount
from leagues.money.services.balances import balances
from leagues.money.services.tabs import Cost, costs_so_far
from leagues.money.services.units import format_amounts, unit_names
from leagues.sharing.content.posters import Note, PosterLine, euros, listed


class Bills:
    """While a settlement is outstanding, the balances are old and are left out."""

    def __init__(self, club: Club, day: date, *, is_settled: bool) -> None:
        self.club, self.is_today = club, day == club.today()
        self.costs, self.units = costs_so_far(club.pk, day), unit_names(club.pk)
        self.open = _owed_to_kitty(club) if is_settled else Counter()

    def columns(self) -> list[str]:
        cost = _("Today") if self.is_today else _("Evening")
        return [cost] * bool(self.costs) + [pgettext("unpaid", "Open")] * bool(self.open)

    def add_to(self, line: PosterLine, player: UUID) -> None:
        if self.costs:
            cost = format_amounts(self.costs.get(player, Cost()).pays, self.units)
            words = _("today %(amount)s") if self.is_today else _("evening %(amount)s")
            line.cells.append(cost or "–")
            line.words += [words % {"amount": cost}] if cost else []
        if self.open:
            owed = self.open[player]
            words = _("open %(amount)s") if owed > 0 else _("credit %(amount)s")
            line.cells.append(euros(owed).replace("-", "−") if owed else "–")
            line.words += [words % {"amount": euros(abs(owed))}] if owed else []

    def notes(self, names: dict[UUID, str]) -> list[Note]:
        notes = []
        paid_out = [
            f"{names[player]} {euros(cost.gets[CENT])}"
            for player, cost in self.costs.items()
            if CENT in cost.gets
        ]
        if paid_out:
            notes.append(Note(_("Gets money"), listed(sorted(paid_out, key=alphabetical))))
        if self.open and not self.is_today:
            notes.append(Note(_("Open amounts as of"), date_format(self.club.today())))
        if account := BankAccount.objects.filter(club=self.club).first():
            number = iban.format(account.iban)
            notes.append(Note(_("Pay to"), f"{account.holder}, {number}"))
        return notes


def _owed_to_kitty(club: Club) -> Counter[UUID]:
    owed = Counter[UUID]()
    for debt in balances(club.pk).filter(unit=CENT):
        if debt.debtor_id and not debt.creditor_id:
            owed[debt.debtor_id] += debt.amount
        elif debt.creditor_id and not debt.debtor_id:
            owed[debt.creditor_id] -= debt.amount
    return owed
