"""One person: names, standing in the club, and phones."""

from typing import Any
from uuid import UUID, uuid4

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.auth.pages.invitations import devices_of
from clubs.base.access import role_in
from clubs.base.locks import lock_club
from clubs.base.refusals import Invalid
from clubs.models import Player, Role
from clubs.people import notes, services
from clubs.people.coming_and_going import let_go
from clubs.people.forms import FormerNameForm, NamesForm
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, club_page, id_in, refusals_as_messages, refusals_on


def _player(visit: Visit, player: UUID | None) -> Player:
    return get_object_or_404(services.players_of(visit.club.pk), pk=player, anonymised_at=None)


@club_page(Role.SCOREKEEPER)
def member(visit: Visit, player: UUID) -> HttpResponse:
    found = _player(visit, player)
    # The form gets a copy, so that a refused name does not show in the heading.
    form = NamesForm(post_data(visit.request), instance=_player(visit, player))
    if form.is_valid():
        with refusals_on(form):
            services.save_player(visit.user, form.instance)
            messages.success(visit.request, _("Saved."))
            return _back(visit)
    context = {"section": "home", "player": found, "form": form, "sending": uuid4()}
    if visit.is_owner:
        others = services.players_of(visit.club.pk).filter(anonymised_at=None).exclude(pk=player)
        context |= {"devices": devices_of(visit, found), "others": others}
    return visit.render("people/member.html", context, status=400 if form.errors else 200)


@require_POST
@club_page(Role.SCOREKEEPER)
def change(visit: Visit, player: UUID) -> HttpResponse:
    with refusals_as_messages(visit.request):
        lock_club(visit.club.pk)
        found = _player(visit, player)
        messages.success(visit.request, _change(visit, found) % {"name": found.name})
        return _back(visit)
    return redirect("web:member", visit.club.pk, player)


def _change(visit: Visit, player: Player) -> str:
    """Do what the tapped button says, and return the sentence that reports it."""
    user, sent = visit.user, visit.request.POST
    match sent.get("do"):
        case "admit":
            services.make_member(user, player)
            return _("%(name)s is a member from today.")
        case "make_guest":
            player.guest = True
            services.save_player(user, player)
            return _("%(name)s is a guest from now on.")
        case "pause" | "resume" as what:
            player.active = what == "resume"
            services.save_player(user, player)
            return _("%(name)s is back.") if player.active else _("%(name)s takes a break.")
        case "leave":
            let_go(user, player)
            return _("%(name)s has left the club.")
        case "merge" if into := id_in(sent.get("into")):
            services.merge_players(user, player, _player(visit, into))
            return _("The two are one player now. “%(name)s” stays as a nickname.")
    raise Invalid("invalid", _("Choose what to do."))


@club_page(Role.OWNER)
def anonymise(visit: Visit, player: UUID) -> HttpResponse:
    found = get_object_or_404(services.players_of(visit.club.pk), pk=player)
    if found.anonymised_at:
        return _forget_former_name(visit, found)
    if visit.request.method == "POST":
        with refusals_as_messages(visit.request):
            name = services.anonymise(visit.user, found).name
            messages.success(visit.request, _("The old games now say “%(name)s”.") % {"name": name})
            return _back(visit)
    context = {"section": "home", "player": found, "mentions": notes.mentions(found)}
    return visit.render("people/anonymise.html", context)


def _forget_former_name(visit: Visit, player: Player) -> HttpResponse:
    form = FormerNameForm(post_data(visit.request))
    context: dict[str, Any] = {"section": "home", "player": player, "form": form}
    if form.is_valid():
        name = form.cleaned_data["former_name"]
        with refusals_on(form):
            if visit.request.POST.get("shown") == name:
                services.forget_former_name(visit.user, player, name)
                messages.success(visit.request, _("The name is taken out."))
                return _back(visit)
            mentions = notes.mentions(services.formerly_called(player, name))
            context |= {"shown": name, "mentions": mentions}
    return visit.render("people/former_name.html", context, status=400 if form.errors else 200)


def _back(visit: Visit) -> HttpResponse:
    """Redirect to a page that the user may still open after ending their own access."""
    if role_in(visit.user, visit.club.pk):
        return redirect("web:members", visit.club.pk)
    return redirect("web:start")
