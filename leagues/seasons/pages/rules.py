"""The club's statute on one sheet, and the form on which an owner chooses the house rules."""

from itertools import groupby
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe

from clubs.models import Club, Role
from clubs.ui.visits import Visit, club_page, refusals_on
from games.forms import EveryRuleForm
from games.rule_words import rules_table, values_of
from games.rules.hands import RankedHand, table_of_hands
from games.rules.house_rules import PRESETS, HouseRules, counts_mats, ranks_hands, rolls_again
from games.rules.names import hand_name
from games.services import rules_of, save_club
from leagues.seasons.models import Season
from leagues.seasons.services.tables import explain_scoring

# Clubs differ most in these, so the form folds the others away.
FIRST_RULES = ("format", "mats", "sixes", "one_throw_only", "tie_break")
PRESET_WORDS = {
    "classic": gettext_lazy("A straight counts only in one throw."),
    "championship": gettext_lazy("Generals too count only in one throw; 666 gives two 1s."),
    "jule": gettext_lazy("421 is the Jule and worth 7 mats; 666 gives two 1s."),
}


def ladder(rules: HouseRules, hand_names: str) -> list[dict[str, Any]]:
    """List the hands, best first. Neighbours of one name and worth share a rung."""

    def rung(hand: RankedHand) -> tuple[str, object]:
        return hand_name(hand.dice, hand.kind, rules, hand_names), hand.mats

    rungs = [
        (key, [hand.dice for hand in run]) for key, run in groupby(table_of_hands(rules), rung)
    ]
    return [
        {"name": name, "mats": mats, "best": dice[0], "worst": dice[-1] if dice[1:] else None}
        for (name, mats), dice in rungs
    ]


def _seasons_in_force(club: Club) -> list[Season]:
    """Find the seasons that run today, or else the next to begin, or else the last."""
    seasons, today = club.seasons.defer("frozen"), club.today()
    running = list(seasons.filter(starts_on__lte=today, ends_on__gte=today))
    return running or list(seasons.filter(starts_on__gt=today).reverse()[:1] or seasons[:1])


@require_safe
@club_page()
def rules(visit: Visit) -> HttpResponse:
    club = visit.club
    house_rules = rules_of(club)
    context = {
        "section": "home",
        "counts_mats": counts_mats(house_rules),
        "rolls_again": rolls_again(house_rules),
        "ladder": ladder(house_rules, club.hand_names) if ranks_hands(house_rules) else [],
        "house_rules": rules_table(house_rules, club.hand_names),
        "scorings": [(season, explain_scoring(season)) for season in _seasons_in_force(club)],
    }
    return visit.render("seasons/rules.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@club_page(Role.OWNER)
def edit(visit: Visit) -> HttpResponse:
    request, club = visit.request, visit.club
    preset = PRESETS.get(request.GET.get("preset", ""))
    posted = request.POST if request.method == "POST" else None
    shown = preset or rules_of(club)
    form = EveryRuleForm(shown, club.hand_names, posted)
    if form.is_valid():
        with refusals_on(form):
            club.house_rules = form.house_rules()
            save_club(visit.user, club)
            messages.success(request, _("Saved. The new rules hold from the next game on."))
            return redirect("web:rules", club.pk)
    others = [field for field in form.visible_fields() if field.name not in FIRST_RULES]
    presets = values_of("preset")
    own = shown.overrides(PRESETS[shown.preset])
    context = {
        "section": "home",
        "form": form,
        "preset": preset,
        "based_on": shown.preset,
        "presets": [(key, name, PRESET_WORDS.get(key)) for key, name in presets.items()],
        "first": [form[key] for key in FIRST_RULES],
        "others": others,
        "own_among_others": sum(field.name in own for field in others),
        "others_have_errors": any(field.errors for field in others),
    }
    return visit.render("seasons/house_rules.html", context, 400 if form.errors else 200)
