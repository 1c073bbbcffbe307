"""A game's log, which only grows: undo and amend are entries too, and are resolved here."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from .entries import Amend, Entry, Play, Ruling, Undo, Void
from .errors import Illegal, NotLast, gettext_noop
from .events import Event
from .referee import apply
from .state import State


class Step(NamedTuple):
    id: str
    entry: Play  # as amended
    state: State  # after it
    events: tuple[Event, ...]


@dataclass(slots=True)
class _InForce:
    number: int  # in the whole log, from 1
    step: int  # the one that it made or amended
    replaced: Play | None = None


class Log:
    def __init__(self, start_state: State, entries: Iterable[tuple[str, Entry]] = ()) -> None:
        """Takes entries that were accepted before; a new one goes through `append`."""
        self.start = start_state
        self.steps: list[Step] = []
        self._in_force: dict[str, _InForce] = {}
        self.length = 0
        plays: list[tuple[str, Play]] = []
        for id, entry in entries:
            self.length += 1
            if isinstance(entry, Undo):
                _, last = self._in_force.popitem()
                if last.replaced:
                    plays[last.step] = plays[last.step][0], last.replaced
                else:
                    plays.pop()
            elif isinstance(entry, Amend):
                step = self._step_of(entry.entry)
                self._in_force[id] = _InForce(self.length, step, plays[step][1])
                plays[step] = plays[step][0], entry.with_
            else:
                self._in_force[id] = _InForce(self.length, len(plays))
                plays.append((id, entry))
        state = start_state
        for id, play in plays:
            state, events = apply(state, play)
            self.steps.append(Step(id, play, state, events))

    @property
    def state(self) -> State:
        return self.state_before(len(self.steps))

    @property
    def last_id(self) -> str | None:
        """The entry that an undo would retract."""
        return next(reversed(self._in_force), None)

    def in_force(self, id: str) -> bool:
        return id in self._in_force

    def amendments(self) -> list[tuple[str, int]]:
        """Those in force, each with how many steps were entered before it."""
        found, steps = [], 0
        for id, entry in self._in_force.items():
            if entry.replaced:
                found.append((id, steps))
            else:
                steps += 1
        return found

    def state_before(self, step: int) -> State:
        return self.steps[step - 1].state if step else self.start

    def append(self, id: str, entry: Entry) -> None:
        """A refused entry leaves the log as it was."""
        number = self.length + 1
        if isinstance(entry, Undo):
            self._undo(entry.entry)
        elif isinstance(entry, Amend):
            step = self._step_of(entry.entry)
            replaced = self.steps[step].entry
            self._replace(step, entry.with_)
            self._in_force[id] = _InForce(number, step, replaced)
        else:
            self.steps.append(Step(id, entry, *apply(self.state, entry)))
            self._in_force[id] = _InForce(number, len(self.steps) - 1)
        self.length = number

    def _undo(self, expected: str | None) -> None:
        if expected is not None and expected != self.last_id:
            message = gettext_noop("That is not the last entry. Look at the game again.")
            raise NotLast("not_last", message, attr="entry")
        if not self._in_force:
            raise Illegal("nothing_to_undo", gettext_noop("There is nothing to undo."))
        _, last = self._in_force.popitem()
        if last.replaced:
            self._replace(last.step, last.replaced)
        else:
            self.steps.pop()

    def _step_of(self, id: str) -> int:
        if id not in self._in_force:
            message = gettext_noop("Only an entry of this game that is in force can be amended.")
            raise Illegal("not_in_force", message, attr="entry")
        return self._in_force[id].step

    def _replace(self, first: int, play: Play) -> None:
        steps = [Step(self.steps[first].id, play, *apply(self.state_before(first), play))]
        for before, step in zip(self.steps[first:], self.steps[first + 1 :], strict=False):
            try:
                outcome = apply(steps[-1].state, step.entry)
                _require_same_round(step.entry, before.state, steps[-1].state)
            except Illegal as reason:
                raise Illegal(
                    "does_not_fit",
                    gettext_noop("Entry %(number)s (%(entry)s) would no longer fit: %(reason)s"),
                    number=self._in_force[step.id].number,
                    entry=step.id,
                    reason=reason,
                ) from reason
            steps.append(Step(step.id, step.entry, *outcome))
        self.steps[first:] = steps


def _require_same_round(play: Play, old: State, new: State) -> None:
    if isinstance(play, Void):
        return
    if isinstance(play, Ruling):
        old, new = old.unsettled or old, new.unsettled or new
    if (old.half.number, old.round) != (new.half.number, new.round):
        raise Illegal("another_round", gettext_noop("It would fall into another round or half."))
