"""The club's online tables, and the ways to a new one and to practice."""

from uuid import UUID

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from clubs.base.features import require_switched_on
from clubs.base.refusals import Invalid
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, club_page, refusals_on
from games.models import Game
from leagues.online.models import OnlineTable
from leagues.online.pages.visitors import path_of, to_table
from leagues.online.services import practice, tables


class NewTableForm(forms.Form):
    counts = forms.BooleanField(
        label=gettext_lazy("The games count for standings and money"), required=False
    )
    open_cups = forms.BooleanField(label=gettext_lazy("Play with open cups"), required=False)


class PracticeForm(forms.Form):
    opponents = forms.IntegerField(min_value=1, max_value=len(practice.COMPUTERS))


@club_page()
def lobby(visit: Visit) -> HttpResponse:
    club, form = visit.club, NewTableForm(post_data(visit.request))
    require_switched_on(club, "online")
    if form.is_valid():
        cups = Game.Cups.OPEN if form.cleaned_data["open_cups"] else Game.Cups.COVERED
        table = OnlineTable(club=club, counts=form.cleaned_data["counts"], cups=cups)
        with refusals_on(form):
            return redirect(path_of(tables.open_table(visit.user, table)))
    shared = OnlineTable.objects.filter(club=club, is_practice=False)
    running = club.games.filter(status=Game.Status.PLAYING).exclude(virtual=[])
    context = {
        "form": form,
        "tables": shared.prefetch_related("chairs__player"),
        "games": running.exclude(id__in=shared.exclude(game=None).values("game")),
        "opponents": range(1, len(practice.COMPUTERS) + 1),
    }
    return visit.render("online/lobby.html", context)


@require_POST
@club_page()
def practise(visit: Visit) -> HttpResponse:
    form = PracticeForm(visit.request.POST)
    if not form.is_valid():
        raise Invalid("invalid", _("Choose one to five computer players."))
    return to_table(practice.start_practice(visit.user, visit.club, **form.cleaned_data))


@require_POST
@club_page()
def go_to_game(visit: Visit, game: UUID) -> HttpResponse:
    return redirect(path_of(tables.table_for_game(visit.user, visit.club, game)))
