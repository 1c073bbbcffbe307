"""What German and English headings and titles say."""

import re
from enum import Enum, auto
from functools import lru_cache

from clubs.sheets.dates import looks_like_date
from leagues.transfer.reading.proposing.topics import FILLERS, LOSING, MONEY, NO_NAMES, STATISTICS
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
OF_ANOTHER_SPAN = (
    r"\w*(?:abend|tag|monat|jahr|saison)e?s?|night|evening|day|month|year|season|letzte\w*|last"
    r"|nicht|not|halfte|halbzeit|hz|half|finale?|meiste\w*|most|\d+"
)
ORDINALS = {"erste": "1", "first": "1", "1st": "1", "zweite": "2", "second": "2", "2nd": "2"}
PATTERNS = {
    Heading.DATE: "(?:spiel|game)?(?:datum|date)(?:und|and)?(?:uhrzeit|zeit|time)?|stichtag|asof",
    # These head the dates only where no column says so outright: "Tag" may hold weekdays.
    Heading.DAY: "tag|spieltag|(?:spiel|schock)?abend|termin|treffen|wann|am|day|evening|night|when"
    "|timestamp|zeitstempel",
    Heading.LOSER: f"(?:spiel|runden|gesamt|game|werhat|hat|who)?(?:{LOSER})"
    "(?:in|name|hat|von|by|desspiels|spiel|runde|gesamt|game|round)?|(?:wer)?zahltrunde"
    "|runde(?:zahlt|gezahlt|gibt|gehtauf|von)|rundengeber|(?:who)?(?:buys|bought)round",
    Heading.LOSSES: "(?:anzahl|numberof)?(?:niederlagen?|losses|verluste?"
    "|verlorene?(?:spiele|runden)?"
    "|(?:spiele|runden|mal)verloren|(?:games|times)lost|lostgames)|wieoft(?:verloren)?|mal|times",
    Heading.NTH_GAME: rf"(?:{LOSER})?(?:(?:spiel|game|runde)\d\d?|\d\d?(?:spiel|game|runde))",
    Heading.PLAYERS: f"(?:andere|weitere|ubrige|alle|other|all)?(?:{PLAYER})(?:s|innen|in|namen?)?"
    "|teilnehmende|mitspielende|spielende|anwesende?|(?:werwar|mit)?dabei|others|andere|present"
    "|namen|names|(?:mit)?gespielt(?:haben)?|amtisch|besetzung|attendees"
    "|(?:who)?play(?:ed|ing)|there|lineup|attable|teilgenommen|anwesenheit|da",
    Heading.SEAT: rf"(?:{PLAYER}|name|gewinner|sieger|winner|p|sp)\d\d?|\d\d?(?:{PLAYER})",
    Heading.GUESTS: r"(?:gaste?|guests?)\d?",
    Heading.ABSENT: "abwesende?|fehlt|fehlende?|gefehlt|entschuldigt|nicht(?:da|dabei|anwesend)"
    "|fehlten?|ohne|absent|absentees|missing|away",
    Heading.HALF: rf"(?:{LOSER})?(?:der|of)?(?:\d\d?(?:{HALF})|(?:{HALF})\d\d?)(?:{LOSER})?",
    Heading.FINAL: f"(?:{LOSER})?(?:finale?|endspiel)(?:{LOSER})?",
    Heading.VENUE: "ort|spielort|lokal|kneipe|wo|venue|place|location|pub|where",
    Heading.FORMAT: "spielmodus|spielformat|gameformat",
    Heading.PLAY: "spielverlauf|playbyplay",
    Heading.GAMES: "(?:anzahl|gespielte)?spiele(?:gesamt|gespielt)?|gespielterunden"
    "|(?:number)?games(?:played)?|roundsplayed",
    Heading.COUNT: "anzahl|anz|count",
    Heading.NUMBER: "(?:lfd|spiel|game|runden?|tisch)?(?:nr|no|nummer|number|id)|spiel|game|runde"
    "|round|tisch|table|partie|durchgang|index|gruppe|group|match",
    Heading.RESULT: "ergebnis|result|ausgang|outcome|rolle|role|status",
    Heading.NAME: "name|mitglied(?:er)?|members?|person|wer|who|spitzname|nickname|attendee"
    "|(?:schock|knobel)(?:er|bruder|schwester|freund)|(?:club|vereins)mitglied|spielername",
    Heading.FIRST_NAME: "vorname|rufname|firstname|1name|givenname",
    Heading.FAMILY_NAME: "nachname|familienname|zuname|surname|lastname|familyname",
    Heading.DEBTOR: "schuldner(?:in)?|debtor|von|from",
    Heading.CREDITOR: "glaubiger(?:in)?|creditor|an|to|wem|bei|schuldetan|owesto|owedto|empfanger",
    Heading.AMOUNT: f"(?:betrag|amount|menge|quantity|wieviel|howmuch)(?:{UNITS})?|{UNITS}",
    Heading.DEBT: "(?:schulden?|schuldet|soll|forderung(?:en)?|zuzahlen|debts?|owes|owed|owing"
    f"|(?:amount|balance)?(?:due|owed|owing)|topay|deckel(?=in|euro)|tab)(?:{UNITS})?",
    Heading.OPEN: "(?:(?:noch)?offen|offene[rs]?(?:betrag|posten|schulden)|rest(?:betrag|schuld)?"
    f"|nochzuzahlen|ruckstand|aussenstande?|ausstehend|offene[rn]?deckel|(?:un|nicht)bezahlt"
    f"|(?:amount)?(?:open|outstanding|remaining|unpaid)|still(?:owed|owes|due|topay)|arrears"
    f"|lefttopay|outstanding(?:amount|balance))(?:{UNITS})?",
    Heading.PAID: "(?:davon|bereits|schon|amount)?(?:bezahlt|(?:ein|an)?gezahlt|beglichen|erledigt"
    f"|(?:ein|an)zahlung(?:en)?|ist|erhalten|uberwiesen|paid|settled|received)(?:am|on|{UNITS})?",
    Heading.CREDIT: f"(?:guthaben|credit)(?:{UNITS})?",
    Heading.BALANCE: "(?:anfangs|eroffnungs|start|opening)?"
    f"(?:saldo|balance|kontostand|bestand|ubertrag)(?:{UNITS})?",
    Heading.UNIT: "einheit|unit|wahrung|currency",
    Heading.ASIDE: "bemerkung(?:en)?|anmerkung(?:en)?|notiz(?:en)?|kommentare?|notes?|comments?"
    "|remarks?|info|sonstiges|uhrzeit|zeit|time|beginn|ende|dauer|wochentag|weekday|kw|woche|week"
    "|anlass|besonderes|besonderheiten|vorkommnisse|highlights?|hinweise?|occasion|weather"
    "|schreiber|schriftfuhrer|protokoll|wirt|ausrichter|scorer"
    "|monat|month|jahr|year|saison|season|wetter|gastgeber|host|beschreibung|description|grund"
    r"|telefon|handy|phone|e?mail|iban|plz|alter|mitglieds?(?:nr|nummer)|kontrolle|unnamed\d+",
}
# A heading that fits no pattern may hold a telling word, unless another word turns it around.
KEY_WORDS = {
    heading: (Words(words), Words(unless))
    for heading, words, unless in [
        (Heading.OPEN, r"offen|offene[rsn]?|ausstande?|outstanding|unpaid", "guthaben|credit"),
        (Heading.PAID, r"(?:be|ein|an)?gezahlt|bezahlt|paid", "von|by|nicht|not|out|fur|for"),
        (
            Heading.DEBT,
            r"\w*schulden|schuldet|owe[sd]|owing|debts?|charged",
            "to(?:the)?(?:member|player|them)s?|by(?:the)?(?:kitty|club|pot)|erlassen|getilgt",
        ),
        (Heading.DAY, r"\w*datum|date", r"geb\w*|\w*birth\w*|reminder|mahn\w*|eintritt\w*"),
        (Heading.LOSER, "(?:schock|knobel|wurfel)?verlierer|losers?", OF_ANOTHER_SPAN),
        (Heading.LOSSES, "verlorene?|niederlagen|lost|losses", OF_ANOTHER_SPAN),
        (Heading.GAMES, "ofgames|derspiele", "won|gewonnen\\w*"),
    ]
}
HEADINGS = {heading: Words(pattern) for heading, pattern in PATTERNS.items()}


def _with_digits(text: str) -> str:
    return re.sub("|".join(ORDINALS), lambda found: ORDINALS[found[0]], fold(text))


def number_in(heading: str) -> int:
    return int(re.findall(r"\d+", _with_digits(heading))[0])


def heading_of(text: str) -> Heading:
    return _heading_of(text[:200]) if text else Heading.NONE


@lru_cache(maxsize=4096)
def _heading_of(text: str) -> Heading:
    is_figure = any(words.found_in(text) for words in (MONEY, STATISTICS))
    if LOSING.found_in(text) and (is_figure or "%" in text):
        return _by_pattern(text) or Heading.STATISTIC
    plain = re.sub(r"\(.*\)|\[.*\]", "", text)
    if heading := _by_pattern(text) or _by_pattern(plain):
        return heading
    if SUMS.found_in(text) and LOSING.found_in(text):
        return Heading.SUM
    bare = " ".join(word for word in re.split(r"[\s_]+", plain) if word not in FILLERS)
    if heading := _by_pattern(bare) or _by_key_word(text):
        return heading
    is_figure = is_figure or NO_NAMES.found_in(text) or SUMS.found_in(text)
    return Heading.STATISTIC if is_figure or not fold(text).strip("ø") else Heading.UNKNOWN


def _by_pattern(text: str) -> Heading | None:
    word = "nr" if text == "#" else _with_digits(text)
    if word in SUMS:
        return Heading.SUM
    return next((heading for heading, words in HEADINGS.items() if word in words), None)


def _by_key_word(text: str) -> Heading | None:
    for heading, (words, unless) in KEY_WORDS.items():
        if words.found_in(text) and not unless.found_in(text):
            return heading
    return None


def player_in(heading: str) -> str:
    """Whom a heading such as "Anna" or "Anna verloren" may name, or nothing."""
    name = " ".join(word for word in heading.split() if word not in LOSING).rstrip(" -–:")
    is_name = (
        heading_of(name) is Heading.UNKNOWN and len(name.split()) < 5 and not {":", "="} & {*name}
    )
    return name if is_name and any(map(str.isalpha, name)) and not looks_like_date(name) else ""
