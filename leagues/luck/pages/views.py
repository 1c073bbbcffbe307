"""The two pages of their own. What odds add to other pages is in templatetags/luck.py."""

import re

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_safe

from clubs.ui.visits import Visit, club_page
from games.rules.house_rules import rolls_again
from games.services import rules_of
from leagues.luck.pages.advice import advice_at
from leagues.luck.pages.position import PositionForm
from leagues.luck.services.seasons import luck_of
from leagues.luck.services.visibility import require_odds
from leagues.seasons.pages.choice import choose

# In games lost.
SHORTEST_SCALE = 3


@require_safe
@club_page()
def season(visit: Visit) -> HttpResponse:
    choice = choose(visit.request, visit.club)
    luck = luck_of(visit.club, choice.season)
    # The part below the heading says for itself when it is stale.
    context = {"section": "season", "tab": "luck", "choice": choice, "up_to_date": True}
    # A bar reaches its end for the greatest luck, but not for a trifle.
    longest = max([SHORTEST_SCALE, *(abs(each.luck) for each in luck.results)])
    bars = [(each, round(50 * abs(each.luck) / longest)) for each in luck.results]
    return visit.render("luck/season.html", {**context, "luck": luck, "bars": bars})


@require_safe
@club_page()
def should_i_stand(visit: Visit) -> HttpResponse:
    require_odds(visit.club)
    rules, query = rules_of(visit.club), visit.request.GET
    dice = query.get("dice", "")
    if not re.fullmatch("[1-6]{0,3}", dice):
        raise Http404
    form = PositionForm(rules, query if len(dice) == 3 and rolls_again(rules) else None)
    context = {
        "section": "home",
        "form": form,
        "has_choices": rolls_again(rules),
        "advice": advice_at(form.state) if form.is_valid() and not form.no_choice else None,
        # Tapping a die that lies takes it back. With three lying, a new one begins the next roll.
        "lying": [(face, dice[:place] + dice[place + 1 :]) for place, face in enumerate(dice)],
        "missing": range(3 - len(dice)),
        "offered": [(face, (dice if len(dice) < 3 else "") + face) for face in "123456"],
    }
    return visit.render("luck/stand.html", context, 400 if form.errors else 200)
