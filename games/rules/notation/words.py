"""Cuts text into lines, statements and words, and quotes what would not survive that."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

from ..entries import LONGEST_NOTE
from ..errors import Malformed, RuleError, excerpt, gettext_noop
from ..fields import read_text

FindPlayer = Callable[[str], str | None]

GOES_ON = "..."
SMART_QUOTES = "„“”«»"
# For each keyword its German word, and then other spellings.
_SYNONYMS = {
    "stand": "steht stands",
    "hand": "Bild",
    "in": "in",
    "built": "gebaut zusammengewürfelt",
    "round": "Runde",
    "all": "alle",
    "from": "von by",
    "half": "Hälfte haelfte",
    "and": "und",
    "result": "Ergebnis",
    "ruling": "Entscheidung",
    "penalty": "Strafe",
    "note": "Notiz",
    "leave": "geht leaves",
    "join": "kommt joins",
    "after": "nach",
    "void": "ungültig ungueltig",
    GOES_ON: "…",
}
# These may be a player's name too, which then needs no quotes.
ALSO_NAMES = {
    "roll-off": "Stechen roll_off rolloff",
    "pause": "Pause pauses pausiert",
    "resume": "zurück zurueck resumes",
    "sudden-death": "scharf sudden_death",
    "tally": "Strich",
    "order": "Reihenfolge",
    "then": "dann",
}
_SPELLINGS = {key: others.split() for key, others in (_SYNONYMS | ALSO_NAMES).items()}
KEYWORDS = {word.lower(): key for key, others in _SPELLINGS.items() for word in (key, *others)}
GERMAN = {word: _SPELLINGS[key][0] for word, key in KEYWORDS.items()}

_BETWEEN_WORDS = rf'\s,;:\#…"{SMART_QUOTES}\ufeff'
# No look-ahead inside a possessive group: Debian 12's Python 3.11.2 matches that wrongly.
_WORD = re.compile(
    rf"""
      (?P<quoted> "(?:[^"\\]|\\.)*+" | [{SMART_QUOTES}][^"{SMART_QUOTES}]*+["{SMART_QUOTES}] )
    | (?P<unclosed> ["{SMART_QUOTES}] )
    | (?P<comment> \#.* )
    | (?P<end> [,;] )
    | (?P<roll> [0-9]{{1,3}} \s*\+\s* [0-9]++ )
    | \.{{3}} | …
    | [^{_BETWEEN_WORDS}]+? (?= \.{{3}} | [{_BETWEEN_WORDS}] )
    """,
    re.VERBOSE,
)
_PLAIN_WORD = re.compile(r"[^\W\d_]+(?:['.-][^\W\d_]+)*\.?")


def folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    quoted: bool = False

    @property
    def keyword(self) -> str | None:
        return None if self.quoted else KEYWORDS.get(folded(self.text))


def lines(text: str) -> Iterator[tuple[int, str]]:
    return enumerate(re.split(r"\r\n|\r|\n", text.lstrip("\ufeff")), 1)


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        error.line = number
        raise


def statements(line: str) -> Iterator[list[Word]]:
    words: list[Word] = []
    for found in _WORD.finditer(line + "\n,"):
        match found.lastgroup:
            case "unclosed":
                raise Malformed("unreadable", gettext_noop("A quotation mark is not closed."))
            case "quoted":
                words.append(Word(_unquoted(found[0]), quoted=True))
            case "roll":
                words.append(Word("".join(found[0].split())))
            case "end" if words:
                yield words
                words = []
            case None:
                words.append(Word(found[0]))


def _unquoted(text: str) -> str:
    try:
        return str(json.loads(text, strict=False))
    except ValueError:
        return text[1:-1]


def joined(words: list[Word]) -> str:
    return " ".join(word.text for word in words)


def known_player(words: list[Word], find_player: FindPlayer) -> str | None:
    name = read_text(joined(words), LONGEST_NOTE)
    # Phones curl the apostrophe of O'Neil.
    return find_player(name) or find_player(name.replace("’", "'"))


def read_player(words: list[Word], find_player: FindPlayer) -> str:
    if not words:
        raise Malformed("unreadable", gettext_noop("A player's name is missing."))
    player = known_player(words, find_player)
    if player is None:
        raise Malformed(
            "unknown_player",
            gettext_noop("There is no player “%(name)s”. Check the spelling and the commas."),
            name=excerpt(joined(words)),
        )
    return player


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


@lru_cache(maxsize=1024)
def written_name(name: str) -> str:
    plain = all(_PLAIN_WORD.fullmatch(word) and not Word(word).keyword for word in name.split(" "))
    return name if plain else quoted(name)
