"""The entry list: typing and pasting names, checking in, withdrawing, and entering by a link."""

from functools import partial
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from clubs.auth.limits import Limit, address_of
from clubs.base.refusals import Invalid, Refused
from clubs.ui.forms import post_data
from clubs.ui.visits import (
    Visit,
    id_in,
    refusal_page,
    refusals_as_messages,
    refusals_on,
)
from leagues.tournaments.forms import EntrantForm
from leagues.tournaments.models import Entrant, Tournament
from leagues.tournaments.pages.decorators import back_to, show, tournament_page
from leagues.tournaments.services import entering, entrants, links
from leagues.tournaments.services.tables import Progress
from leagues.tournaments.spelling import fits

A_PAGE = 50
# From one address in a quarter of an hour. A whole pub may share one.
MOST_ENTRIES_BY_LINK = 60
# What each button of the entry list sets.
TICKS = {
    "here": ("checked_in", True),
    "away": ("checked_in", False),
    "paid": ("paid", True),
    "unpaid": ("paid", False),
}


class LeavingForm(forms.Form):
    """Asks the desk when a player leaves, since the table may play on paper or without a signal."""

    def __init__(self, sent: Any, entrant: Entrant, progress: Progress | None) -> None:
        super().__init__(sent)
        if progress is None:
            return
        table, most = progress.table, progress.most_games
        moments = [
            (games, _("After game %(number)s") % {"number": games} if games else _("Before play"))
            for games in range(progress.games_with(entrant.player_id), most)
        ]
        self.fields["left_after"] = forms.TypedChoiceField(
            label=_("When do they leave table %(number)s?") % {"number": table.number},
            choices=[("", ""), *moments, (most, _("After this session"))],
            coerce=int,
            initial=table.left.get(str(entrant.player_id), most) if entrant.withdrawn else None,
        )


def _state(entrant: Entrant) -> str:
    return "withdrawn" if entrant.withdrawn else "here" if entrant.checked_in else "expected"


@require_safe
@tournament_page()
def entry_list(visit: Visit, tournament: Tournament) -> HttpResponse:
    query = visit.request.GET
    everyone = list(entrants.entrants_of(tournament))
    wanted, state = query.get("q", ""), query.get("state", "")
    found = [
        each
        for each in everyone
        if (state in ("", _state(each)) or (state == "unpaid" and not each.paid))
        and fits(wanted, f"{each.name} {each.team}")
    ]
    states = [_state(each) for each in everyone]
    context = {
        "tab": "entrants",
        "page": Paginator(found, A_PAGE).get_page(query.get("page")),
        "state": state,
        "counts": {name: states.count(name) for name in ("here", "expected", "withdrawn")},
        "unpaid": sum(not each.paid for each in everyone),
        "free": entering.free_places(tournament),
        "total": len(everyone),
    }
    return show(visit, tournament, "entrants", context)


@require_POST
@tournament_page()
def check_in(visit: Visit, tournament: Tournament) -> HttpResponse:
    """Leads back to the same part of the list."""
    request, response = visit.request, back_to("entrants", tournament)
    response["Location"] += f"?{request.GET.urlencode()}".rstrip("?")
    with refusals_as_messages(request):
        if "everyone" in request.POST:
            entrants.check_in_all(visit.user, tournament)
            return response
        tick = next((name for name in TICKS if name in request.POST), "")
        entrant = get_object_or_404(tournament.entrants, pk=id_in(request.POST.get(tick)))
        setattr(entrant, *TICKS[tick])
        entrants.save_entrant(visit.user, entrant)
        response["Location"] += f"#entrant-{entrant.pk}"
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@tournament_page()
def edit(visit: Visit, tournament: Tournament, entrant: UUID) -> HttpResponse:
    found, sent = get_object_or_404(tournament.entrants, pk=entrant), post_data(visit.request)
    leaving = partial(LeavingForm, entrant=found, progress=entrants.table_to_leave(found))
    if sent is not None and not sent.keys().isdisjoint({"remove", "withdraw", "return"}):
        with refusals_as_messages(visit.request):
            if "remove" in sent:
                entrants.remove(visit.user, found)
            else:
                found.withdrawn, when = "withdraw" in sent, leaving(sent)
                if found.withdrawn and not when.is_valid():
                    raise Invalid("required", _("Say when they leave their table."))
                asked = when.cleaned_data if found.withdrawn else {}
                entrants.save_entrant(visit.user, found, **asked)
            return back_to("entrants", tournament)
        return back_to("entrant", tournament, entrant)
    name = found.name
    form = EntrantForm(sent, instance=found)
    if form.is_valid():
        with refusals_on(form):
            entrants.save_entrant(visit.user, found, name=form.new_name)
            return back_to("entrants", tournament)
    context = {"form": form, "leaving": leaving(None), "entrant": found, "name": name}
    return show(visit, tournament, "entrant", context, 400 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def enter_by_link(request: HttpRequest, code: str) -> HttpResponse:
    form = EntrantForm(post_data(request))
    try:
        tournament = links.tournament_behind(code, "entry")
        if form.is_valid():
            limit = Limit(f"entries from {address_of(request)}", MOST_ENTRIES_BY_LINK)
            limit.check()
            limit.count()
            with refusals_on(form):
                name = entering.enter_by_link(code, **form.cleaned_data).name
                told = _("%(name)s is on the list. Check in at the desk on the day.")
                messages.success(request, told % {"name": name})
                return redirect(request.path)
    except Refused as refusal:
        return refusal_page(request, refusal, is_outsider=True)
    context = {"club": tournament.club, "tournament": tournament, "form": form}
    context["is_closed"] = tournament.sessions.exists()
    context["is_full"] = entering.free_places(tournament) == 0
    status = 400 if form.errors else 200
    response = render(request, "tournaments/enter.html", context, status=status)
    response["X-Robots-Tag"] = "noindex"
    return response
