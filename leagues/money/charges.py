"""What a date should have booked, worked out afresh from its games, fines and tariff."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from uuid import UUID

from clubs.models import Player
from leagues.money.ledger import Party, Survivors
from leagues.money.models.ledger import CENT, Cause
from leagues.money.models.tariffs import Price, Tariff
from leagues.money.services.closings import Attendance, attendance
from leagues.money.services.fines import fines_of
from leagues.money.services.tariffs import terms_on
from leagues.settlement.played import PlayedGame


class Charge(NamedTuple):
    """Everything about a debt but its amount."""

    date: datetime.date
    cause: str
    debtor: Party
    creditor: Party
    unit: str
    source: UUID | None = None
    hand: str = ""


Charges = Counter[Charge]


def charges_of_day(
    club_id: UUID, day: datetime.date, games: Sequence[PlayedGame], who: Survivors
) -> Charges:
    tariff, prices = terms_on(club_id, day)
    charged = [game for game in games if game.creates_debts]
    charges = Charges()
    for game in charged:
        for price in prices:
            for debtor, creditor in _debts(game, price):
                charge = Charge(day, price.event, debtor, creditor, price.unit, game.id, price.hand)
                charges[charge] += price.amount
    for fine in fines_of(club_id, day):
        charges[Charge(day, Cause.FINE, who[fine.player_id], None, fine.unit, fine.id)] = (
            fine.amount
        )
    if tariff.absence != Tariff.Absence.NOTHING:
        charges += _absences(day, tariff, attendance(club_id, day, games, who), charges)
    if tariff.guest_fee:
        seated = Player.objects.filter(pk__in={one for game in charged for one in game.players})
        for player in seated.prefetch_related("periods"):
            if player.is_guest_on(day):
                charges[Charge(day, Cause.GUEST_FEE, player.pk, None, CENT)] = tariff.guest_fee
    return charges


def _debts(game: PlayedGame, price: Price) -> Iterator[tuple[UUID, Party]]:
    """A debtor and a creditor for each time that the price is due."""
    to_kitty = price.to == Price.To.KITTY
    if price.event == Cause.SCHOCK_AUS:
        for thrown in game.schock_aus:
            creditor = None if to_kitty else thrown.player
            yield from ((other, creditor) for other in thrown.players if other != thrown.player)
        return
    for debtor in _debtors(game, price):
        if to_kitty:
            yield debtor, None
        else:
            yield from ((debtor, other) for other in game.players if other != debtor)


def _debtors(game: PlayedGame, price: Price) -> list[UUID]:
    match price.event:
        case Cause.LOST_GAME:
            return [game.loser]
        case Cause.LOST_HALF:
            return [half.loser for half in game.halves if not half.final]
        case Cause.LOST_FINAL:
            return [half.loser for half in game.halves if half.final]
        case Cause.DURCHMARSCH:
            return [game.loser] if game.durchmarsch else []
        case Cause.MAT:
            return list(game.mats.elements())
        case _:
            dice = tuple(int(face) for face in price.hand)
            return [hand.player for hand in game.hands if hand.dice == dice]


def _absences(day: datetime.date, tariff: Tariff, roster: Attendance, evening: Charges) -> Charges:
    if tariff.absence == Tariff.Absence.FLAT:
        full, less = {CENT: tariff.absence_fee}, {CENT: tariff.excused_fee}
    else:
        full = _average(evening, roster.present, 100)
        less = _average(evening, roster.present, tariff.excused_percent)
    return Charges(
        {
            Charge(day, Cause.ABSENCE, player, None, unit): amount
            for players, cost in ((roster.absent, full), (roster.excused, less))
            for player in players
            for unit, amount in cost.items()
        }
    )


def _average(evening: Charges, present: set[UUID], percent: int) -> dict[str, int]:
    """Per unit, a share of what those present owe the kitty; rounded once, a half upwards."""
    totals: Counter[str] = Counter()
    for charge, amount in evening.items():
        if charge.debtor in present and charge.creditor is None:
            totals[charge.unit] += amount
    heads = len(present)
    return {unit: (total * percent + 50 * heads) // (100 * heads) for unit, total in totals.items()}
