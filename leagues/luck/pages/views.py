"""The two pages of their own. What odds add to other pages is in templatetags/luck.py."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from clubs.ui.visits import Visit, club_page
from games.rules.house_rules import rolls_again
from games.services import rules_of
from leagues.luck.pages.advice import advice_at
from leagues.luck.pages.position import PositionForm
from leagues.luck.services.seasons import luck_of
from leagues.luck.services.visibility import require_odds
from leagues.seasons.pages.choice import choose


@require_safe
@club_page()
def season(visit: Visit) -> HttpResponse:
    choice = choose(visit.request, visit.club)
    luck = luck_of(visit.club, choice.season)
    # The part below the heading says for itself when it is stale.
    context = {"section": "season", "tab": "luck", "choice": choice, "up_to_date": True}
    return visit.render("luck/season.html", {**context, "luck": luck})


@require_safe
@club_page()
def should_i_stand(visit: Visit) -> HttpResponse:
    require_odds(visit.club)
    rules, query = rules_of(visit.club), visit.request.GET
    form = PositionForm(rules, query if "dice" in query and rolls_again(rules) else None)
    context = {
        "section": "home",
        "form": form,
        "has_choices": rolls_again(rules),
        "advice": advice_at(form.state) if form.is_valid() else None,
    }
    return visit.render("luck/stand.html", context, 400 if form.errors else 200)
