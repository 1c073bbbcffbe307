"""Cells that hold a name, or a list of names."""

import re
from collections import Counter
from collections.abc import Callable, Collection

from django.utils.translation import gettext as _

from clubs.names import MAX_NAME, name_key
from clubs.sheets.dates import looks_like_date
from clubs.sheets.numbers import is_number
from clubs.sheets.remarks import Unreadable
from clubs.sheets.rows import is_blank

IsPlayer = Callable[[str], bool]

# Enough for a full table; what is left over is too long for a name.
MAX_SPLITS = 40
# Within an entity or a tag, as in "<b>Anna</b>", the marks separate nothing.
BETWEEN_NAMES = re.compile(
    r"( ?(?:[,;|\n、，]|(?<!<)/|(?<![0-9=])\+|&(?!\w+;)) ?(?:(?:und|and) )?| (?:und|and|u\.) )",
    re.IGNORECASE,
)
TIMES_FIRST = re.compile(r"(?P<times>\d\d?) ?(?:[x×*]|mal) (?P<name>.+)")
TIMES_LAST = re.compile(
    r"(?P<name>.+?)(?: ?\(|: ?| [x×] ?| (?=\d\d? ?[x×m]))(?P<times>\d\d?) ?(?:[x×]|mal)?\)?"
)
BUT = re.compile(r",? \(?(?:außer|ausser|ohne|bis auf|except|but|without) ", re.IGNORECASE)
GUEST_MARK = re.compile(r" ?\((?:gast|guest)\)$", re.IGNORECASE)
NO_NAME = re.compile(r"#[A-Z/][A-Z/0]+[!?]?|Err:\d+|\?+|n/a|nan|null|.*\ufffd.*", re.IGNORECASE)


def split_names(cell: str, is_player: IsPlayer) -> list[str]:
    """The names in a list. A player whose name holds a comma or an "und" stays whole."""
    pieces = BETWEEN_NAMES.split(cell, maxsplit=MAX_SPLITS)
    names, start = [], 0
    while start < len(pieces):
        longer = range(min(start + 5, len(pieces)), start + 1, -2)
        end = next((end for end in longer if is_player("".join(pieces[start:end]))), start + 1)
        names.append("".join(pieces[start:end]).strip())
        start = end + 1
    names = [name for name in names if not is_blank(name)]
    if len(names) == 1 and not is_player(names[0]):
        words = names[0].split()
        if all(map(is_player, words)):
            return words
    return names


def with_times(text: str) -> tuple[str, int]:
    """The name and the number in "Uwe 2x", "2x Uwe" or "Uwe (2)". A bare name counts once."""
    if found := TIMES_FIRST.fullmatch(text) or TIMES_LAST.fullmatch(text):
        return found["name"], int(found["times"])
    return text, 1


def all_but(cell: str) -> tuple[str, str]:
    """The two parts of "alle außer Kalle". Any other cell is all first part."""
    first, *rest = BUT.split(cell, maxsplit=1)
    return first, "".join(rest).rstrip(")")


def full_names(
    people: Collection[tuple[str, str]], is_player: IsPlayer
) -> dict[tuple[str, str], str]:
    """Name each person by the first name alone if that tells them apart, else by both names."""
    sharing = Counter(name_key(first) for first, _family in people)
    return {
        (first, family): full
        if sharing[name_key(first)] > 1 or is_player(full) or not first
        else first
        for first, family in people
        for full in [f"{first} {family}".strip()]
    }


def check_table(names: list[str]) -> tuple[str, ...]:
    if len(names) < 2:
        message = _("A game needs at least two players. Fill in who else played.")
        raise Unreadable("too_few_players", message)
    if len(names) > 20:
        raise Unreadable("too_many_players", _("A game may have up to 20 players."))
    return tuple(names)


def read_name(cell: str, is_player: IsPlayer, odd_ones: bool = False) -> tuple[str, bool]:
    """The name, and whether it is marked as a guest's. `odd_ones` lets "007" pass."""
    name = " ".join(cell.split())
    if is_player(name):
        return name, False
    name, marks = GUEST_MARK.subn("", name)
    if len(name) > MAX_NAME:
        message = _("A name may have up to 60 characters. Shorten “%(name)s”.")
        raise Unreadable("bad_name", message, name=name)
    odd = is_blank(name) or NO_NAME.fullmatch(name) or is_number(name) or looks_like_date(name)
    if not name or (odd and not odd_ones and not is_player(name)):
        message = _("“%(name)s” does not look like a name. Correct it, or add that player first.")
        raise Unreadable("bad_name", message, name=cell)
    return name, bool(marks)
