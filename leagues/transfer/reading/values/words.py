"""Words in cells, compared whatever their case, accents and punctuation."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

from clubs.sheets.rows import is_blank


def _without_umlauts(text: str) -> str:
    return re.sub(r"([aou])e(?!r)", r"\1", text)


@lru_cache(maxsize=4096)
def _fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold().replace("€", "euro")
    return _without_umlauts(re.sub(r"[^\w∑]|_", "", letters))


def fold(text: str) -> str:
    """Letters and digits only, in lower case. "Hälfte" and "Haelfte" are both "halfte"."""
    return _fold(text[:200])


class Words:
    """A regular expression over folded text. Write it in lower case, with a for ä."""

    def __init__(self, pattern: str) -> None:
        self._pattern = re.compile(_without_umlauts(pattern))

    def __contains__(self, text: str) -> bool:
        return bool(self._pattern.fullmatch(fold(text)))

    def found_in(self, text: str) -> bool:
        """Whether a word of the text is among them, or two words in a row are."""
        words = re.findall(r"[^\W_]+|€", text[:200])
        return any(word in self for word in (*words, *map("".join, pairwise(words))))


def mark_of(cell: str) -> str:
    """The cell as a key of a mapping's `marks`."""
    return "-" if cell and is_blank(cell) else cell.lower()


def is_error(cell: str) -> bool:
    return bool(re.fullmatch(r"#[A-ZÄÖÜ/][A-ZÄÖÜ/0]+[!?]?|(?:Err|Fehler):\d+|#{3,}", cell))


EURO, CENT, DRINK = "euro?s?|geld|money", "cents?|ct", "getranke?|drinks?|biere?|beers?"
SUMS = Words(
    "(?:zwischen|gesamt|jahres|saison|end|sub|grand)?(?:summen?|sum|totals?)(?:spiele|games)?"
    "|gesamt|insgesamt|ges|gesamtergebnis|zusammen|σ|∑"
)
LOST = Words("v|l|verl|verloren|verlierer(?:in)?|niederlage|lost|loser|loss")
PLAYED = Words(
    "w|da|dabei|anw(?:esend)?|(?:mit)?gespielt|teilgenommen|gewonnen|gewinner|sieg(?:er)?|played"
    "|present|attended|won|win(?:ner)?|safe|ok"
)
ABSENT = Words(
    "e|(?:un)?entsch(?:uldigt)?|krank|urlaub|fehlte?|gefehlt|abw(?:esend)?|abgesagt|verhindert"
    "|nicht(?:da|dabei|anwesend|gespielt)|pause|ausgefallen|(?:fallt|fiel)aus|abs(?:ent)?|excused"
    "|away|sick|ill|holiday|vacation|noshow|dnp|na|ka|u|ue"
)
DITTO = {'"', "''", "〃", "„", "“", "”", '-"-', "-„-", "dito", "dto", "dto.", "ditto", "do."}
DITTO |= {"s.o.", "s. o.", "wie oben", "siehe oben", "same", "as above", "gleich", "dieselben"}
YES = {"x", "×", "✗", "✘", "❌", "✓", "✔", "✔️", "✅", "ja", "j", "yes", "y", "true", "wahr"}
NO = {"o", "nein", "n", "no", "false", "falsch"}
