"""Common customs, from which a treasurer may start a tariff."""

from copy import copy
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from clubs.models import Club
from leagues.money.models import CENT, DRINK, Price
from leagues.money.services.tariffs import Terms, terms_on


class TariffTemplate(NamedTuple):
    name: StrOrPromise
    prices: list[dict[str, Any]]
    pot_won_by: dict[str, Any] | None = None


def _round(event: str, **more: Any) -> dict[str, Any]:
    return {"event": event, "amount": 1, "unit": DRINK, "to": "players", **more}


def _cents(event: str, amount: int, to: str = "kitty", **more: Any) -> dict[str, Any]:
    return {"event": event, "amount": amount, "unit": CENT, "to": to, **more}


TEMPLATES = {
    "drinks": TariffTemplate(_("The loser buys a round"), [_round("lost_game")]),
    "kitty": TariffTemplate(
        _("Lost halves and games go to the kitty"),
        [_cents("lost_half", 50), _cents("lost_game", 100), _cents("hand", 20, hand="221")],
    ),
    "finalists": TariffTemplate(
        _("Both finalists pay, the loser more"),
        [_cents("finals", 50), _cents("lost_final", 50), _cents("durchmarsch", 200)],
    ),
    "first-throw": TariffTemplate(
        _("A round for three ones in one throw"),
        [_round("lost_game"), _round("hands", hand="111", filters={"throws": 1})],
    ),
    "all-pay": TariffTemplate(
        _("All others pay for three ones"),
        [_cents("lost_game", 100), _cents("schock_aus", 50, payers="table")],
    ),
    "pot": TariffTemplate(
        _("A pot for three ones in one throw"),
        [_round("lost_game"), _cents("evenings", 50, "pot"), _cents("schock_aus", 50, "pot")],
        {"event": "hands", "hand": "111", "throws": 1},
    ),
}


def starting_terms(club: Club, template: str | None) -> Terms:
    """Return today's terms for the editor. A template replaces their prices and pot."""
    today = terms_on(club.pk, club.today())
    if not (chosen := TEMPLATES.get(template or "")):
        return today
    tariff = copy(today.tariff)
    tariff.pot_won_by = chosen.pot_won_by
    return Terms(tariff, [Price(**price) for price in chosen.prices])
