"""New names that may be no person's: those written unlike a name, and labels among names."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache

from django.utils.translation import gettext as _

from clubs.sheets.numbers import count_in
from clubs.sheets.questions import Question
from clubs.sheets.remarks import Place, Unreadable
from clubs.sheets.rows import Row, is_blank
from leagues.transfer.reading import vocabulary as words
from leagues.transfer.reading.asking.interview import Interview
from leagues.transfer.reading.findings import Findings, Hints
from leagues.transfer.reading.mapping import Column, Layout, RowKind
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


def ask_lone_losers(sheet: MappedSheet, found: Findings) -> None:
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
    message = _("This loser is new, and not among the players. Is the row a game?")
    for row in sheet.data if 2 * len(lone) <= len(losers) else ():
        if row.place.line in lines:
            found.questions += sheet.doubt(row, Unreadable("unseated_loser", message))


def ask_new_names(interviews: list[Interview]) -> None:
    """Only a person can tell a label such as "Pfand" from a name. One row answers for a person."""
    doubt = Unreadable(
        "new_name",
        _("These names are new to the club. Leave out any row that is not about a person."),
    )
    rows_of: dict[str, list[tuple[Interview, MappedSheet, Row]]] = defaultdict(list)
    for interview in interviews:
        if interview.mapping.layout in (Layout.PLAYERS, Layout.DEBTS) and not interview.is_left_out:
            sheet = interview.sheet()
            for row in _rows_of_new_names(interview, sheet):
                rows_of[sheet.hints.identity(sheet.name_in(row))].append((interview, sheet, row))
    for rows in rows_of.values():
        said = {sheet.mapping.rows.get(row.key) for _interview, sheet, row in rows} - {None}
        if RowKind.DATA not in said:
            for interview, sheet, row in rows if said else rows[:1]:
                interview.ask_row(sheet, row, doubt)


def _rows_of_new_names(interview: Interview, sheet: MappedSheet) -> list[Row]:
    """A first list under documented headings needs no answer, so there all names are people."""
    asked = {key for each in interview.found.questions if "rows" in each.path for key in each.keys}
    rows = [
        row
        for row, kind in sheet.judged
        if (kind == RowKind.DATA or row.key in sheet.mapping.rows) and len(row.filled) > 1
    ]
    names = {
        name for name in map(sheet.name_in, rows) if not (is_blank(name) or name in words.KITTY)
    }
    new = {name for name in names if not sheet.hints.is_player(name)}
    if not interview.unconfirmed_names and 2 * len(new) >= len(names):
        new &= _name_of_sums(sheet, rows)
    return [row for row in rows if sheet.name_in(row) in new and row.key not in asked]


def _name_of_sums(sheet: MappedSheet, rows: list[Row]) -> set[str]:
    """Return the last name if it has lost as much as all the others together."""
    lost: Counter[str] = Counter()
    for row in rows:
        lost[sheet.name_in(row)] += count_in(row[sheet.first(Column.LOST)]) or 0
    last = {sheet.name_in(row) for row in rows[-1:] if len(lost) > 2}
    return {name for name in last if 0 < 2 * lost[name] == lost.total()}
