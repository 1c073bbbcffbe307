"""What an evening costs: as it stands, under a tariff that is only tried, and in its pot."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Exists, OuterRef

from clubs.base.snapshot import snapshot
from clubs.models import Club
from clubs.people.services import merged_ids
from games.models import Game
from leagues.events.base import GAME_ENDS, Moment, Occurrence, PlayedEvening
from leagues.events.lines import Line
from leagues.events.recording import not_recorded
from leagues.money.charges import Charges, charges_of_day, played_evening
from leagues.money.dues import Dues, MemberDues
from leagues.money.ledger import Account, Party, netted
from leagues.money.models import CENT
from leagues.money.pricing import Pricing
from leagues.money.services.fines import fines_of
from leagues.money.services.tariffs import Terms, terms_on
from leagues.money.services.wording import Wording
from leagues.settlement.played import NOBODY, PlayedGame, games_of


@dataclass(frozen=True)
class BillLine:
    cause: str
    text: str
    game: UUID | None
    debtor: Party
    creditor: Party
    unit: str
    amount: int


@dataclass(frozen=True)
class Bill:
    date: datetime.date
    lines: list[BillLine]
    pot: int | None

    @property
    def debts(self) -> dict[Account, int]:
        """Debts in both directions are set off against each other, as in the balances."""
        return netted((((e.debtor, e.creditor, e.unit), e.amount) for e in self.lines), {})


@dataclass(frozen=True)
class TriedLine:
    sentence: str
    warning: str | None  # if the club's depth of entry does not record what it counts
    times: int
    unit: str
    amount: int


@dataclass(frozen=True)
class TriedTotal:
    """What a player owes for the evening by unit, less what the player is owed."""

    player: UUID
    name: str
    before: dict[str, int]
    after: dict[str, int]


@dataclass(frozen=True)
class Preview:
    date: datetime.date | None  # None: no game has been charged yet
    lines: list[TriedLine]
    players: list[TriedTotal]
    # Under all tariffs together, with the tried one among them.
    dues_until: datetime.date
    dues: list[MemberDues]


@snapshot()
def bill(club: Club, day: datetime.date) -> Bill:
    """Price the evening afresh, so that the bill is right before the settlement has run."""
    terms = terms_on(club.pk, day)
    charges = charges_of_day(club.pk, day, games_of(club.pk, day), merged_ids(club.pk), terms)
    entries = [charge.entry(club.pk, amount) for charge, amount in charges.items()]
    lines = [
        BillLine(one.cause, text, game, one.debtor_id, one.creditor_id, one.unit, one.amount)
        for one, (text, game) in zip(entries, Wording(club).entries(entries), strict=True)
    ]
    return Bill(day, lines, pot_of(club.pk, day, terms))


def pot_of(club_id: UUID, day: datetime.date, terms: Terms | None = None) -> int | None:
    """Return the cents in the pot, those of running games included, or None without a pot."""
    terms = terms or terms_on(club_id, day)
    if not (won_by := terms.tariff.pot_line):
        return None
    pricing = _pricing(club_id, day, games_of(club_id, day, running=True), terms, SoFar)
    return pricing.pot(terms.prices, won_by).left


class SoFar(Pricing):
    """Prices an evening that goes on: it has no places yet, and a running game has no end."""

    def occurrences(self, line: Line) -> list[tuple[Moment, Occurrence]]:
        return [
            (moment, one)
            for moment, one in super().occurrences(line)
            if one.when != GAME_ENDS or (one.game and one.game.loser != NOBODY)
        ]


@snapshot()
def preview(club: Club, terms: Terms) -> Preview:
    """Price the club's last evening as it was charged, and under these checked terms."""
    charged = Game.objects.filter(
        evening=OuterRef("pk"), status=Game.Status.FINISHED, creates_debts=True
    )
    day = club.evenings.filter(Exists(charged)).values_list("date", flat=True).first()
    dues = Dues.to_show(club, terms.tariff)
    if day is None:
        lines = _tried_lines(club, terms, Pricing(PlayedEvening([])))
        return Preview(None, lines, [], dues.month, dues.by_member())
    games, who = games_of(club.pk, day), merged_ids(club.pk)
    before, after = (
        _totals(charges_of_day(club.pk, day, games, who, one)) for one in (None, terms)
    )
    players = [
        TriedTotal(player.pk, player.name, before[player.pk], after[player.pk])
        for player in club.players.filter(pk__in=before.keys() | after.keys())
    ]
    lines = _tried_lines(club, terms, _pricing(club.pk, day, games, terms))
    return Preview(day, lines, players, dues.month, dues.by_member())


def _pricing(
    club_id: UUID,
    day: datetime.date,
    games: Sequence[PlayedGame],
    terms: Terms,
    kind: type[Pricing] = Pricing,
) -> Pricing:
    return kind(
        played_evening(day, games, list(fines_of(club_id, day)), merged_ids(club_id), terms)
    )


def _tried_lines(club: Club, terms: Terms, pricing: Pricing) -> list[TriedLine]:
    wording, tried = Wording(club), []
    for price in terms.prices:
        times = sum(one.times for _moment, one in pricing.occurrences(price.line))
        amount = sum(due.amount for due in pricing.dues(price))
        warning = not_recorded(price.line, club.depth)
        tried.append(TriedLine(wording.price(price), warning, times, price.unit, amount))
    if won_by := terms.tariff.pot_line:
        wins = [win.amount for win in pricing.pot(terms.prices, won_by).wins]
        warning = not_recorded(won_by, club.depth)
        tried.append(TriedLine(wording.pot(won_by), warning, len(wins), CENT, sum(wins)))
    return tried


def _totals(charges: Charges) -> defaultdict[Party, dict[str, int]]:
    owed: Counter[tuple[str, Party]] = Counter()
    for charge, amount in charges.items():
        owed[charge.unit, charge.debtor] += amount
        owed[charge.unit, charge.creditor] -= amount
    totals: defaultdict[Party, dict[str, int]] = defaultdict(dict)
    for unit, party in sorted(owed, key=lambda key: key[0]):
        totals[party] |= {unit: owed[unit, party]} if owed[unit, party] else {}
    return totals
