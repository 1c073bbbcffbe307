"""An entry list as it is pasted from a chat, a document or a spreadsheet."""

import re
from collections.abc import Iterator

from clubs.names import name_key, tidy

# "12." or a bullet. Word's bullet is a private-use character.
MARKER = re.compile(r"^(?:\d{1,4}[.)]|[-–—*•·\uf0b7])\s*")
NUMBER_HEADINGS = {"nr", "nr.", "no", "no.", "#"}
NAME_HEADINGS = {"name", "namen", "spieler", "teilnehmer", "player", "entrant"}


def rows_in(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each line's number and its cells, which a semicolon or a tab parts."""
    is_first = True
    for number, line in enumerate(text.splitlines(), 1):
        if cells := _cells(line):
            if not (is_first and name_key(cells[0]) in NAME_HEADINGS):
                yield number, cells
            is_first = False


def _cells(line: str) -> list[str]:
    first, *rest = (_unquoted(tidy(cell)) for cell in re.split(r"[;\t]", line))
    name = MARKER.sub("", first)
    only_counts = name.isdigit() or name_key(name) in NUMBER_HEADINGS or (first and not name)
    cells = rest if rest and only_counts else [name, *rest]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _unquoted(cell: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', cell)
    return quoted[1].replace('""', '"').strip() if quoted else cell
