"""Reads text, and has the referee judge it as it goes, so that every refusal has its line."""

from collections.abc import Iterable

from ..entries import MOST_ENTRIES, Entry
from ..errors import Malformed, gettext_noop
from ..house_rules import HouseRules
from ..referee import apply
from ..state import State
from ..turns import too_many_throws
from .header import read_header, split_heading
from .statements import Statement
from .words import FindPlayer, at_line, lines, statements


def read_game(
    text: str, find_player: FindPlayer, base_rules: HouseRules
) -> tuple[State, list[Entry]]:
    """Return the table at the start, and what was played."""
    header: dict[str, tuple[int, str]] = {}
    body: list[tuple[int, str]] = []
    for number, line in lines(text):
        heading = split_heading(line)
        if heading and not body and heading[0] not in header:
            header[heading[0]] = number, heading[1]
        elif line.strip() and not line.lstrip().startswith("#"):
            body.append((number, line))
    state = read_header(header, find_player, base_rules)
    return state, _read_lines(body, state, find_player)


def read_play(text: str, state: State, find_player: FindPlayer) -> list[Entry]:
    """Read what was played next in a game that stands at `state`."""
    return _read_lines(lines(text), state, find_player)


def _read_lines(
    numbered: Iterable[tuple[int, str]], state: State, find_player: FindPlayer
) -> list[Entry]:
    entries: list[Entry] = []
    for number, line in numbered:
        with at_line(number):
            if split_heading(line):
                message = gettext_noop("Players, starter and rules stand once, before a game.")
                raise Malformed("unreadable", message)
            for words in statements(line):
                said = Statement(words, state.rules, find_player).entries()
                state = _play(state, said)
                entries += said
                if len(entries) > MOST_ENTRIES + 1:  # a full game still takes its result
                    message = gettext_noop("A game has at most %(most)s entries.")
                    raise Malformed("too_many_entries", message, most=MOST_ENTRIES)
    return entries


def _play(state: State, said: list[Entry]) -> State:
    turn = state.turn
    for number, entry in enumerate(said):
        # A roll too many must not pass for the first one of the same player's next turn.
        if number and turn and not (state.turn and state.turn.throws):
            raise too_many_throws(turn)
        state, _ = apply(state, entry)
    return state
