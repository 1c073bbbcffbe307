"""The club's front page."""

from typing import Any

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from clubs.ui.visits import Visit, club_page
from leagues.money.models import CENT
from leagues.money.services.reported_payments import cents_waiting
from leagues.money.services.units import format_amount, format_amounts, unit_names
from leagues.seasons.pages.evenings import games_with_losers
from schocken_site.home.services import overview


@require_safe
@club_page()
def home(visit: Visit) -> HttpResponse:
    found, units = overview(visit.club, visit.player), unit_names(visit.club.pk)
    context: dict[str, Any] = {"section": "home", "overview": found, "up_to_date": found.up_to_date}
    if tab := found.tab:
        cents = tab.owes.get(CENT)
        context["tab"] = {
            "euros": cents and format_amount(cents, CENT),
            "others": format_amounts({**tab.owes, CENT: 0}, units),
            "overdue": tab.overdue and format_amount(tab.overdue, CENT),
            "is_owed": format_amounts(tab.is_owed, units),
        }
        context["reported"] = cents_waiting(visit.player) if visit.player and tab.kitty > 0 else 0
    if own := found.season.own:
        context["row"] = {"standing": own, "places": abs(own.move or 0)}
    if last := found.last_evening:
        context["cost"] = last.cost and format_amounts(last.cost.pays, units)
        context["playing_on"] = found.games_tonight and not last.is_closed
        context["games"] = games_with_losers(visit.club, last.date)
    return visit.render("home/home.html", context)
