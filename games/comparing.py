"""Two accounts of one game: the stored one, and that of a phone which another has overtaken.

Nothing is written here. The result says what the phone can send, and whether it has to ask first.
"""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple
from uuid import uuid4

from games.rules.dice import high_to_low
from games.rules.entries import (
    Amend,
    Entry,
    HalfEntry,
    HandEntry,
    Result,
    Roll,
    RoundEntry,
    Stand,
    Tally,
    Undo,
    Void,
    Withdraw,
)
from games.rules.errors import RuleError
from games.rules.log import Log, in_force_of
from games.rules.state import State

Logged = tuple[str, Entry]
# Stands for the player of dice that were tapped before the referee had said whose turn it was.
NEXT_THROWER = "00000000-0000-0000-0000-000000000000"
# These change nothing in play, so two phones may enter them in either order.
BESIDE_THE_PLAY = (Tally, Withdraw)


class Side(NamedTuple):
    """One side's entries since the two parted, and the game as they leave it."""

    entries: list[Entry]
    undone: list[Entry]
    state: State


class Way(NamedTuple):
    """Entries to send at the stored version, and the game as they leave it."""

    entries: list[Logged]
    state: State


@dataclass(frozen=True)
class Comparison:
    stored: Side
    phone: Side
    # What the phone adds, if the two accounts do not contradict each other.
    agreed: list[Logged] | None
    # The phone's account in place of the stored one, and after it. None if the referee refuses.
    instead: Way | None
    both: Way | None


def compare(start: State, log: Sequence[Logged], seen: int, queue: Sequence[Logged]) -> Comparison:
    """The phone entered `queue` when it had seen the first `seen` entries of the stored `log`."""
    base, theirs = dict(in_force_of(log[:seen])), in_force_of(log)
    entered = in_force_of([*log[:seen], *queue])
    kept = sum(id in base for id, _entry in entered)
    ours, refused, our_state = _played(start, entered[:kept], entered[kept:])
    their_state = Log(start, theirs).state
    our_rest, their_rest = _apart(ours, theirs)

    def way(entries: list[Logged]) -> Way | None:
        after = Log(start, theirs)
        try:
            for id, entry in entries:
                if id not in refused:
                    after.append(id, entry)
        except RuleError:
            return None
        return Way(entries, after.state)

    # What one side still has of the common past, the other has undone.
    we_undid = [each for each in their_rest if each[0] in base]
    they_undid = [each for each in our_rest if each[0] in base]
    our_news = [each for each in our_rest if each[0] not in base]
    their_news = [each for each in their_rest if each[0] not in base]
    both = way(our_news) if our_news else None
    instead = way(_in_place_of(theirs, ours, dict(their_news), dict(log)))
    agreed: list[Logged] | None = None
    if not we_undid and (not our_news or _is_taken_back(ours)):
        agreed = []
    elif not we_undid and not they_undid:
        if _is_implied(our_news, our_state, their_state):
            agreed = []
        elif both and not (_plays(our_news) and _plays(their_news)):
            agreed = None if _noted(our_state) - _noted(both.state) else our_news
    elif instead and dict(theirs) == base:
        agreed = instead.entries
    return Comparison(
        Side(_entries(their_news), _entries(they_undid), their_state),
        Side(_entries(our_news), _entries(we_undid), our_state),
        agreed,
        instead,
        both,
    )


def _played(
    start: State, stored: list[Logged], entries: list[Logged]
) -> tuple[list[Logged], set[str], State]:
    """Names the throwers. What the referee refuses stays, and is refused again when it is sent."""
    log, played, refused = Log(start, stored), [*stored], set()
    for id, entry in entries:
        state = log.state
        if isinstance(entry, Roll | Stand | HandEntry) and entry.player == NEXT_THROWER:
            entry = replace(entry, player=state.turn.player if state.turn else state.leader)
        if _names_only_a_loser(entry) == state.loser and state.loser:
            # The dice had ended the game so, which the phone could not know.
            continue
        played.append((id, entry))
        try:
            log.append(id, entry)
        except RuleError:
            refused.add(id)
    return played, refused, log.state


def _apart(ours: list[Logged], theirs: list[Logged]) -> tuple[list[Logged], list[Logged]]:
    """Drop from each side the entries that both have: the first plays, and any noted hand."""
    shared = _shared_start(_plays(ours), _plays(theirs))

    def rest(these: list[Logged], others: list[Logged]) -> list[Logged]:
        common = {id for id, _entry in _plays(these)[:shared]}
        unmatched = Counter(_content(entry) for _id, entry in others)
        for id, entry in these:
            if isinstance(entry, BESIDE_THE_PLAY) and unmatched[_content(entry)]:
                unmatched[_content(entry)] -= 1
                common.add(id)
        return [(id, entry) for id, entry in these if id not in common]

    return rest(ours, theirs), rest(theirs, ours)


def _in_place_of(
    theirs: list[Logged], ours: list[Logged], their_news: Container[str], stored_ids: Container[str]
) -> list[Logged]:
    """Undoes their entries back to where the two part, and enters ours. Their noted hands stay."""
    shared = _shared_start(ours, theirs)
    entries: list[Logged] = [(str(uuid4()), Undo(id)) for id, _entry in reversed(theirs[shared:])]
    ids = {our[0]: their[0] for our, their in zip(ours[:shared], theirs, strict=False)}
    noted = [
        each for each in theirs[shared:] if each[0] in their_news and isinstance(each[1], Tally)
    ]
    for id, entry in [*noted, *ours[shared:]]:
        ids[id] = str(uuid4()) if id in stored_ids else id
        if isinstance(entry, Amend | Withdraw):
            entry = replace(entry, entry=ids.get(entry.entry, entry.entry))
        entries.append((ids[id], entry))
    return entries


def _is_taken_back(ours: list[Logged]) -> bool:
    """Tell whether the phone voided a game only because it took it for empty."""
    return _entries(ours) == [Void()]


def _is_implied(news: list[Logged], ours: State, theirs: State) -> bool:
    """Tell whether the phone only names losers that the stored game has, perhaps by its dice."""
    lost, stored = ([half.loser for half in each.halves if half.loser] for each in (ours, theirs))
    return (
        all(_names_only_a_loser(entry) for _id, entry in news)
        and lost == stored[: len(lost)]
        and ours.loser in (None, theirs.loser)
        and theirs.status != "void"
    )


def _names_only_a_loser(entry: Entry) -> str | None:
    is_bare_half = isinstance(entry, HalfEntry) and not entry.schock_aus and not entry.out
    return getattr(entry, "loser", None) if is_bare_half or isinstance(entry, Result) else None


def _noted(state: State) -> Counter[object]:
    """A price may ask whether a hand was thrown in the final."""
    return Counter((half.final, tally) for half in state.halves for tally in half.tallies)


def _shared_start(ours: list[Logged], theirs: list[Logged]) -> int:
    same = [_say_the_same(a, b) for (_, a), (_, b) in zip(ours, theirs, strict=False)]
    return [*same, False].index(False)


def _say_the_same(one: Entry, other: Entry) -> bool:
    """A phone that cannot tell whether the stock is empty names a winner where none is needed."""
    if isinstance(one, RoundEntry) and isinstance(other, RoundEntry):
        winners = {one.winner, other.winner} - {None}
        return (one.loser, one.mats) == (other.loser, other.mats) and len(winners) < 2
    return _content(one) == _content(other)


def _content(entry: Entry) -> Entry:
    """Return what an entry says, whatever the order in which its dice were tapped."""
    if isinstance(entry, Roll):
        return replace(entry, dice=high_to_low(entry.dice), kept=high_to_low(entry.kept))
    if isinstance(entry, HandEntry | Tally):
        return replace(entry, dice=high_to_low(entry.dice))
    return entry


def _plays(entries: Iterable[Logged]) -> list[Logged]:
    return [each for each in entries if not isinstance(each[1], BESIDE_THE_PLAY)]


def _entries(logged: Iterable[Logged]) -> list[Entry]:
    return [entry for _id, entry in logged]
