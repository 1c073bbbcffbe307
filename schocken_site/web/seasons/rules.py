"""The club's rules on one sheet: hands, house rules, and what things cost."""

from itertools import groupby
from typing import Any

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from games.rule_words import rules_table
from games.rules.hands import RankedHand, table_of_hands
from games.rules.house_rules import HouseRules
from games.rules.names import hand_name
from games.services import rules_of
from leagues.money.services.tariffs import terms_on
from leagues.money.services.units import unit_names
from schocken_site.web.decorators import Visit, club_page
from schocken_site.web.table.fines import catalogue


def ladder(rules: HouseRules, hand_names: str) -> list[dict[str, Any]]:
    """Best first. Neighbours of one name and worth share a rung."""

    def rung(hand: RankedHand) -> tuple[str, object]:
        return hand_name(hand.dice, hand.kind, rules, hand_names), hand.mats

    rungs = [
        (key, [hand.dice for hand in run]) for key, run in groupby(table_of_hands(rules), rung)
    ]
    return [
        {"name": name, "mats": mats, "best": dice[0], "worst": dice[-1] if dice[1:] else None}
        for (name, mats), dice in rungs
    ]


@require_safe
@club_page()
def rules(visit: Visit) -> HttpResponse:
    club = visit.club
    house_rules, units = rules_of(club), unit_names(club.pk)
    context = {
        "section": "home",
        "ladder": ladder(house_rules, club.hand_names),
        "house_rules": rules_table(house_rules, club.hand_names),
        "terms": terms_on(club.pk, club.today()),
        "units": units,
        "fines": catalogue(club.pk, units),
    }
    return visit.render("web/seasons/rules.html", context)
