"""New names that may be no person's: those written unlike a name, and labels among names."""

import re
from collections.abc import Callable
from functools import cache

from django.utils.translation import gettext as _

from clubs.sheets.questions import Question
from clubs.sheets.remarks import Place, Unreadable
from clubs.sheets.rows import Row
from leagues.transfer.reading import vocabulary as words
from leagues.transfer.reading.findings import Findings, Hints
from leagues.transfer.reading.mapping import Layout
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


def ask_strangers(sheet: MappedSheet, found: Findings) -> None:
    """Ask about the rows of a new name that is unlike the sheet's others, as a label would be."""
    if sheet.mapping.layout == Layout.GAMES:
        rows = _rows_of_lone_losers(sheet, found)
        doubt = Unreadable(
            "unseated_loser", _("This loser is new, and not among the players. Is the row a game?")
        )
    else:
        rows = _rows_of_strangers(sheet)
        doubt = Unreadable(
            "new_name", _("This name is new to the club. Is the row about a person?")
        )
    for row in rows:
        found.questions += sheet.doubt(row, doubt)


def _rows_of_lone_losers(sheet: MappedSheet, found: Findings) -> list[Row]:
    """A person also plays games without losing them. "Pause" in the losers' column does not."""
    identity = cache(sheet.hints.identity)
    games = [game for game in found.games if not game.format]
    survivors = {identity(name) for game in games for name in game.players if name != game.loser}
    losers = {game.loser for game in games}
    lone = {
        name
        for name in losers
        if identity(name) not in survivors and not sheet.hints.is_player(name)
    }
    lines = {
        game.place.line for game in games if game.loser in lone and game.loser not in game.guests
    }
    is_unusual = 2 * len(lone) <= len(losers)
    return [row for row in sheet.data if row.place.line in lines] if is_unusual else []


def _rows_of_strangers(sheet: MappedSheet) -> list[Row]:
    names = set(map(sheet.name_in, sheet.data)) - {""}
    new = {name for name in names if len(name.split()) == 1 and not sheet.hints.is_player(name)}
    known = set(filter(sheet.hints.is_player, names))
    is_unusual = len(new) < len(known)
    return [row for row in sheet.data if sheet.name_in(row) in new] if is_unusual else []
