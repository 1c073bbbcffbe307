"""A game's log, which only grows: undo, amend and withdraw are entries too, resolved here."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from .entries import Amend, Entry, Play, Ruling, Tally, Undo, Void, Withdraw
from .errors import Illegal, NotLast, gettext_noop
from .events import Event
from .referee import apply
from .state import State


class Step(NamedTuple):
    id: str
    entry: Play  # as amended
    state: State  # after it
    events: tuple[Event, ...]


def in_force_of(entries: Iterable[tuple[str, Entry]]) -> list[tuple[str, Entry]]:
    """Return the entries without the undos, and without what those have retracted."""
    standing: list[tuple[str, Entry]] = []
    for id, entry in entries:
        if isinstance(entry, Undo):
            del standing[-1:]
        else:
            standing.append((id, entry))
    return standing


def _play_meant(id: str, in_force: Mapping[str, Entry]) -> str:
    """The id of an amendment stands for the entry that it amends."""
    while isinstance(entry := in_force.get(id), Amend):
        id = entry.entry
    return id


def _plays_of(in_force: Mapping[str, Entry]) -> dict[str, Play]:
    plays: dict[str, Play] = {}
    for id, entry in in_force.items():
        if isinstance(entry, Amend):
            plays[_play_meant(id, in_force)] = entry.with_
        elif isinstance(entry, Withdraw):
            del plays[entry.entry]
        elif not isinstance(entry, Undo):
            plays[id] = entry
    return plays


class Log:
    def __init__(self, start_state: State, entries: Iterable[tuple[str, Entry]] = ()) -> None:
        """Takes entries that were accepted before; a new one goes through `append`."""
        entries = list(entries)
        self.start, self.length = start_state, len(entries)
        self._numbers = {id: number for number, (id, _entry) in enumerate(entries, 1)}
        self._in_force = dict(in_force_of(entries))
        self.steps: list[Step] = []
        state = start_state
        for id, play in _plays_of(self._in_force).items():
            state, events = apply(state, play)
            self.steps.append(Step(id, play, state, events))

    @property
    def state(self) -> State:
        return self.state_before(len(self.steps))

    @property
    def last_id(self) -> str | None:
        """The entry that an undo would retract."""
        return next(reversed(self._in_force), None)

    def entry(self, id: str) -> Entry:
        """An entry that has not been undone, as it was made."""
        return self._in_force[id]

    def in_force(self, id: str) -> bool:
        return id in self._in_force and Withdraw(id) not in self._in_force.values()

    def amendments(self) -> list[tuple[str, int]]:
        """List the amendments in force, each with how many steps were entered before it."""
        found, steps, played = [], 0, {step.id for step in self.steps}
        for id, entry in self._in_force.items():
            if isinstance(entry, Amend) and _play_meant(id, self._in_force) in played:
                found.append((id, steps))
            steps += id in played
        return found

    def state_before(self, step: int) -> State:
        return self.steps[step - 1].state if step else self.start

    def append(self, id: str, entry: Entry) -> None:
        """A refused entry leaves the log as it was."""
        if isinstance(entry, Undo):
            self._undo(entry.entry)
        else:
            if isinstance(entry, Amend | Withdraw):
                self._require_target(entry)
                self._replay(self._in_force | {id: entry})
            else:
                self.steps.append(Step(id, entry, *apply(self.state, entry)))
            self._in_force[id] = entry
        self.length += 1
        self._numbers[id] = self.length

    def _undo(self, expected: str | None) -> None:
        if expected is not None and expected != self.last_id:
            message = gettext_noop("That is not the last entry. Look at the game again.")
            raise NotLast("not_last", message, attr="entry")
        if not self._in_force:
            raise Illegal("nothing_to_undo", gettext_noop("There is nothing to undo."))
        _id, last = self._in_force.popitem()
        if isinstance(last, Amend | Withdraw):
            self._replay(self._in_force)
        else:
            self.steps.pop()

    def _require_target(self, correction: Amend | Withdraw) -> None:
        id = correction.entry
        if isinstance(correction, Amend):
            id = _play_meant(id, self._in_force)
        target = next((step.entry for step in self.steps if step.id == id), None)
        if isinstance(correction, Withdraw) and not isinstance(target, Tally):
            message = gettext_noop("Only a noted hand of this game that counts can be withdrawn.")
            raise Illegal("not_in_force", message, attr="entry")
        if target is None:
            message = gettext_noop("Only an entry of this game that is in force can be amended.")
            raise Illegal("not_in_force", message, attr="entry")

    def _replay(self, in_force: Mapping[str, Entry]) -> None:
        """Plays again from the first step that a correction changes."""
        plays = list(_plays_of(in_force).items())
        pairs = zip(self.steps, plays, strict=False)
        first = [*((step.id, step.entry) == play for step, play in pairs), False].index(False)
        earlier = {step.id: self.state_before(place) for place, step in enumerate(self.steps)}
        steps = self.steps[:first]
        for id, play in plays[first:]:
            state = steps[-1].state if steps else self.start
            try:
                outcome = apply(state, play)
                _require_same_round(play, earlier.get(id, state), state)
            except Illegal as reason:
                if len(steps) == first:
                    raise
                raise Illegal(
                    "does_not_fit",
                    gettext_noop("Entry %(number)s (%(entry)s) would no longer fit: %(reason)s"),
                    number=self._numbers[id],
                    entry=id,
                    reason=reason,
                ) from reason
            steps.append(Step(id, play, *outcome))
        self.steps = steps


def _require_same_round(play: Play, old: State, new: State) -> None:
    if isinstance(play, Void):
        return
    if isinstance(play, Ruling):
        old, new = old.unsettled or old, new.unsettled or new
    if (old.half.number, old.round) != (new.half.number, new.round):
        raise Illegal("another_round", gettext_noop("It would fall into another round or half."))


def entries_towards(log: Log, wanted: Sequence[Play]) -> list[Entry]:
    """Return the entries that leave these plays in force, and take their undos into the log."""
    plays = [step.entry for step in log.steps]
    for place, step in enumerate(log.steps):
        if isinstance(step.entry, Tally) and [*plays[:place], *plays[place + 1 :]] == [*wanted]:
            return [Withdraw(step.id)]
    undos: list[Entry] = []
    while [step.entry for step in log.steps] != [*wanted[: len(log.steps)]]:
        undos.append(Undo(log.last_id))
        log.append("", undos[-1])
    return [*undos, *wanted[len(log.steps) :]]
