"""A table as rows of clean text, whichever kind of file it came from."""

import re
import unicodedata
from dataclasses import dataclass

from clubs.sheets import limits
from clubs.sheets.remarks import Place

# Control characters, lone surrogates, soft hyphens and marks of no width; not the emoji joiner.
INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff"
    r"\ud800-\udfff\ufffe\uffff]"
)
# A spreadsheet takes such text for a formula, unless an apostrophe stands before it.
LIKE_A_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")


@dataclass(frozen=True, slots=True)
class Row:
    place: Place
    cells: tuple[str, ...]
    # In a table that was turned, the letter of the column that this row was.
    letter: str = ""

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def key(self) -> str:
        """Return the key by which a mapping names this row."""
        return self.letter or str(self.place.line)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def make_row(place: Place, raw_cells: list[str]) -> Row:
    if any(raw_cells[limits.MAX_COLUMNS :]):
        raise limits.too_many_cells()
    cells = [clean(cell) if cell else "" for cell in raw_cells[: limits.MAX_COLUMNS]]
    while cells and not cells[-1]:
        cells.pop()
    return Row(place, tuple(cells))


def clean(text: str) -> str:
    text = unicodedata.normalize("NFC", INVISIBLE.sub("", text))
    text = "\n".join(" ".join(line.split()) for line in text.strip().splitlines())
    return text[1:] if text.startswith("'") and LIKE_A_FORMULA.match(text) else text


def is_blank(cell: str) -> bool:
    """Empty, or a dash that stands for nothing."""
    return not cell.strip("-–—− ")
