"""From rows of opening balances to the vouchers that the club does not have yet."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from clubs.names import name_key
from clubs.sheets.remarks import Remark, Unreadable
from leagues.money.models import Cause, Voucher
from leagues.money.services.units import check_amount, unit_names
from leagues.transfer.importing.roster import Roster
from leagues.transfer.reading.findings import BalanceRow

BalanceKey = tuple[UUID | None, UUID | None, str, int]


@dataclass(frozen=True, slots=True)
class PlannedBalance:
    row: BalanceRow
    key: BalanceKey

    def voucher(self, club_id: UUID) -> Voucher:
        debtor, creditor, unit, amount = self.key
        voucher = Voucher(club_id=club_id, kind=Cause.OPENING, unit=unit, amount=amount)
        voucher.debtor_id, voucher.creditor_id = debtor, creditor
        if self.row.day:
            voucher.date = self.row.day
        return voucher


def units_by_key(club_id: UUID) -> dict[str, str]:
    names = unit_names(club_id)
    return {name_key(str(word)): code for code, name in names.items() for word in (name, code)}


def plan_balance(row: BalanceRow, roster: Roster, units: Mapping[str, str]) -> PlannedBalance:
    unit = units.get(name_key(row.unit))
    if unit is None:
        message = _("The club has no unit “%(unit)s”. Add it first, or use € or drinks.")
        raise Unreadable("unknown_unit", message, unit=row.unit)
    check_amount(row.amount, unit)
    parties = [
        roster.player(name, row.place) if name else None for name in (row.debtor, row.creditor)
    ]
    debtor, creditor = (player.id if player else None for player in parties)
    if debtor == creditor:
        raise Unreadable("same_party", _("Debtor and creditor are the same player. Correct one."))
    roster.seat_together(player for player in parties if player)
    return PlannedBalance(row, (debtor, creditor, unit, row.amount))


def sift_balances(
    club_id: UUID, balances: list[PlannedBalance], who: Mapping[UUID, UUID]
) -> tuple[list[PlannedBalance], set[UUID], list[Remark]]:
    """The new ones, the others' vouchers, and a problem for each that would top an earlier one."""
    in_force = Q(reverses=None, reversed_by=None)
    imported = Q(imported__isnull=False, imported__source__taken_back_at=None)
    openings = Voucher.objects.filter(in_force | imported, club=club_id, kind=Cause.OPENING)
    booked: dict[BalanceKey, list[UUID]] = defaultdict(list)
    standing = set()
    for voucher, debtor, creditor, unit, amount, reversal in openings.values_list(
        "id", "debtor", "creditor", "unit", "amount", "reversed_by"
    ):
        key = (debtor and who.get(debtor), creditor and who.get(creditor), unit, amount)
        booked[key].append(voucher)
        if not reversal:
            standing.add(key)
    new, known = [], set()
    for balance in balances:
        if twins := booked.get(balance.key):
            known.add(twins.pop())
        else:
            new.append(balance)
    others = {_account(key) for key in standing if booked[key]}
    message = _(
        "Another opening balance is booked for this already. Take back its import or reverse it "
        "first, or the two would add up."
    )
    clash = Unreadable("other_opening_balance", message)
    return new, known, [clash.at(each.row.place) for each in new if _account(each.key) in others]


def _account(key: BalanceKey) -> tuple[frozenset[UUID | None], str]:
    return frozenset(key[:2]), key[2]
