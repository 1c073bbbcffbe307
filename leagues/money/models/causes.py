"""Why something is owed: an event that has a price, a fee, or a voucher."""

from django.db import models
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from leagues.events.base import Facts
from leagues.events.lines import Line
from leagues.events.vocabulary import EVENTS


class Cause(models.TextChoices):
    """Any other event that has a price is a cause too, under its own key."""

    LOST_GAME = "lost_game", _("Lost game")
    LOST_HALF = "lost_half", _("Lost half")
    LOST_FINAL = "lost_final", _("Lost final")
    DURCHMARSCH = "durchmarsch", _("Durchmarsch")
    MAT = "mat", _("Mat taken")
    SCHOCK_AUS = "schock_aus", _("Schock aus")
    HAND = "hand", _("Named hand")
    POT = "pot", _("Pot won")
    FINE = "fine", _("Fine")
    GUEST_FEE = "guest_fee", _("Guest fee")
    GUEST_CAP = "guest_cap", _("Above the limit for guests")
    ABSENCE = "absence", _("Absence")
    DUES = "dues", _("Monthly dues")
    PAYMENT = "payment", _("Payment")
    ROUND = "round", _("Bought the round")
    CONVERSION = "conversion", _("Conversion to money")
    OPENING = "opening", _("Opening balance")
    EXPENSE = "expense", _("Expense")
    INCOME = "income", _("Income")
    TRANSFER = "transfer", _("Transfer between box and bank")
    LEVY = "levy", _("Levy")
    SPLIT = "split", _("Split bill")
    FORGIVEN = "forgiven", _("Debt forgiven")
    BUY_IN = "buy_in", _("Buy-in")
    LEAVERS_SHARE = "leavers_share", _("Leaver's share")
    BOX_COUNT = "box_count", _("Cash box counted")


# Prices and the ledger have names of their own for these events.
EVENT_OF: dict[str, str] = {
    Cause.LOST_GAME: "games_lost",
    Cause.LOST_HALF: "halves_lost",
    Cause.LOST_FINAL: "finals_lost",
    Cause.DURCHMARSCH: "durchmarsch",
    Cause.MAT: "mats",
    Cause.SCHOCK_AUS: "schock_aus",
    Cause.HAND: "hands",
}
CAUSE_OF = {event: str(cause) for cause, event in EVENT_OF.items()}
PRICED_EVENTS = {key: event.label for key, event in EVENTS.items() if not event.is_a_share}


def cause_of(line: Line) -> str:
    if line.event == "hands" and not line.filters.hand:
        return line.event
    return CAUSE_OF.get(line.event, line.event)


def line_of(cause: str, filters: Facts) -> Line:
    return Line(EVENT_OF.get(cause, cause), filters)


def price_events() -> list[tuple[str, StrOrPromise]]:
    return list((PRICED_EVENTS | {str(one): Cause(one).label for one in EVENT_OF}).items())


def causes() -> list[tuple[str, StrOrPromise]]:
    """Return all causes in the order of the cash report, which begins with those of play."""
    named = {str(cause): Cause(cause).label for cause in EVENT_OF}
    events = {cause_of(Line(key)): label for key, label in PRICED_EVENTS.items()}
    return list((named | events | dict(Cause.choices)).items())


CAUSES = dict(causes())
VOUCHER_CAUSES = (
    *(Cause.PAYMENT, Cause.ROUND, Cause.CONVERSION, Cause.OPENING),
    *(Cause.EXPENSE, Cause.INCOME, Cause.TRANSFER, Cause.BOX_COUNT),
    *(Cause.LEVY, Cause.SPLIT, Cause.FORGIVEN, Cause.BUY_IN, Cause.LEAVERS_SHARE),
)
EVENING_CAUSES = tuple(cause for cause in CAUSES if cause not in (*VOUCHER_CAUSES, Cause.DUES))
