"""Adding entrants: a typed or pasted list with its preview, and taking a list back."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from clubs.models import Player
from clubs.sheets.name_lists import EntryMapping
from clubs.sheets.name_previews import MappingField, preview_of
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, id_in, refusals_as_messages, refusals_on
from leagues.tournaments.models import MOST_ENTRANTS, Tournament
from leagues.tournaments.pages.decorators import back_to, show, tournament_page
from leagues.tournaments.services import entering, entry_lists


class AddingForm(forms.Form):
    names = forms.CharField(
        label=_("Names"),
        help_text=_("One a line, typed or pasted. A team follows the name: Anna Berg; Die Becher"),
        widget=forms.Textarea({"rows": 6, "autocapitalize": "words"}),
        required=False,
        strip=False,
    )
    players = forms.ModelMultipleChoiceField(
        Player.objects.none(),
        label=_("From the club"),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    here = forms.BooleanField(label=_("They are here: check them in"), required=False)
    mapping = MappingField(required=False)

    def __init__(self, sent: Any, players: QuerySet[Player], *, here: bool) -> None:
        super().__init__(sent, initial={"here": here})
        self.fields["players"].queryset = players  # type: ignore[attr-defined]

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.errors and not (given["names"].strip() or given["players"]):
            self.add_error("names", _("Give at least one name."))


@require_http_methods(["GET", "HEAD", "POST"])
@tournament_page()
def add(visit: Visit, tournament: Tournament) -> HttpResponse:
    sent = visit.request.POST
    if "take_back" in sent:
        with refusals_as_messages(visit.request):
            entry_lists.take_back_list(visit.user, tournament, id_in(sent["take_back"]))
            messages.success(visit.request, gettext("The list was taken back."))
        return back_to("entrants", tournament)
    players = visit.club.players.filter(active=True, guest=False, merged_into=None)
    others = players.exclude(pk__in=tournament.entrants.values("player"))
    has_begun = tournament.entrants.filter(checked_in=True).exists()
    form = AddingForm(post_data(visit.request), others, here=has_begun)
    context = {"form": form, "most": MOST_ENTRANTS, "lists": entry_lists.lists_of(tournament)}
    if form.is_valid():
        with refusals_on(form):
            given = form.cleaned_data
            text, mapping = given["names"], given["mapping"]
            pasted = entry_lists.preview_list(visit.user, tournament, text, mapping)
            context |= preview_of(pasted)
            context["count"] = not pasted.questions and len(pasted.entries) + len(given["players"])
            # One plain name, such as a latecomer's at the desk, needs no second look.
            is_plain = len(pasted.rows) < 2 and not sent.get("mapping")
            if not pasted.questions and ("store" in sent or is_plain):
                count = _enter(visit, tournament, **given)
                told = ngettext("%(count)d entrant added.", "%(count)d entrants added.", count)
                messages.success(visit.request, told % {"count": count})
                return back_to("entrants", tournament)
    return show(visit, tournament, "add_entrants", context, 400 if form.errors else 200)


def _enter(
    visit: Visit,
    tournament: Tournament,
    names: str,
    players: list[Player],
    mapping: EntryMapping,
    *,
    here: bool,
) -> int:
    added = [entering.enter(visit.user, tournament, player=one, checked_in=here) for one in players]
    if names.strip():
        added += entry_lists.enter_list(visit.user, tournament, names, mapping, checked_in=here)
    return len(added)
