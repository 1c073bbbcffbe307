"""What German and English headings and titles say."""

import re
from enum import Enum, auto
from functools import lru_cache

from leagues.transfer.reading.values.dates import looks_like_date
from leagues.transfer.reading.values.words import CENT, DRINK, EURO, SUMS, Words, fold


class Heading(Enum):
    DATE = auto()
    DAY = auto()
    LOSER = auto()
    LOSSES = auto()
    NTH_GAME = auto()
    PLAYERS = auto()
    SEAT = auto()
    GUESTS = auto()
    ABSENT = auto()
    HALF = auto()
    FINAL = auto()
    VENUE = auto()
    FORMAT = auto()
    PLAY = auto()
    SUM = auto()
    GAMES = auto()
    COUNT = auto()
    NUMBER = auto()
    RESULT = auto()
    NAME = auto()
    FIRST_NAME = auto()
    FAMILY_NAME = auto()
    DEBTOR = auto()
    CREDITOR = auto()
    AMOUNT = auto()
    DEBT = auto()
    OPEN = auto()
    PAID = auto()
    CREDIT = auto()
    BALANCE = auto()
    UNIT = auto()
    ASIDE = auto()
    STATISTIC = auto()
    UNKNOWN = auto()
    NONE = auto()


PLAYER = "spieler|spielerin|mitspieler|teilnehmer|player|participant|gegner|opponent|seat|sitz"
HALF = "halfte|halbzeit|hz|half|h"
LOSER = "verlierer|verliererin|verloren|loser|looser|lost"
UNITS = f"(?:in)?(?:{EURO}|{CENT}|{DRINK})"
ORDINALS = {"erste": "1", "first": "1", "1st": "1", "zweite": "2", "second": "2", "2nd": "2"}
PATTERNS = {
    Heading.DATE: "(?:spiel|game)?(?:datum|date)(?:und|and)?(?:uhrzeit|zeit|time)?|stichtag|asof",
    # These head the dates only where no column says so outright: "Tag" may hold weekdays.
    Heading.DAY: "tag|spieltag|(?:spiel|schock)?abend|termin|treffen|wann|am|day|evening|night|when"
    "|timestamp|zeitstempel",
    Heading.LOSER: f"(?:spiel|runden|gesamt|game|werhat|hat|who)?(?:{LOSER})"
    "(?:in|name|hat|von|by|desspiels|spiel)?",
    Heading.LOSSES: "(?:anzahl|numberof)?(?:niederlagen?|losses|verluste?"
    "|verlorene?(?:spiele|runden)?"
    "|(?:spiele|runden|mal)verloren|(?:games|times)lost|lostgames)|wieoft(?:verloren)?|mal|times",
    Heading.NTH_GAME: rf"(?:{LOSER})?(?:(?:spiel|game|runde)\d\d?|\d\d?(?:spiel|game|runde))",
    Heading.PLAYERS: f"(?:andere|weitere|ubrige|alle|other|all)?(?:{PLAYER})(?:s|innen|in|namen?)?"
    "|teilnehmende|mitspielende|spielende|anwesende?|(?:werwar|mit)?dabei|others|andere|present"
    "|namen|names|(?:mit)?gespielt(?:haben)?|amtisch|besetzung|attendees|whoplayed",
    Heading.SEAT: rf"(?:{PLAYER}|name)\d\d?|\d\d?(?:{PLAYER})",
    Heading.GUESTS: r"(?:gaste?|guests?)\d?",
    Heading.ABSENT: "abwesende?|fehlt|fehlende?|gefehlt|entschuldigt|nichtda|absent|missing",
    Heading.HALF: rf"(?:{LOSER})?(?:der|of)?(?:\d\d?(?:{HALF})|(?:{HALF})\d\d?)(?:{LOSER})?",
    Heading.FINAL: f"(?:{LOSER})?(?:finale?|endspiel)(?:{LOSER})?",
    Heading.VENUE: "ort|spielort|lokal|kneipe|wo|venue|place|location|pub|where",
    Heading.FORMAT: "spielmodus|spielformat|gameformat",
    Heading.PLAY: "spielverlauf|playbyplay",
    Heading.GAMES: "(?:anzahl|gespielte)?spiele(?:gesamt)?|games(?:played)?",
    Heading.COUNT: "anzahl|anz|count",
    Heading.NUMBER: "(?:lfd|spiel|game|runden?|tisch)?(?:nr|no|nummer|number|id)|spiel|game|runde"
    "|round|tisch|table|partie|durchgang|index",
    Heading.RESULT: "ergebnis|result|ausgang|outcome",
    Heading.NAME: "name|mitglied(?:er)?|members?|person|wer|who|spitzname|nickname",
    Heading.FIRST_NAME: "vorname|rufname|firstname|1name|givenname",
    Heading.FAMILY_NAME: "nachname|familienname|zuname|surname|lastname|familyname",
    Heading.DEBTOR: "schuldner(?:in)?|debtor|von|from",
    Heading.CREDITOR: "glaubiger(?:in)?|creditor|an|to|wem|bei|schuldetan|owesto|owedto|empfanger",
    Heading.AMOUNT: f"(?:betrag|amount|menge|quantity)(?:{UNITS})?|{UNITS}",
    Heading.DEBT: "(?:schulden?|schuldet|soll|forderung(?:en)?|zuzahlen|debts?|owes|owed"
    f"|(?:amount)?due)(?:{UNITS})?",
    Heading.OPEN: "(?:(?:noch)?offen|offene[rs]?(?:betrag|posten|schulden)|rest(?:betrag|schuld)?"
    f"|nochzuzahlen|ruckstand|aussenstande?|ausstehend|open|outstanding|remaining)(?:{UNITS})?",
    Heading.PAID: "(?:davon|bereits|schon|amount)?(?:bezahlt|(?:ein|an)?gezahlt|beglichen|erledigt"
    f"|(?:ein|an)zahlung(?:en)?|ist|paid|settled)(?:am|on|{UNITS})?",
    Heading.CREDIT: f"(?:guthaben|credit)(?:{UNITS})?",
    Heading.BALANCE: "(?:anfangs|eroffnungs|start|opening)?"
    f"(?:saldo|balance|kontostand|bestand|ubertrag)(?:{UNITS})?",
    Heading.UNIT: "einheit|unit|wahrung|currency",
    Heading.ASIDE: "bemerkung(?:en)?|anmerkung(?:en)?|notiz(?:en)?|kommentare?|notes?|comments?"
    "|remarks?|info|sonstiges|uhrzeit|zeit|time|beginn|ende|dauer|wochentag|weekday|kw|woche|week"
    "|monat|month|jahr|year|saison|season|wetter|gastgeber|host|beschreibung|description|grund"
    r"|telefon|handy|phone|e?mail|iban|plz|alter|mitglieds?(?:nr|nummer)|kontrolle|unnamed\d+",
}
HEADINGS = {heading: Words(pattern) for heading, pattern in PATTERNS.items()}

# What clubs count besides lost games. Over a table, such a word casts doubt on its numbers.
MONEY = Words(
    r"\w*(?:strafen?|geld(?:er)?|kasse|kosten|beitrage?|gebuhr(?:en)?|betrag|schulden)"
    r"|\w*zahlung(?:en)?"
    "|euro?s?|zeche|einsatz|spenden?|pfand|umsatz|ausgaben?|einnahmen?|preis|rechnung|bezahlt|pott?"
    "|fines?|penalt(?:y|ies)|costs?|fees?|dues|kitty|cash|money|payments?|paid|expenses?|price"
)
STATISTICS = Words(
    r"schocks?(?:aus|out|ex)\w*|\w*punkte?|points?|scores?|siege?r?|gewonnen\w*|gewinne?r?|wins?|won"
    r"|winners?|platz\w*|range?|ranks?|anwesenheit\w*|teilnahmen?|attendance|deckel|mats|striche"
    r"|halften|halbzeiten|halves|durchmarsche?|biere?|beers?|getranke?|drinks?|schnapse?|kurze|shots"
    r"|generale?|strassen?|wurfe|\w*quote"
)
LOSING = Words(r"\w*verl(?:or|ier|ust)\w*|niederlagen?|lost|loss(?:es)?|losers?")
# Over a single column, these are no names either.
NO_NAMES = Words(
    r"schocks?\d?|\w*runden|lagen?|rounds|\w*(?:zahl|schnitt|ungen|spiele)|average|avg|temperatur"
    r"|grad|stunden|minuten|personen|leute|teilnehmer|spieler|players|gaste|kisten?|essen|stand"
)
ON_A_DAY = Words(r"\w*abend|spieltag|treffen|stammtisch|datum|date|evening|night|am|vom|on")
NOT_ON_A_DAY = Words("stand|bis|seit|ab|until|since|asof|erstellt|gegr|gegrundet|est|ev|exportiert")


def _with_digits(text: str) -> str:
    return re.sub("|".join(ORDINALS), lambda found: ORDINALS[found[0]], fold(text))


def number_in(heading: str) -> int:
    return int(re.findall(r"\d+", _with_digits(heading))[0])


def heading_of(text: str) -> Heading:
    return _heading_of(text[:200]) if text else Heading.NONE


@lru_cache(maxsize=4096)
def _heading_of(text: str) -> Heading:
    for form in dict.fromkeys([text, re.sub(r"\(.*\)|\[.*\]", "", text)]):
        word = _with_digits(form)
        if word in SUMS:
            return Heading.SUM
        for heading, words in HEADINGS.items():
            if word in words:
                return heading
    if text == "#":
        return Heading.NUMBER
    if SUMS.found_in(text) and LOSING.found_in(text):
        return Heading.SUM
    is_figure = any(words.found_in(text) for words in (MONEY, STATISTICS, NO_NAMES, SUMS))
    return Heading.STATISTIC if is_figure or not fold(text).strip("ø") else Heading.UNKNOWN


def player_in(heading: str) -> str:
    """Whom a heading such as "Anna" or "Anna verloren" may name, or nothing."""
    name = " ".join(word for word in heading.split() if word not in LOSING).rstrip(" -–:")
    is_name = heading_of(name) is Heading.UNKNOWN and len(name.split()) < 5 and ":" not in name
    return name if is_name and any(map(str.isalpha, name)) and not looks_like_date(name) else ""
