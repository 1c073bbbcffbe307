"""Documented words, matched whatever their case, accents, spacing and punctuation."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Generic, TypeVar

from clubs.names import fold_umlauts

T = TypeVar("T")

# A column under one of these only counts the rows.
NUMBERING = "Nr, Nummer, Lfd. Nr, No, Number, #, Platz, Rang, Rank"
REMARKS = (
    "Bemerkung, Bemerkungen, Anmerkung, Anmerkungen, Notiz, Notizen, Kommentar, Note, Notes, "
    "Comment, Comments, Remark, Remarks"
)


@lru_cache(maxsize=4096)
def _fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold().replace("€", "euro")
    return fold_umlauts(re.sub(r"[^\w∑]|_", "", letters))


def fold(text: str) -> str:
    """Return letters and digits only, in lower case. "Hälfte" and "Haelfte" are both "halfte"."""
    return _fold(text[:200])


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+|€", text[:200])


class WordList:
    """A list of words between commas. `N` in one of them stands for any number."""

    def __init__(self, listed: str) -> None:
        self.listed = listed.split(", ")
        self._folded = {fold(re.sub(r"\bN\b", "0", word)) or word for word in self.listed}

    def __contains__(self, text: str) -> bool:
        # "x?" and "(x)" are not "x": whoever wrote them meant something else.
        folded = text if "?" in text or text.startswith("(") else fold(text) or text
        return folded in self._folded or re.sub(r"\d+", "0", folded) in self._folded

    def found_in(self, text: str) -> bool:
        return any(word in self for word in words_of(text))

    def is_part_of(self, text: str) -> bool:
        """Tell whether one is in the text, also as part of a word such as "Restguthaben"."""
        return any(word in fold(text) for word in self._folded)


class Headings(Generic[T]):
    """The columns that one use of a sheet knows: each meaning, with its documented headings."""

    def __init__(self, listed: Mapping[T, str]) -> None:
        self.words = {meaning: WordList(words) for meaning, words in listed.items()}
        self.meaning_of = lru_cache(maxsize=1024)(self._meaning_of)

    def _meaning_of(self, heading: str) -> T | None:
        return next((meaning for meaning, words in self.words.items() if heading in words), None)
