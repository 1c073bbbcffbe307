"""How a game went: its entries in force as halves, rounds and turns, for replay and admin."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from games.rules import entries
from games.rules.dice import Dice, digits
from games.rules.events import Round
from games.rules.log import Log, Step
from games.rules.names import NAMES
from games.rules.state import State
from games.view import HalfView, HandView, Player, RoundView, Viewer, sudden_death_in_words


@dataclass
class Turn:
    player: Player
    rolls: list[tuple[Dice, Dice]] = field(default_factory=list)  # cast and kept
    hand: HandView | None = None


@dataclass
class Scene:
    """A round, or something else that the table did."""

    number: int | None = None
    turns: dict[str, Turn] = field(default_factory=dict)
    round: RoundView | None = None  # None until the round has ended.
    remarks: list[str] = field(default_factory=list)
    mats: list[tuple[Player, int]] = field(default_factory=list)  # who holds how many afterwards

    @property
    def hands(self) -> list[HandView]:
        return [turn.hand for turn in self.turns.values() if turn.hand]


@dataclass
class Chapter:
    half: HalfView
    scenes: list[Scene] = field(default_factory=list)


class History:
    def __init__(self, log: Log, name_of: Callable[[str], str], hand_names: str) -> None:
        self.show = Viewer(log.state, hand_names, name_of)
        self._chapters = {half.number: Chapter(self.show.half(half)) for half in log.state.halves}
        self._rounds: dict[tuple[int, int], Scene] = {}
        for number, step in enumerate(log.steps):
            self._tell(log.state_before(number), step)

    @property
    def chapters(self) -> list[Chapter]:
        return [each for each in self._chapters.values() if each.scenes or each.half.loser]

    @property
    def has_dice(self) -> bool:
        return any(scene.turns for scene in self._rounds.values())

    def _tell(self, before: State, step: Step) -> None:
        entry, half = step.entry, before.half.number
        if isinstance(entry, entries.Roll | entries.HandEntry | entries.Stand):
            turns = self._round(half, before.round).turns
            turn = turns.setdefault(entry.player, Turn(self.show.player(entry.player)))
            if not isinstance(entry, entries.Stand):
                turn.rolls.append((entry.dice, getattr(entry, "kept", ())))
            if len(step.state.hands) > len(before.hands):
                turn.hand = self.show.hand(step.state.hands[-1])
        for event in step.events:
            if isinstance(event, Round) and event.loser:
                self._end_round(self.show.round(event), step)
        if remarks := list(self._remarks(step)):
            self._chapters[half].scenes.append(Scene(remarks=remarks))

    def _round(self, half: int, number: int) -> Scene:
        if (half, number) not in self._rounds:
            self._rounds[half, number] = Scene(number)
            self._chapters[half].scenes.append(self._rounds[half, number])
        return self._rounds[half, number]

    def _end_round(self, round: RoundView, step: Step) -> None:
        scene = self._round(round.half, round.number)
        scene.round = round
        for hand in round.hands:
            scene.turns[hand.player].hand = hand
        remark = round.outcome
        if round.winner:
            remark = _("%(name)s won.") % self._who(round.winner) + " " + remark
        if isinstance(step.entry, entries.RollOff):
            remark = _("After a roll-off: %(outcome)s") % {"outcome": remark}
        if isinstance(step.entry, entries.Ruling):
            remark = _("The table ruled instead: %(outcome)s") % {"outcome": remark}
            remark = _with_note(remark, step.entry.note)
        scene.remarks.append(remark)
        # A half that has just ended has made way for the next one's empty table.
        held = step.state.mats if step.state.half.number == round.half else {}
        scene.mats = [(self.show.player(player), mats) for player, mats in held.items() if mats]

    def _remarks(self, step: Step) -> Iterable[str]:
        match step.entry:
            case entries.Penalty(player, note):
                yield _with_note(_("A penalty mat for %(name)s.") % self._who(player), note)
            case entries.Join(player):
                yield _("%(name)s joins in.") % self._who(player)
            case entries.Leave(player):
                yield _("%(name)s leaves the table.") % self._who(player)
            case entries.Pause(player):
                yield _("%(name)s takes a break.") % self._who(player)
            case entries.Resume(player):
                yield _("%(name)s is back.") % self._who(player)
            case entries.SuddenDeath(by):
                yield sudden_death_in_words(by)
            case entries.Tally(player):
                tally = self.show.tally(step.state.half, step.state.half.tallies[-1])
                hand = {"hand": tally.name, "dice": digits(tally.dice)}
                yield _("Noted for %(name)s: %(hand)s (%(dice)s).") % (self._who(player) | hand)
            case entries.HalfEntry(_loser, throwers, order):
                if throwers:
                    hand = {"hand": NAMES[self.show.hand_names]["schock_aus"]}
                    yield _("%(hand)s by %(name)s.") % (self._who(*throwers) | hand)
                if order:
                    places = " · ".join(self._who(*place)["name"] for place in order)
                    yield _("Out in this order: %(names)s.") % {"names": places}
            case entries.Void(note):
                yield _with_note(_("This game does not count."), note)

    def _who(self, *players: str) -> dict[str, str]:
        return {"name": ", ".join(player.name for player in self.show.players(players))}


def _with_note(remark: str, note: str) -> str:
    return f"{remark} ({note})" if note else remark
