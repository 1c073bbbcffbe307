"""Money's part of the settlement: what should be booked, less what is booked, is appended."""

import datetime
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from uuid import UUID

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce
from more_itertools import batched

from clubs.models import Club
from clubs.people.services import merged_ids
from games.models import Evening
from leagues.money import ledger
from leagues.money.charges import Charge, Charges, charges_of_day
from leagues.money.dues import Dues, next_due, too_many_dues
from leagues.money.ledger import MergedIds, surviving
from leagues.money.models import CENT, Balance, DuesMark
from leagues.money.models.causes import EVENING_CAUSES, Cause
from leagues.money.models.fines import Closing, Fine
from leagues.money.models.ledger import LedgerEntry, facts_of
from leagues.settlement.features import writing
from leagues.settlement.played import PlayedGame, games_of

NAME, VERSION = "ledger", "2"
PLAYERS_AT_ONCE = 20
DUES_A_TURN = 3000
__all__ = ["days", "differences", "next_due", "settle_club", "settle_day"]


def days(
    club_id: UUID, first: datetime.date, last: datetime.date, player: UUID | None
) -> set[datetime.date]:
    """Return the dates that may need booking even if they have no game."""
    if player:
        fines = Fine.objects.filter(player=player).values_list(Coalesce("date", "evening__date"))
        closings = Closing.objects.filter(roster__player=player).values_list("evening__date")
        hosted = Evening.objects.filter(club_id=club_id, host=player).values_list("date")
        return {
            day for rows in (fines, closings, hosted) for (day,) in rows if first <= day <= last
        }
    entries = LedgerEntry.objects.filter(club_id=club_id, cause__in=EVENING_CAUSES)
    return {
        day
        for rows in (entries, Fine.objects.filter(club_id=club_id))
        for day in rows.filter(date__range=(first, last)).values_list("date", flat=True).distinct()
        if day
    }


def settle_day(club_id: UUID, day: datetime.date, games: Sequence[PlayedGame]) -> None:
    _append(club_id, _missing_on(club_id, day, games))


def settle_club(club_id: UUID, *, terms_changed: bool, rebuilding: bool) -> bool:
    if not terms_changed:
        return False
    of_merged = Q(debtor__merged_into__isnull=False) | Q(creditor__merged_into__isnull=False)
    if rebuilding or Balance.objects.filter(of_merged, club_id=club_id).exists():
        with writing(club_id):
            ledger.rebuild_balances(club_id)
    dues = Dues.so_far(Club.objects.get(pk=club_id))
    # The services refuse so many, but an archive may bring them.
    missing = [] if dues.are_too_many() else list(islice(_missing_dues(dues), DUES_A_TURN))
    _append(club_id, missing)
    DuesMark.objects.update_or_create(club_id=club_id, defaults={"month": dues.month})
    return len(missing) == DUES_A_TURN


def _append(club_id: UUID, entries: Sequence[LedgerEntry]) -> None:
    """Only the settlement books these causes, so none was booked since they were worked out."""
    if entries:
        with writing(club_id):
            ledger.append(club_id, entries)


def differences(club_id: UUID) -> list[str]:
    dues = Dues.so_far(Club.objects.get(pk=club_id))
    too_many = dues.are_too_many()
    found = [too_many_dues()] if too_many else []
    found += [
        f"ledger {one.date} {one.cause} {one.source or ''}: not booked that "
        f"{one.debtor_id or 'the kitty'} owes {one.creditor_id or 'the kitty'} "
        f"{one.amount} {one.unit}"
        for one in chain(_missing_days(club_id), () if too_many else _missing_dues(dues))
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


def _missing_days(club_id: UUID) -> Iterator[LedgerEntry]:
    evenings = Evening.objects.filter(club_id=club_id).values_list("date", flat=True)
    for day in sorted({*evenings, *days(club_id, datetime.date.min, datetime.date.max, None)}):
        yield from _missing_on(club_id, day, games_of(club_id, day))


def _missing_on(
    club_id: UUID, day: datetime.date, games: Sequence[PlayedGame]
) -> list[LedgerEntry]:
    who = merged_ids(club_id)
    booked = LedgerEntry.objects.filter(club_id=club_id, date=day, cause__in=EVENING_CAUSES)
    return _missing(club_id, charges_of_day(club_id, day, games, who), _booked(booked, who))


def _missing_dues(dues: Dues) -> Iterator[LedgerEntry]:
    club_id, who = dues.club.pk, merged_ids(dues.club.pk)
    players = dues.club.players.filter(merged_into=None).prefetch_related("periods")
    for some in batched(players, PLAYERS_AT_ONCE):
        should = Charges(
            {
                Charge(first, Cause.DUES, player.pk, None, CENT): price
                for player in some
                if not player.withdrawn
                for first, price in dues.of(player).items()
            }
        )
        kept = {player.pk for player in some}
        ids = [old for old, new in who.items() if new in kept]
        theirs = Q(debtor__in=ids) | Q(creditor__in=ids)
        booked = LedgerEntry.objects.filter(theirs, club_id=club_id, cause=Cause.DUES)
        yield from _missing(club_id, should, _booked(booked, who))


def _booked(entries: QuerySet[LedgerEntry], who: MergedIds) -> Charges:
    booked = Charges()
    rows = entries.values_list(
        *("date", "cause", "debtor", "creditor", "unit"),
        *("source", "hand", "filters", "reversal", "amount"),
    )
    for day, cause, one, other, unit, source, hand, filters, reversal, amount in rows.iterator():
        debtor, creditor = surviving(one, who), surviving(other, who)
        if reversal:
            debtor, creditor, amount = creditor, debtor, -amount
        if debtor != creditor:
            facts = facts_of(hand, filters)
            booked[Charge(day, cause, debtor, creditor, unit, source, facts)] += amount
    return booked


def _missing(club_id: UUID, should: Charges, booked: Charges) -> list[LedgerEntry]:
    return [
        charge.entry(club_id, amount, reversal=reversal)
        for reversal, charges in ((True, booked - should), (False, should - booked))
        for charge, amount in charges.items()
    ]
