"""What the rows and columns of a file mean. What is neither said nor known is asked."""

import datetime
from typing import Annotated, Any, Literal

import msgspec
from django.db.models import TextChoices
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from clubs.base.refusals import Invalid


class Layout(TextChoices):
    GAMES = "games", _("Games: each row names a loser")
    GRID = "grid", _("Games: a column for each player")
    PLAYERS = "players", _("Games: a row for each player")
    DEBTS = "debts", _("Opening balances")
    IGNORE = "ignore", _("Leave out")


class Column(TextChoices):
    IGNORE = "ignore", _("Leave out")
    DATE = "date", _("Date")
    TIME = "time", _("Time of day")
    LOSER = "loser", _("Loser")
    LOSERS = "losers", _("The losers of several games")
    PLAYERS = "players", _("Players")
    SEAT = "seat", _("One of the players")
    GUESTS = "guests", _("Guests")
    ABSENT = "absent", _("Who was absent")
    PLAYER = "player", pgettext_lazy("the meaning of a column", "Player")
    FIRST_HALF = "first_half", _("First half")
    SECOND_HALF = "second_half", _("Second half")
    LATER_HALF = "later_half", _("A later half")
    FINAL = "final", _("Final")
    LOST = "lost", _("Games lost")
    GAME = "game", _("Number of the game or table")
    PRESENT = "present", _("Present or not")
    SUM = "sum", _("All games of the evening")
    VENUE = "venue", _("Venue")
    FORMAT = "format", _("Game format")
    PLAY = "play", _("Play by play")
    NAME = "name", _("Name")
    FAMILY_NAME = "family_name", _("Family name")
    CREDITOR = "creditor", _("Creditor")
    AMOUNT = "amount", _("Amount owed")
    CREDIT = "credit", _("Amount in hand")
    PAID = "paid", _("Paid, or the kind of booking")
    OPEN = "open", _("Still owed after paying")
    UNIT = "unit", _("Unit")


class Mark(TextChoices):
    """What a cell means that holds neither a number nor a name."""

    LOST = "lost", _("Lost a game")
    PLAYED = "played", _("Played along")
    ABSENT = "absent", _("Was not there")
    ABOVE = "above", _("The same players as above")
    EVERYONE = "everyone", _("Everyone played")
    PAID = "paid", _("Paid already")
    UNPAID = "unpaid", _("Not paid")
    AMOUNT = "amount", _("An amount that was paid")


class Numbers(TextChoices):
    COUNTS = "counts", _("Each row counts by itself")
    RUNNING_TOTALS = "running_totals", _("Running totals")
    OTHER = "other", _("Something else: leave the sheet out")


class Start(TextChoices):
    """What running totals stood at before their first row."""

    ZERO = "zero", _("At zero")
    EARLIER_GAMES = "earlier_games", _("They count on from all earlier games")
    THIS_YEAR = "this_year", _("They count on from that year's earlier games")
    SHEET_BEFORE = "sheet_before", _("They count on from the sheet before")


class Overlap(TextChoices):
    """What becomes of a date or a debt that the club has already."""

    KEEP = "keep", _("Keep what the club has")
    REPLACE = "replace", _("Replace the earlier import")
    ADD = "add", _("Add what is new")
    ADD_ALL = "add_all", _("Add all, even what looks the same")


class DateOrder(TextChoices):
    DAY_FIRST = "day_first", _("The day first")
    MONTH_FIRST = "month_first", _("The month first")


class Unit(TextChoices):
    EURO = "euro", _("Euros")
    DRINK = "drink", _("Drinks")


class RowKind(TextChoices):
    DATA = "data", pgettext_lazy("a row of a sheet", "Counts")
    SUM = "sum", pgettext_lazy("a row of a sheet", "Sum")
    CARRIED = "carried", _("Carried over from before")
    IGNORE = "ignore", _("Leave out")


def _columns(names: str) -> list[Column]:
    return [Column(name) for name in f"ignore date {names}".split()]


COLUMNS: dict[Layout, list[Column]] = {
    Layout.GAMES: _columns(
        "loser losers players seat guests absent player lost first_half second_half later_half "
        "final venue time format play"
    ),
    Layout.GRID: _columns("player sum venue time"),
    Layout.PLAYERS: _columns("name family_name lost game present absent sum venue time"),
    Layout.DEBTS: _columns("name family_name creditor amount credit paid open unit"),
    Layout.IGNORE: [],
}
OF_COUNTS = [Mark.LOST, Mark.PLAYED, Mark.ABSENT]
OF_TICKS = [Mark.PLAYED, Mark.ABSENT]
OF_LISTS = [Mark.ABOVE, Mark.EVERYONE]
OF_PAYING = [Mark.PAID, Mark.UNPAID, Mark.AMOUNT]

Line = Annotated[int, msgspec.Meta(ge=0)]
Name = Annotated[str, msgspec.Meta(min_length=1, max_length=60)]


class SheetMapping(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Columns go by their letters and rows by their lines; with `names_down`, the other way."""

    layout: Layout | None = None
    # The line of the headings, or 0 if there are none.
    header: Line | None = None
    last_line: Line | None = None
    # Where the dates run across: the letter of the column of names.
    names_down: Annotated[str, msgspec.Meta(pattern=r"^[A-Z]{0,3}\Z")] | None = None
    columns: dict[str, Column] = {}
    # Whose column it is.
    players: dict[str, Name] = {}
    # What a bare number in a column of amounts is.
    units: dict[str, Name] = {}
    rows: dict[str, RowKind] = {}
    marks: dict[str, Mark] = {}
    everyone: Annotated[list[Name], msgspec.Meta(max_length=100)] | None = None
    numbers: Numbers | None = None
    start: Start | None = None
    # The year of the first date that is written without one.
    year: Annotated[int, msgspec.Meta(ge=1950, le=2099)] | None = None
    # The day of a sheet without a column of dates.
    date: datetime.date | None = None


class Mapping(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    encoding: Annotated[str, msgspec.Meta(max_length=30)] = ""
    date_order: Literal["", "day_first", "month_first"] = ""
    # Whom a spelling means.
    names: dict[str, str] = {}
    # By name. A text file's only sheet is "".
    sheets: dict[str, SheetMapping] = {}
    # By ISO date, and by the key that a question gives a debt.
    dates: dict[str, Overlap] = {}
    balances: dict[str, Overlap] = {}

    def as_json(self) -> Any:
        return msgspec.to_builtins(self)


def read_mapping(text: str | bytes) -> Mapping:
    try:
        return msgspec.json.decode(text, type=Mapping)
    except (msgspec.DecodeError, UnicodeError) as error:
        detail = gettext("The mapping cannot be read: %(reason)s") % {"reason": str(error)[:200]}
        raise Invalid("invalid", detail, "mapping") from None
