"""What the columns of a table mean, by their German or English headings."""

import re
import unicodedata
from collections import defaultdict
from enum import Enum, auto

from leagues.transfer.reading.rows import Row


class Column(Enum):
    DATE = auto()
    LOSER = auto()
    PLAYERS = auto()
    SEAT = auto()
    GUESTS = auto()
    HALF = auto()
    FINAL = auto()
    VENUE = auto()
    FORMAT = auto()
    PLAY = auto()
    SUM = auto()
    NAME = auto()
    DEBTOR = auto()
    CREDITOR = auto()
    AMOUNT = auto()
    DEBT = auto()
    CREDIT = auto()
    BALANCE = auto()
    UNIT = auto()
    ASIDE = auto()
    UNKNOWN = auto()


# In the form that `fold` gives: "Hälfte" and "Haelfte" are both "halfte".
PLAYER = "spieler|spielerin|mitspieler|teilnehmer|player|participant|gegner|opponent|seat|sitz"
HALF = "halfte|halbzeit|hz|half|h"
LOSER = "verlierer|verliererin|verloren|loser|looser|lost"
EURO = "euro?s?|cents?|geld|money"
DRINKS = "getranke?|drinks?|biere?|beers?"
UNITS = f"(?:in)?(?:{EURO}|{DRINKS})"
ORDINALS = {"erste": "1", "first": "1", "1st": "1", "zweite": "2", "second": "2", "2nd": "2"}
HEADINGS = {
    Column.DATE: "(?:spiel|game)?(?:datum|date)(?:und|and)?(?:uhrzeit|zeit|time)?|stichtag|asof",
    Column.LOSER: f"(?:spiel|gesamt|game)?(?:{LOSER})(?:in|name|hat|von|by|desspiels|spiel)?",
    Column.PLAYERS: f"(?:andere|weitere|ubrige|alle|other|all)?(?:{PLAYER})(?:s|innen|in|namen)?"
    "|teilnehmende|mitspielende|spielende|anwesende?|dabei|others|andere|present|namen|names",
    Column.SEAT: rf"(?:{PLAYER}|name)\d\d?|\d\d?(?:{PLAYER})",
    Column.GUESTS: r"(?:gaste?|guests?)\d?",
    Column.HALF: rf"(?:{LOSER})?(?:der|of)?(?:\d\d?(?:{HALF})|(?:{HALF})\d\d?)(?:{LOSER})?",
    Column.FINAL: f"(?:{LOSER})?(?:finale?|endspiel)(?:{LOSER})?",
    Column.VENUE: "ort|spielort|lokal|kneipe|wo|venue|place|location|pub|where",
    Column.FORMAT: "spielmodus|gameformat",
    Column.PLAY: "spielverlauf|playbyplay",
    Column.SUM: "(?:zwischen|gesamt|sub|grand)?(?:summen?|sum|totals?)(?:spiele|games)?|gesamt"
    "|insgesamt|gesamtergebnis|zusammen|σ|∑|(?:anzahl)?spiele|games|anzahl",
    Column.NAME: "name|mitglied|member|person|wer|who",
    Column.DEBTOR: "schuldner(?:in)?|debtor|von|from",
    Column.CREDITOR: "glaubiger(?:in)?|creditor|an|to|wem|schuldetan|owesto|owedto|empfanger",
    Column.AMOUNT: f"(?:betrag|amount|menge|quantity)(?:{UNITS})?|{UNITS}",
    Column.DEBT: f"(?:schulden?|schuldet|offen|offenerbetrag|debts?|owes|owed)(?:{UNITS})?",
    Column.CREDIT: f"(?:guthaben|credit)(?:{UNITS})?",
    Column.BALANCE: "(?:anfangs|eroffnungs|start|opening)?"
    f"(?:saldo|balance|kontostand|bestand|ubertrag)(?:{UNITS})?",
    Column.UNIT: "einheit|unit|wahrung|currency",
    Column.ASIDE: "(?:lfd|spiel|game)?(?:nr|no|nummer|number|id)|spiel|game|runden?|rounds?|tisch"
    "|table|bemerkung(?:en)?|anmerkung(?:en)?|notiz(?:en)?|kommentare?|notes?|comments?|remarks?"
    "|uhrzeit|zeit|time|wochentag|weekday|kw|woche|week|monat|month|jahr|year|saison|season"
    "|schnitt|durchschnitt|average|kasse|kosten|gewinner|sieger|winner|index|unnamed\\d+",
}
PATTERNS = {column: re.compile(pattern) for column, pattern in HEADINGS.items()}
# These head the dates only where no column says so outright: "Tag" may hold weekdays.
MAYBE_DATE = re.compile("tag|spieltag|abend|spielabend|termin|wann|day|evening|when|timestamp")


def fold(text: str) -> str:
    """Letters and digits only, in lower case, with umlauts and their spellings made plain."""
    letters = unicodedata.normalize("NFKD", text[:200]).casefold().replace("€", "euro")
    return re.sub(r"([aou])e(?!r)", r"\1", re.sub(r"[^\w∑]|_", "", letters))


def _with_digits(text: str) -> str:
    return re.sub("|".join(ORDINALS), lambda found: ORDINALS[found[0]], fold(text))


def meaning(heading: str) -> Column:
    for text in dict.fromkeys([heading, re.sub(r"\(.*\)|\[.*\]", "", heading[:200])]):
        word = _with_digits(text)
        for column, pattern in PATTERNS.items():
            if pattern.fullmatch(word):
                return column
    return Column.ASIDE if heading == "#" else Column.UNKNOWN


def is_sum_label(text: str) -> bool:
    """Such as "Summe", "Gesamt:" or "Total 2026"."""
    first_word = re.split(r"[\s:]", text, maxsplit=1)[0]
    return bool(PATTERNS[Column.SUM].fullmatch(fold(first_word)))


class Header:
    def __init__(self, row: Row) -> None:
        self.row = row
        self._columns: dict[Column, list[int]] = defaultdict(list)
        for index, heading in enumerate(row.cells):
            if heading:
                self._columns[meaning(heading)].append(index)
        for index in self.all(Column.UNKNOWN):
            if MAYBE_DATE.fullmatch(fold(row[index])):
                self._columns[Column.UNKNOWN].remove(index)
                self._columns[Column.ASIDE if self.has(Column.DATE) else Column.DATE].append(index)

    def all(self, *columns: Column) -> list[int]:
        return sorted(index for column in columns for index in self._columns[column])

    def first(self, *columns: Column) -> int | None:
        """The column with the first of these meanings that the table has."""
        return next((index for column in columns for index in self._columns[column]), None)

    def has(self, *columns: Column) -> bool:
        return self.first(*columns) is not None

    def half_number(self, index: int) -> int:
        return int(re.findall(r"\d+", _with_digits(self.row[index]))[0])
