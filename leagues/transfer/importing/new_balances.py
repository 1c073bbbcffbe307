"""From rows of opening balances to the vouchers that the club does not have yet."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from clubs.base.ids import new_id
from clubs.names import name_key
from clubs.sheets.questions import Subject
from clubs.sheets.remarks import Unreadable
from leagues.money.models import Cause, Voucher
from leagues.money.services.units import check_amount, format_amount, unit_names
from leagues.transfer.importing.overlaps import Comparison, Resolution
from leagues.transfer.importing.roster import Roster
from leagues.transfer.reading.findings import BalanceRow
from leagues.transfer.reading.mapping import Overlap

BalanceKey = tuple[UUID | None, UUID | None, str, int]


@dataclass(frozen=True, slots=True)
class PlannedBalance:
    row: BalanceRow
    key: BalanceKey

    def voucher(self, club_id: UUID) -> Voucher:
        debtor, creditor, unit, amount = self.key
        voucher = Voucher(
            id=new_id(), club_id=club_id, kind=Cause.OPENING, unit=unit, amount=amount
        )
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
    if row.amount:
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
    balances: list[PlannedBalance], answers: Mapping[str, Overlap], roster: Roster
) -> Resolution[PlannedBalance]:
    """A second opening balance for one debt is asked about, and so is one that is now zero."""
    if not balances:
        return Resolution("balances", {}, set())
    booked, standing, imported, dated = _booked(roster)
    accounts: dict[tuple[frozenset[UUID | None], str], Comparison[PlannedBalance]] = defaultdict(
        Comparison
    )
    firsts = {_account(balance.key): balance for balance in reversed(balances)}
    for balance in balances:
        compared = accounts[_account(balance.key)]
        if twins := booked.get(balance.key):
            compared.same.append((balance, twins.pop()))
        elif balance.key[3]:
            compared.new.append(balance)
    for key, vouchers in booked.items():
        if _account(key) in accounts:
            accounts[_account(key)].lacking += [id for id in vouchers if id in standing]

    outcome = Resolution[PlannedBalance]("balances", answers, imported)
    message = _("The club has an opening balance for this already. Which counts?")
    doubt = Unreadable("other_opening_balance", message)
    # If one debt differs, this may be another list, whose equal amounts are debts of their own.
    differs = any(each.lacking or (each.same and each.new) for each in accounts.values())
    # The same amount on another date may be the same debt still, or the next one.
    differs = differs or any(
        one.row.day and (one.key, one.row.day) not in dated
        for each in accounts.values()
        for one, _id in each.same
    )
    names, units = roster.names(), unit_names(roster.club.id)
    for account, each in accounts.items():
        ours = [
            standing[id]
            for id in (*each.lacking, *(id for _one, id in each.same))
            if id in standing
        ]
        if not (differs and (each.lacking or each.same)):
            outcome.add_new(each)
            continue
        theirs = [one.key for one in (*(balance for balance, _id in each.same), *each.new)]
        subject = _subject(firsts[account].key, ours, theirs, names, units)
        outcome.decide(each, subject, doubt.at(firsts[account].row.place))
    return outcome


def _booked(
    roster: Roster,
) -> tuple[
    dict[BalanceKey, list[UUID]], dict[UUID, BalanceKey], set[UUID], set[tuple[BalanceKey, date]]
]:
    """Return the vouchers that answer for a row, those in force, those imported, and the dates."""
    of_an_import = Q(imported__isnull=False, imported__source__taken_back_at=None)
    answering = Q(reverses=None, reversed_by=None) | of_an_import & Q(imported__replaced_by=None)
    openings = Voucher.objects.filter(answering, club=roster.club, kind=Cause.OPENING)
    booked: dict[BalanceKey, list[UUID]] = defaultdict(list)
    standing, imported, dated, who = {}, set(), set(), roster.survivors
    for voucher, debtor, creditor, unit, amount, day, reversal, source in openings.values_list(
        "id", "debtor", "creditor", "unit", "amount", "date", "reversed_by", "imported__source"
    ):
        key = (debtor and who.get(debtor), creditor and who.get(creditor), unit, amount)
        booked[key].append(voucher)
        dated.add((key, day))
        if not reversal:
            standing[voucher] = key
        if source:
            imported.add(voucher)
    return booked, standing, imported, dated


def _subject(
    debt: BalanceKey,
    ours: list[BalanceKey],
    theirs: list[BalanceKey],
    names: Mapping[UUID, str],
    units: Mapping[str, str],
) -> Subject:
    debtor, creditor = (names[party] if party else "" for party in debt[:2])
    club, file = (
        format_amount(sum(key[3] if key[0] == debt[0] else -key[3] for key in keys), debt[2], units)
        for keys in (ours, theirs)
    )
    sample = _("In the club: %(club)s. In the file: %(file)s.") % {"club": club, "file": file}
    label = " → ".join(name or _("Kitty") for name in (debtor, creditor))
    return Subject(f"{debtor}>{creditor}:{debt[2]}", label, [sample])


def _account(key: BalanceKey) -> tuple[frozenset[UUID | None], str]:
    return frozenset(key[:2]), key[2]
