"""The headings and marks that docs/club/importing.md lists. Any other is asked about."""

import re

from clubs.sheets import marks
from clubs.sheets.dates import MONTHS, WEEKDAYS
from clubs.sheets.headings import NUMBERING, REMARKS, Headings, WordList, words_of
from clubs.sheets.rows import is_blank
from leagues.transfer.reading.mapping import Column, Layout

_DATE = "Datum, Date, Abend, Spieltag, Tag, Termin, Stichtag"
_GAME = "Spiel, Game, Spiel-Nr, Runde, Round, Tisch, Table"
_ASIDE = f"{NUMBERING}, {REMARKS}, Wochentag, Weekday"
_SUM = "Summe, Gesamt, Insgesamt, Gesamtsumme, Zwischensumme, Sum, Total, Subtotal, Σ, ∑"
_PAID = "Bezahlt, Gezahlt, Eingezahlt, Einzahlung, Einzahlungen, Zahlung, Zahlungen, Paid, Payments"
_CREDIT = "Guthaben, Credit"
_OWED = "Schulden, Schuldet, Owes, Debt"
_NAME = "Name, Vorname, First name, Spieler, Player, Mitglied, Member"
_FAMILY_NAME = "Nachname, Familienname, Last name, Surname"
_OF_AN_EVENING = {
    Column.DATE: _DATE,
    Column.TIME: "Uhrzeit, Time",
    Column.VENUE: "Ort, Lokal, Kneipe, Venue",
}
HEADINGS = {
    Layout.GAMES: Headings(
        {
            **_OF_AN_EVENING,
            Column.LOSER: "Verlierer, Verloren, Loser",
            Column.PLAYERS: "Spieler, Mitspieler, Teilnehmer, Players",
            Column.SEAT: "Spieler N, Mitspieler N, Player N",
            Column.GUESTS: "Gäste, Guests",
            Column.LOST: "Anzahl, Count, Losses",
            Column.FIRST_HALF: "1. Hälfte, Hälfte 1, Erste Hälfte, HZ 1, First half, Half 1",
            Column.SECOND_HALF: "2. Hälfte, Hälfte 2, Zweite Hälfte, HZ 2, Second half, Half 2",
            Column.LATER_HALF: "N. Hälfte, Hälfte N, HZ N, Half N",
            Column.FINAL: "Finale, Final",
            Column.FORMAT: "Spielmodus, Game format",
            Column.PLAY: "Spielverlauf, Play by play",
            Column.IGNORE: f"{_ASIDE}, {_GAME}",
        }
    ),
    Layout.GRID: Headings(
        {**_OF_AN_EVENING, Column.SUM: _SUM, Column.IGNORE: f"{_ASIDE}, {_GAME}"}
    ),
    Layout.PLAYERS: Headings(
        {
            **_OF_AN_EVENING,
            Column.NAME: _NAME,
            Column.FAMILY_NAME: _FAMILY_NAME,
            Column.LOST: "Verloren, Verlierer, Niederlagen, Lost, Losses, Loser",
            Column.GAME: _GAME,
            Column.PRESENT: "Anwesend, Present",
            Column.IGNORE: _ASIDE,
        }
    ),
    Layout.DEBTS: Headings(
        {
            Column.DATE: _DATE,
            Column.NAME: f"{_NAME}, Schuldner, Debtor, Von, From",
            Column.FAMILY_NAME: _FAMILY_NAME,
            Column.CREDITOR: "Gläubiger, Creditor, An, To",
            Column.AMOUNT: f"Betrag, Amount, Menge, {_OWED}, Euro, Getränke, Drinks",
            Column.CREDIT: _CREDIT,
            Column.PAID: _PAID,
            Column.OPEN: "Offen, Rest, Outstanding",
            Column.UNIT: "Einheit, Unit",
            Column.IGNORE: _ASIDE,
        }
    ),
}
FIRST_NAMES = WordList("Vorname, First name")
GAME_NUMBERS, ASIDES, REMARK_COLUMNS = WordList(_GAME), WordList(_ASIDE), WordList(REMARKS)
SUMS = WordList(_SUM)
CARRIED = WordList("Übertrag, Vortrag, Carried")
# A title of these, months and weekdays says which evening or year follows, and nothing else.
OF_THE_CALENDAR = WordList(f"{_DATE}, Schockabend, am, vom, Saison, Season, Jahr, Year, Quartal")

OWED, PAID_OR_CREDIT = WordList(_OWED), WordList(f"{_PAID}, {_CREDIT}")
EUROS, CENTS = WordList("€, Euro, Euros, EUR"), WordList("Cent, Cents, ct")
DRINKS = WordList("Getränk, Getränke, Bier, Biere, Drink, Drinks, Beer, Beers")
IN_EUROS = WordList("Betrag, Amount")
KITTY = WordList("Kasse, Clubkasse, Vereinskasse, Kitty")

LOST = WordList("V, L, verloren, lost")
PLAYED = WordList("W, gewonnen, won")
EVERYONE = WordList("alle, all, everyone")
DITTO = WordList('dito, ditto, dto., s. o., wie oben, ", „, “, ”, 〃, -"-')
YES, NO, PAID, ABSENT = marks.YES, marks.NO, marks.PAID, marks.ABSENT


def mark_of(cell: str) -> str:
    """Return the cell as a key of a mapping's `marks`."""
    return "-" if cell and is_blank(cell) else cell.lower()


def is_mark(cell: str) -> bool:
    return any(cell in words for words in (LOST, PLAYED, ABSENT, YES, NO))


def is_remark(cell: str, heading: str) -> bool:
    """Among numbering, "storno" and "Finale" are remarks, while "3a" and "Spiel 3" are not."""
    if heading in REMARK_COLUMNS:
        return not is_blank(cell)
    words = re.findall(r"[^\W\d_]{2,}", cell[:200])
    return any(
        not (word in ASIDES or word in GAME_NUMBERS or is_of_the_calendar(word)) for word in words
    )


def is_error(cell: str) -> bool:
    return bool(re.fullmatch(r"#[A-ZÄÖÜ/][A-ZÄÖÜ/0]+[!?]?|(?:Err|Fehler):\d+|#{3,}", cell))


def is_of_the_calendar(title: str) -> bool:
    """Tell "Abend am 9.1.2026" and "Saison 2026" from "Stand 9.1.2026" and "Seit 1998"."""
    words = (word.lower() for word in words_of(title) if not word.isdigit())
    return all(word in OF_THE_CALENDAR or word in MONTHS or word in WEEKDAYS for word in words)


def subject_of(title: str) -> list[str]:
    """Return what a title or a sheet's name says besides a date or a number."""
    if re.fullmatch(r"(?:Tabelle|Blatt|Sheet) ?\d*", title, re.IGNORECASE):
        return []  # The spreadsheet program has named it.
    return [word for word in re.findall(r"[^\W\d_]+", title[:200]) if not is_of_the_calendar(word)]


def meaning_of(heading: str, layout: Layout) -> Column | None:
    """Among debts, a heading may name its unit too, as in "Schulden (€)"."""
    meaning = HEADINGS[layout].meaning_of(heading)
    if meaning is None and layout == Layout.DEBTS:
        words = (word for word in words_of(heading) if word != "in" and not unit_in(word))
        return HEADINGS[layout].meaning_of(" ".join(words))
    return meaning


def unit_in(heading: str) -> str:
    units = {"euro": EUROS, "cent": CENTS, "drink": DRINKS}
    return next((unit for unit, words in units.items() if words.found_in(heading)), "")
