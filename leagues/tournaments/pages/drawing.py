"""The desk's hand in a session: its draw, a tie at the cut, its seats and its clock."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST

from clubs.alphabet import alphabetical
from clubs.base.refusals import Refused
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, refusals_as_messages, refusals_on
from leagues.tournaments.models import Session, Tournament
from leagues.tournaments.pages.decorators import back_to, show, tournament_page
from leagues.tournaments.services import clock, draws
from leagues.tournaments.services.entrants import names_of
from leagues.tournaments.stages import MOST_MINUTES


@require_POST
@tournament_page()
def draw(visit: Visit, tournament: Tournament) -> HttpResponse:
    with refusals_as_messages(visit.request):
        draws.draw(visit.user, tournament)
    return back_to("desk", tournament)


class TieForm(forms.Form):
    chosen = forms.TypedMultipleChoiceField(
        label=_("Who goes on?"), coerce=UUID, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, sent: Any, tied: list[tuple[UUID, str]], places: int) -> None:
        super().__init__(sent)
        self.places = places
        self.fields["chosen"].choices = tied  # type: ignore[attr-defined]

    def clean_chosen(self) -> list[UUID]:
        chosen = list(dict.fromkeys(self.cleaned_data["chosen"]))
        if len(chosen) != self.places:
            raise forms.ValidationError(_("Tick exactly %(places)d.") % {"places": self.places})
        return chosen


@require_http_methods(["GET", "HEAD", "POST"])
@tournament_page()
def break_tie(visit: Visit, tournament: Tournament) -> HttpResponse:
    upcoming = None
    with refusals_as_messages(visit.request):
        upcoming = draws.next_draw(tournament)
    if upcoming is None or not upcoming.tied:
        return back_to("desk", tournament)
    names = names_of(tournament)
    tied = sorted(((id, names[id]) for id in upcoming.tied), key=lambda one: alphabetical(one[1]))
    form = TieForm(post_data(visit.request), tied, upcoming.places)
    if form.is_valid():
        with refusals_on(form):
            players = [*upcoming.players, *form.cleaned_data["chosen"]]
            draws.draw(visit.user, tournament, players=players)
            return back_to("desk", tournament)
    context = {"form": form, "upcoming": upcoming, "sure": [names[id] for id in upcoming.players]}
    return show(visit, tournament, "tie", context, 400 if form.errors else 200)


@require_POST
@tournament_page()
def take_back(visit: Visit, tournament: Tournament, session: UUID) -> HttpResponse:
    with refusals_as_messages(visit.request):
        draws.take_back(visit.user, get_object_or_404(tournament.sessions, pk=session))
        messages.success(visit.request, _("The draw is taken back. Its cards open nothing now."))
    return back_to("desk", tournament)


class SwapForm(forms.Form):
    one = forms.TypedChoiceField(label=_("This player"), coerce=UUID)
    other = forms.TypedChoiceField(label=_("Changes seats with"), coerce=UUID)

    def __init__(self, sent: Any, session: Session, names: dict[UUID, str]) -> None:
        super().__init__(sent)
        label = _("%(name)s, table %(number)s")
        seats = [
            (player, label % {"name": names[UUID(player)], "number": table.number})
            for table in session.tables.all()
            for player in table.players
        ]
        seats.sort(key=lambda seat: alphabetical(seat[1]))
        for field in self.fields.values():
            field.choices = [("", ""), *seats]  # type: ignore[attr-defined]


@require_http_methods(["GET", "HEAD", "POST"])
@tournament_page()
def swap(visit: Visit, tournament: Tournament, session: UUID) -> HttpResponse:
    found = get_object_or_404(tournament.sessions, pk=session)
    form = SwapForm(post_data(visit.request), found, names_of(tournament))
    if form.is_valid():
        with refusals_on(form):
            draws.swap(visit.user, found, **form.cleaned_data)
            told = _("The seats are swapped. The printed cards still work, but show the old seats.")
            messages.success(visit.request, told)
            return back_to("desk", tournament)
    return show(visit, tournament, "swap", {"form": form}, 400 if form.errors else 200)


@require_POST
@tournament_page()
def set_clock(visit: Visit, tournament: Tournament, session: UUID) -> HttpResponse:
    found = get_object_or_404(tournament.sessions, pk=session)
    field = forms.IntegerField(min_value=0, max_value=MOST_MINUTES)
    # Not in one transaction: calling time locks games, which must not follow the club's lock.
    try:
        clock.start_clock(visit.user, found, field.clean(visit.request.POST.get("minutes")))
    except forms.ValidationError as error:
        messages.error(visit.request, error.messages[0])
    except Refused as refusal:
        messages.error(visit.request, refusal.detail)
    return back_to("desk", tournament)
