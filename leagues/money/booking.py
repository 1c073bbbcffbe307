"""The settlement's part: what should be booked, less what is booked, is appended.

Every function here but `differences`, `booked_days` and `dues_are_due` needs the books lock.
"""

import datetime
from collections.abc import Iterator, Sequence
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from clubs.people.services import survivors
from games.models import Evening
from leagues.money import ledger
from leagues.money.charges import Charge, Charges, charges_of_day
from leagues.money.dues import dues_are_due, dues_until, this_month
from leagues.money.ledger import Survivors, rebuild_balances, surviving
from leagues.money.models.fines import Closing, Fine
from leagues.money.models.ledger import EVENING_CAUSES, Cause, DuesMark, LedgerEntry
from leagues.settlement.played import PlayedGame, games_of

__all__ = [
    "book_day",
    "book_dues",
    "booked_days",
    "differences",
    "dues_are_due",
    "rebuild_balances",
]


def book_day(club_id: UUID, day: datetime.date, games: Sequence[PlayedGame]) -> None:
    ledger.append(club_id, _missing_on(club_id, day, games))


def book_dues(club_id: UUID) -> None:
    month = this_month(club_id)
    ledger.append(club_id, _missing_dues(club_id, month))
    DuesMark.objects.update_or_create(club_id=club_id, defaults={"month": month})


def booked_days(
    club_id: UUID, first: datetime.date | None, last: datetime.date | None
) -> set[datetime.date]:
    """The dates that may need booking even if they have no finished game."""
    span = (first or datetime.date.min, last or datetime.date.max)
    entries = LedgerEntry.objects.filter(club_id=club_id, cause__in=EVENING_CAUSES)
    fines = Fine.objects.filter(club_id=club_id).annotate(on=Coalesce("date", "evening__date"))
    closings = Closing.objects.filter(evening__club_id=club_id, evening__date__range=span)
    return {
        *entries.filter(date__range=span).values_list("date", flat=True).distinct(),
        *fines.filter(on__range=span).values_list("on", flat=True).distinct(),
        *closings.values_list("evening__date", flat=True),
    }


def differences(club_id: UUID) -> list[str]:
    found = [
        f"ledger {one.date} {one.cause} {one.source or ''}: not booked that "
        f"{one.debtor_id or 'the kitty'} owes {one.creditor_id or 'the kitty'} "
        f"{one.amount} {one.unit}"
        for one in _all_missing(club_id)
    ]
    stored, summed = ledger.stored_balances(club_id), ledger.balances_by_ledger(club_id)
    for account in sorted(stored.keys() | summed.keys(), key=str):
        if stored.get(account) != summed.get(account):
            debtor, creditor, unit = account
            found.append(
                f"balance of {debtor or 'the kitty'} to {creditor or 'the kitty'}: "
                f"{stored.get(account, 0)} {unit} stored, {summed.get(account, 0)} in the ledger"
            )
    return found


def _all_missing(club_id: UUID) -> Iterator[LedgerEntry]:
    evenings = Evening.objects.filter(club_id=club_id).values_list("date", flat=True)
    for day in sorted({*evenings, *booked_days(club_id, None, None)}):
        yield from _missing_on(club_id, day, games_of(club_id, day))
    yield from _missing_dues(club_id, this_month(club_id))


def _missing_on(
    club_id: UUID, day: datetime.date, games: Sequence[PlayedGame]
) -> list[LedgerEntry]:
    who = survivors(club_id)
    booked = LedgerEntry.objects.filter(club_id=club_id, date=day, cause__in=EVENING_CAUSES)
    return _missing(club_id, charges_of_day(club_id, day, games, who), _booked(booked, who))


def _missing_dues(club_id: UUID, month: datetime.date) -> list[LedgerEntry]:
    booked = LedgerEntry.objects.filter(club_id=club_id, cause=Cause.DUES)
    return _missing(club_id, dues_until(club_id, month), _booked(booked, survivors(club_id)))


def _booked(entries: QuerySet[LedgerEntry], who: Survivors) -> Charges:
    booked = Charges()
    for one in entries.iterator():
        debtor, creditor = surviving(one.debtor_id, who), surviving(one.creditor_id, who)
        if one.reversal:
            debtor, creditor = creditor, debtor
        charge = Charge(one.date, one.cause, debtor, creditor, one.unit, one.source, one.hand)
        if debtor != creditor:
            booked[charge] += -one.amount if one.reversal else one.amount
    return booked


def _missing(club_id: UUID, should: Charges, booked: Charges) -> list[LedgerEntry]:
    return [
        LedgerEntry(
            club_id=club_id,
            date=charge.date,
            cause=charge.cause,
            source=charge.source,
            hand=charge.hand,
            debtor_id=charge.creditor if reversal else charge.debtor,
            creditor_id=charge.debtor if reversal else charge.creditor,
            unit=charge.unit,
            amount=amount,
            reversal=reversal,
        )
        for reversal, charges in ((True, booked - should), (False, should - booked))
        for charge, amount in charges.items()
    ]
