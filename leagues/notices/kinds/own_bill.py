"""What one evening costs each player, as a notice tells it."""

from collections import Counter
from datetime import date
from uuid import UUID
from zlib import crc32

from django.utils.translation import gettext as _

from clubs.models import Club
from leagues.money.models import Tariff
from leagues.money.services.bills import bill
from leagues.money.services.closings import closing_of, members_on
from leagues.money.services.tariffs import tariff_on
from leagues.money.services.units import format_amounts, unit_names
from leagues.settlement.played import games_of


class OwnBills:
    def __init__(self, club: Club, day: date) -> None:
        self.club, self.debts = club, bill(club, day).debts
        self.yet_to_pay = _absent_until_closing(club, day)

    def digest(self, player: UUID | None) -> str:
        """Return a digest that changes when the sentences of the player's bill do."""
        if player is None:
            return "0"
        sums = [sorted(each.items()) for each in self._sums(player)]
        return f"{crc32(repr((sums, player in self.yet_to_pay)).encode()):x}"

    def sentences(self, player: UUID) -> list[str]:
        units = unit_names(self.club.pk)
        texts = [
            _("You owe the kitty %(amount)s."),
            _("You owe the others %(amount)s."),
            _("You are owed %(amount)s."),
        ]
        lines = [
            text % {"amount": format_amounts(sums, units)}
            for text, sums in zip(texts, self._sums(player), strict=True)
            if sums
        ]
        if player in self.yet_to_pay:
            lines.append(
                _("You did not play. What absence costs you is booked when the evening is closed.")
            )
        return lines or [_("This evening cost you nothing.")]

    def _sums(self, player: UUID) -> list[Counter[str]]:
        to_kitty, to_others, owed = Counter[str](), Counter[str](), Counter[str]()
        for (debtor, creditor, unit), amount in self.debts.items():
            if debtor == player:
                (to_others if creditor else to_kitty)[unit] += amount
            elif creditor == player:
                owed[unit] += amount
        return [to_kitty, to_others, owed]


def _absent_until_closing(club: Club, day: date) -> set[UUID]:
    if closing_of(club.pk, day) or tariff_on(club.pk, day).absence == Tariff.Absence.NOTHING:
        return set()
    seated = {player for game in games_of(club.pk, day) for player in game.players}
    return members_on(club.pk, day) - seated if seated else set()
