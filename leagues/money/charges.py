"""What a date should have booked, worked out afresh from its games, fines and tariff."""

import datetime
from collections import Counter
from collections.abc import Sequence, Set
from typing import NamedTuple
from uuid import UUID

from clubs.base.ids import new_id
from clubs.models import Player
from games.models import Evening
from leagues.events.base import Facts, GivenFine, PlayedEvening
from leagues.events.vocabulary import EVENTS, PlaceByPar
from leagues.money.ledger import MergedIds, Party
from leagues.money.models import CENT, Cause, Fine, FineTo, LedgerEntry, Tariff
from leagues.money.models.ledger import filter_fields
from leagues.money.pricing import Pricing
from leagues.money.services.closings import Attendance, attendance, came_to_nothing
from leagues.money.services.fines import fines_of
from leagues.money.services.tariffs import Terms, terms_on
from leagues.settlement.played import PlayedGame


class Charge(NamedTuple):
    """A charge says everything about a debt but its amount."""

    date: datetime.date
    cause: str
    debtor: Party
    creditor: Party
    unit: str
    source: UUID | None = None
    filters: Facts = Facts()

    def entry(self, club_id: UUID, amount: int, *, reversal: bool = False) -> LedgerEntry:
        return LedgerEntry(
            uuid=new_id(),
            club_id=club_id,
            date=self.date,
            cause=self.cause,
            source=self.source,
            debtor_id=self.creditor if reversal else self.debtor,
            creditor_id=self.debtor if reversal else self.creditor,
            unit=self.unit,
            amount=amount,
            reversal=reversal,
            **filter_fields(self.filters),
        )


Charges = Counter[Charge]


def charges_of_day(
    club_id: UUID,
    day: datetime.date,
    games: Sequence[PlayedGame],
    who: MergedIds,
    terms: Terms | None = None,
) -> Charges:
    """Price the date under its own tariff, or under `terms` that are only tried."""
    terms = terms or terms_on(club_id, day)
    tariff, fines = terms.tariff, list(fines_of(club_id, day))
    evening = played_evening(day, games, fines, who, terms)
    pricing = Pricing(evening)
    charges = _prices(day, terms, pricing) + _fines(day, fines, games, who)
    if tariff.absence != Tariff.Absence.NOTHING and (games or not came_to_nothing(club_id, day)):
        charges += _absences(day, tariff, attendance(club_id, day, games, who), charges)
    if tariff.guest_fee and (guests := evening.guests & set(pricing.players)):
        host = host_of(club_id, day, who) if tariff.host_share else None
        charges += _guest_fees(day, tariff, guests, host)
    if tariff.guest_cap is not None:
        charges += _above_the_cap(day, tariff.guest_cap, evening.guests, charges)
    return charges


def played_evening(
    day: datetime.date,
    games: Sequence[PlayedGame],
    fines: Sequence[Fine],
    who: MergedIds,
    terms: Terms,
) -> PlayedEvening:
    given = [
        GivenFine(who[fine.player_id], fine.fine_type_id, fine.created_at)
        for fine in fines
        if fine.evening_id
    ]
    guests = set()
    if _sets_guests_apart(terms):
        there = {one for game in games for one in game.players} | {who[f.player_id] for f in fines}
        players = Player.objects.filter(pk__in=there).prefetch_related("periods")
        guests = {player.pk for player in players if player.is_guest_on(day)}
    return PlayedEvening(games, given, guests)


def _sets_guests_apart(terms: Terms) -> bool:
    """Guests may have fees of their own, and take none of an evening's places."""
    places = any(isinstance(EVENTS[line.event], PlaceByPar) for line in terms.lines)
    return places or bool(terms.tariff.guest_fee) or terms.tariff.guest_cap is not None


def host_of(club_id: UUID, day: datetime.date, who: MergedIds) -> UUID | None:
    """Return the host. Of two evenings on one date, the first that names one decides."""
    evenings = Evening.objects.filter(club_id=club_id, date=day, host__withdrawn=False)
    host = evenings.order_by("created_at", "id").values_list("host", flat=True).first()
    return who[host] if host else None


def _prices(day: datetime.date, terms: Terms, pricing: Pricing) -> Charges:
    charges = Charges()
    for price in terms.prices:
        cause, filters = price.cause, price.facts
        for _moment, game, debtor, creditor, amount in pricing.dues(price):
            charges[Charge(day, cause, debtor, creditor, price.unit, game, filters)] += amount
    if won_by := terms.tariff.pot_line:
        for win in pricing.pot(terms.prices, won_by).wins:
            charges[Charge(day, Cause.POT, None, win.creditor, CENT, win.game)] += win.amount
    return charges


def _fines(
    day: datetime.date, fines: Sequence[Fine], games: Sequence[PlayedGame], who: MergedIds
) -> Charges:
    players = dict.fromkeys(one for game in games for one in game.players)
    return Charges(
        {
            Charge(day, Cause.FINE, who[fine.player_id], creditor, fine.unit, fine.id): fine.amount
            for fine in fines
            for creditor in (players if fine.to == FineTo.PLAYERS else [None])
            if creditor != who[fine.player_id]
        }
    )


def _guest_fees(day: datetime.date, tariff: Tariff, guests: Set[UUID], host: Party) -> Charges:
    """A guest who hosts keeps the host's share."""
    share = tariff.host_share if host else 0
    charges = Charges()
    for guest in sorted(guests):
        charges[Charge(day, Cause.GUEST_FEE, guest, None, CENT)] += tariff.guest_fee - share
        if guest != host:
            charges[Charge(day, Cause.GUEST_FEE, guest, host, CENT)] += share
    return charges


def _above_the_cap(day: datetime.date, cap: int, guests: Set[UUID], evening: Charges) -> Charges:
    """The kitty lets a guest off the rest in one line, so that the others still explain the sum."""
    owed: Counter[Party] = Counter()
    for charge, amount in evening.items():
        if charge.debtor in guests and charge.creditor is None and charge.unit == CENT:
            owed[charge.debtor] += amount
    return +Charges(
        {Charge(day, Cause.GUEST_CAP, None, guest, CENT): owed[guest] - cap for guest in owed}
    )


def _absences(day: datetime.date, tariff: Tariff, roster: Attendance, evening: Charges) -> Charges:
    if tariff.absence == Tariff.Absence.FLAT:
        full = {tariff.absence_unit: tariff.absence_fee}
        less = {tariff.absence_unit: tariff.excused_fee}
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
    """Return by unit this part of what those present owe on average, a half rounded up."""
    totals: Counter[str] = Counter()
    for charge, amount in evening.items():
        if charge.debtor in present and charge.creditor is None:
            totals[charge.unit] += amount
    heads = len(present)
    return {unit: (total * percent + 50 * heads) // (100 * heads) for unit, total in totals.items()}
