"""Who pays whom for the events of an evening, and who wins its pot."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple
from uuid import UUID

from leagues.events.base import Moment, Occurrence, PlayedEvening
from leagues.events.lines import Line
from leagues.money.ledger import Party
from leagues.money.models import Cause, Price


class Due(NamedTuple):
    moment: Moment
    game: UUID | None
    debtor: Party
    creditor: Party
    amount: int


@dataclass(frozen=True)
class Pot:
    wins: list[Due]
    left: int


class Pricing:
    """Games that create no debts count for nothing here."""

    def __init__(self, evening: PlayedEvening) -> None:
        charged = [game for game in evening.games if game.creates_debts]
        self.evening = replace(evening, games=sorted(charged, key=lambda game: game.began))
        self.players = list(dict.fromkeys(one for game in charged for one in game.players))
        self._by_event: dict[str, list[tuple[Moment, Occurrence]]] = {}

    def occurrences(self, line: Line) -> list[tuple[Moment, Occurrence]]:
        # Many lines narrow the same event, which is counted only once.
        if line.event not in self._by_event:
            self._by_event[line.event] = Line(line.event).occurrences(self.evening)
        return [found for found in self._by_event[line.event] if found[1].facts.fit(line.filters)]

    def dues(self, price: Price) -> Iterator[Due]:
        for moment, one in self.occurrences(price.line):
            for debtor, creditor in self._parties(price, one):
                yield Due(moment, _game_of(one), debtor, creditor, price.amount * one.times)

    def pot(self, prices: Sequence[Price], won_by: Line) -> Pot:
        """Those who win at the same moment share it. The odd cents stay in the pot."""
        paid_in: defaultdict[Moment, int] = defaultdict(int)
        for price in prices:
            for due in self.dues(price) if price.to == Price.To.POT else ():
                paid_in[due.moment] += due.amount
        winners = {
            moment: {one.player: _game_of(one) for _moment, one in together}
            for moment, together in groupby(self.occurrences(won_by), lambda found: found[0])
        }
        wins, pot = [], 0
        for moment in sorted(paid_in.keys() | winners.keys()):
            pot += paid_in[moment]
            if (won := winners.get(moment)) and (share := pot // len(won)):
                wins += [Due(moment, game, None, player, share) for player, game in won.items()]
                pot -= share * len(won)
        return Pot(wins, pot)

    def _parties(self, price: Price, one: Occurrence) -> list[tuple[UUID, Party]]:
        to_players = price.to == Price.To.PLAYERS
        fellows = one.game.players if one.game and price.event != "evenings" else self.players
        if price.event == Cause.SCHOCK_AUS:
            payers = fellows if price.payers == Price.Payers.TABLE else one.half_players
            creditor = one.player if to_players else None
            return [(other, creditor) for other in payers if other != one.player]
        if to_players:
            return [(one.player, other) for other in fellows if other != one.player]
        return [(one.player, None)]


def _game_of(one: Occurrence) -> UUID | None:
    return one.game.id if one.game else None
