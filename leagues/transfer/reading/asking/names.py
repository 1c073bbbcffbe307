"""New names that are not written as a name is."""

import re
from collections.abc import Callable

from django.utils.translation import gettext as _

from clubs.sheets.questions import Question
from clubs.sheets.remarks import Place, Unreadable
from leagues.transfer.reading import vocabulary as words
from leagues.transfer.reading.findings import Findings, Hints
from leagues.transfer.reading.names import GUEST_MARK, with_times
from leagues.transfer.reading.records.sheets import MappedSheet

# Up to four words that begin with no digit, or one word in any signs after = or <.
PLAIN_NAME = re.compile(r"[^\W\d][\w.'’´-]*(?: [\w.'’´-]+){0,3}|[=<]\S+")


def ask_names(found: Findings, hints: Hints) -> list[Question]:
    places: dict[str, Place] = {}
    for game in found.games:
        # The names in an export of ours have all been players'.
        for name in () if game.format else game.players:
            places.setdefault(name, game.place)
    for balance in found.balances:
        for name in filter(None, (balance.debtor, balance.creditor)):
            places.setdefault(name, balance.place)
    message = _("“%(name)s” does not look like one name. Who is it?")
    return [
        Question(Unreadable("bad_name", message, name=name).at(place), ("names", name))
        for name, place in places.items()
        if not hints.is_player(name)
        and _is_odd(name, lambda word: word in places or hints.is_player(word))
    ]


def _is_odd(name: str, is_name: Callable[[str], bool]) -> bool:
    if not PLAIN_NAME.fullmatch(name) or with_times(name)[0] != name or " und " in name:
        return True
    first, *others = parts = name.split()
    if not others:
        is_heading = any(each.meaning_of(name) for each in words.HEADINGS.values())
        is_mark = words.is_mark(name) or name in words.DITTO or name in words.EVERYONE
        return name.lower() == "x" or (
            len(name) > 2 and (is_heading or is_mark or GUEST_MARK.match(f"({name})") is not None)
        )
    # As in "Anna Bert Cem", "Bert bis elf" and "kein Spiel".
    named = sum(map(is_name, parts))
    is_a_phrase = first.islower() and not name.islower()
    return named > 1 or (named == 1 and len(parts) > 2) or is_a_phrase or first in words.EVERYONE


def ask_unseated_losers(sheet: MappedSheet, found: Findings) -> None:
    """A new loser beside the whole table of the evening's other games may be a remark."""
    tables = {(game.day, frozenset(game.players)) for game in found.games if game.loser_listed}
    seated = {name for _day, table in tables for name in table}
    lines = {
        game.place.line
        for game in found.games
        if game.loser not in seated and (game.day, frozenset(game.players) - {game.loser}) in tables
        if not sheet.hints.is_player(game.loser)
    }
    message = _("This loser is new, and not among the players. Is the row a game?")
    for row in sheet.data if lines else ():
        if row.place.line in lines:
            found.questions += sheet.doubt(row, Unreadable("unseated_loser", message))
