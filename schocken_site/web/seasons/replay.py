"""A game's entries in force, laid out as halves, rounds and turns."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import entries
from games.rules.dice import Dice
from games.rules.events import Round
from games.rules.hands import Hand
from games.rules.log import Log, Step
from games.rules.names import NAMES, hand_name
from games.rules.state import Half, State


@dataclass
class Turn:
    player: str
    rolls: list[tuple[Dice, Dice]] = field(default_factory=list)  # cast and kept
    hand: str = ""
    throws: int = 0


@dataclass
class Scene:
    """A round, or something that the table did between two."""

    number: int | None = None
    turns: dict[str, Turn] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    mats: list[tuple[str, int]] = field(default_factory=list)  # who holds how many afterwards


@dataclass
class Chapter:
    half: Half
    loser: str
    scenes: list[Scene] = field(default_factory=list)


class Replay:
    def __init__(self, log: Log, name: Callable[[str], str], hand_names: str) -> None:
        self.state, self.name, self.hand_names = log.state, name, hand_names
        self.players = [name(player) for player in self.state.players]
        self.loser = name(self.state.loser) if self.state.loser else ""
        self._chapters = {
            half.number: Chapter(half, name(half.loser) if half.loser else "")
            for half in self.state.halves
        }
        self._rounds: dict[tuple[int, int], Scene] = {}
        for number, step in enumerate(log.steps):
            self._tell(log.state_before(number), step)

    @property
    def chapters(self) -> list[Chapter]:
        return [each for each in self._chapters.values() if each.scenes or each.loser]

    @property
    def has_dice(self) -> bool:
        return any(scene.turns for scene in self._rounds.values())

    def _tell(self, before: State, step: Step) -> None:
        entry, half = step.entry, before.half.number
        if isinstance(entry, entries.Roll | entries.HandEntry | entries.Stand):
            scene = self._round(half, before.round)
            turn = scene.turns.setdefault(entry.player, Turn(self.name(entry.player)))
            if not isinstance(entry, entries.Stand):
                turn.rolls.append((entry.dice, getattr(entry, "kept", ())))
            self._name_hands(scene, step.state.hands)
        for event in step.events:
            if isinstance(event, Round) and event.loser:
                self._settle(event, step)
        if remark := self._remark(entry):
            self._chapters[half].scenes.append(Scene(remarks=[remark]))

    def _round(self, half: int, number: int) -> Scene:
        if (half, number) not in self._rounds:
            self._rounds[half, number] = Scene(number)
            self._chapters[half].scenes.append(self._rounds[half, number])
        return self._rounds[half, number]

    def _name_hands(self, scene: Scene, hands: tuple[Hand, ...]) -> None:
        for hand in hands:
            turn = scene.turns[hand.player]
            turn.hand = hand_name(hand.dice, hand.kind, self.state.rules, self.hand_names)
            turn.throws = hand.throws

    def _settle(self, round: Round, step: Step) -> None:
        scene = self._round(round.half, round.number)
        self._name_hands(scene, round.hands)
        remark = ngettext(
            "%(name)s lost the round for %(mats)d mat.",
            "%(name)s lost the round for %(mats)d mats.",
            round.mats,
        ) % {"name": self.name(round.loser or ""), "mats": round.mats}
        if isinstance(step.entry, entries.Ruling):
            remark = _("The table ruled instead: %(outcome)s") % {"outcome": remark}
            remark = _with_note(remark, step.entry.note)
        scene.remarks.append(remark)
        # A half that has just ended has made way for the next one's empty table.
        held = step.state.mats if step.state.half.number == round.half else {}
        scene.mats = [(self.name(player), mats) for player, mats in held.items() if mats]

    def _remark(self, entry: entries.Play) -> str:
        match entry:
            case entries.Penalty(player, note):
                return _with_note(_("A penalty mat for %(name)s.") % self._who(player), note)
            case entries.Join(player):
                return _("%(name)s joins in.") % self._who(player)
            case entries.Leave(player):
                return _("%(name)s leaves the table.") % self._who(player)
            case entries.HalfEntry(_loser, throwers) if throwers:
                hand = NAMES[self.hand_names]["schock_aus"]
                return _("%(hand)s by %(name)s.") % (self._who(*throwers) | {"hand": hand})
            case entries.Void(note):
                return _with_note(_("This game does not count."), note)
        return ""

    def _who(self, *players: str) -> dict[str, str]:
        return {"name": ", ".join(map(self.name, players))}


def _with_note(remark: str, note: str) -> str:
    return f"{remark} ({note})" if note else remark
