"""What a game's page shows: the table now, the rounds, and the log."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _

from clubs.base.access import user_names
from games.models import Game
from games.replay import log_of, namer
from games.rule_words import rules_table
from games.rules.dice import digits
from games.rules.entries import Amend, Undo, read_entry
from games.rules.events import Round
from games.rules.hands import Hand
from games.rules.names import hand_name
from games.rules.notation import write_play
from games.rules.turns import keeps

Row = dict[str, Any]


class Sheet:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.stored = list(game.entries.filter(number__lte=game.version))
        self.log = log_of(game, [(row.id, row.data) for row in self.stored])
        self.state = self.log.state
        self.name = namer(game.club_id)

    def player_to_roll(self) -> str | None:
        return self.name(self.state.turn.player) if self.state.turn else None

    def keeps(self) -> list[str]:
        return [digits(kept) for kept in keeps(self.state) if kept]

    def rules(self) -> str:
        return rules_table(self.state.rules, self.game.club.hand_names)

    def seats(self) -> list[Row]:
        state = self.state
        hands = {hand.player: self._hand(hand) for hand in state.hands}
        return [
            {
                "name": self.name(player),
                "mats": state.mats.get(player),
                "pile": range(state.mats.get(player, 0)),
                "hand": hands.get(player),
                "turn": state.turn if state.turn and state.turn.player == player else None,
                "remark": self._remark(player),
            }
            for player in state.players
        ]

    def halves(self) -> list[Row]:
        """The newest first, each with its rounds."""
        events = (event for step in self.log.steps for event in step.events)
        # A ruling tells of its round again.
        rounds = {(one.half, one.number): one for one in events if isinstance(one, Round)}
        return [
            {
                "number": half.number,
                "final": half.final,
                "loser": self._names([half.loser]),
                "schock_aus": self._names(half.schock_aus),
                "penalties": self._names(half.penalties),
                "rounds": [
                    self._round(one) for one in reversed(rounds.values()) if one.half == half.number
                ],
            }
            for half in reversed(self.state.halves)
        ]

    def last_round(self) -> Row | None:
        return self._round(self.state.last_round) if self.state.last_round else None

    def entries(self) -> list[Row]:
        """The newest first, whether in force or not."""
        authors = user_names(self.game.club_id, (row.author_id for row in self.stored))
        numbers = {str(row.id): row.number for row in self.stored}
        steps = {step.id: step for step in self.log.steps}
        rows: list[Row] = []
        in_force: list[Row] = []
        for stored in self.stored:
            entry, step = read_entry(stored.data), steps.get(str(stored.id))
            row: Row = {"stored": stored, "author": stored.author_id and authors[stored.author_id]}
            rows.append(row)
            if isinstance(entry, Undo):
                undone = in_force.pop()
                undone["fate"] = _("undone")
                row["text"] = _("undoes entry %(number)s") % {"number": undone["stored"].number}
                continue
            in_force.append(row)
            if isinstance(entry, Amend):
                row["text"] = _("amends entry %(number)s to: %(text)s") % {
                    "number": numbers[entry.entry],
                    "text": write_play(entry.with_, self.name),
                }
                continue
            stands = step and step.entry == entry
            row["text"] = write_play(entry, self.name, step.state if step and stands else None)
            row["amendable"] = step is not None
            row["fate"] = "" if stands else _("amended")
        return rows[::-1]

    def _remark(self, player: str) -> str:
        state = self.state
        if player in state.left:
            return _("has left")
        if player == state.loser:
            return _("lost the game")
        if player not in state.mats:
            return _("not in the final")
        if state.turn and player not in state.playing:
            return _("out of this half")
        return _("leads") if state.turn and player == state.leader else ""

    def _names(self, players: Iterable[str | None]) -> str:
        return ", ".join(self.name(player) for player in players if player)

    def _hand(self, hand: Hand) -> Row:
        name = hand_name(hand.dice, hand.kind, self.state.rules, self.game.club.hand_names)
        return {
            "player": self.name(hand.player),
            "dice": hand.dice,
            "digits": digits(hand.dice),
            "name": name,
            "throws": hand.throws,
        }

    def _round(self, round: Round) -> Row:
        return {
            "number": round.number,
            "winner": self._names([round.winner]),
            "loser": self._names([round.loser]),
            "mats": round.mats,
            "hands": [self._hand(hand) for hand in round.hands],
        }
