"""Joining by a link, waiting for an owner's yes, and giving it."""

import secrets
from typing import cast
from uuid import UUID

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from clubs.auth import invitations, join_requests
from clubs.base.refusals import Refused
from clubs.models import JoinRequest, Role, User
from clubs.names import MAX_NAME
from clubs.ui.visits import Visit, club_page, id_in, refusal_page, refusals_as_messages

LOOK_AGAIN_SECONDS = 10


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest, code: str) -> HttpResponse:
    """Only the POST joins: a chat app that previews the link must not."""
    user = request.user if request.user.is_authenticated else None
    if club := invitations.club_joined_by(user, code):
        return redirect("web:home", club.pk)
    try:
        if request.method != "POST":
            return _invitation_page(request, code, user)
        name, sending = request.POST.get("name", ""), request.POST.get("sending", "")
        player = id_in(request.POST.get("player"))
        joined = invitations.join(request, code, user, name, sending, player)
    except Refused as refusal:
        return refusal_page(request, refusal)
    if user is None:
        auth.login(request, joined.user)
    if isinstance(joined, JoinRequest):
        return redirect("web:waiting")
    return redirect("web:home", joined.club_id)


def _invitation_page(request: HttpRequest, code: str, user: User | None) -> HttpResponse:
    invitation = invitations.open_invitation(request, code)
    changes_nothing = invitations.changes_nothing_for(user, invitation)
    context = {
        "invitation": invitation,
        "changes_nothing": changes_nothing,
        "players": join_requests.offered_players(invitation),
        "waiting": user and user.join_requests.filter(club=invitation.club).first(),
        "max_name": MAX_NAME,
        "sending": secrets.token_urlsafe(32),
    }
    asks = invitation.asks_who and not changes_nothing
    return render(request, "auth/who_are_you.html" if asks else "auth/join.html", context)


@require_safe
@never_cache
@login_required
def waiting(request: HttpRequest) -> HttpResponse:
    latest = cast(User, request.user).join_requests.last()
    if latest is None:
        return redirect("web:start")
    response = render(request, "auth/waiting.html", {"waiting": latest})
    response["Refresh"] = LOOK_AGAIN_SECONDS
    return response


@require_POST
@club_page(Role.OWNER)
def decide(visit: Visit, waiting: UUID) -> HttpResponse:
    found = visit.club.join_requests.filter(pk=waiting).first()
    with refusals_as_messages(visit.request):
        if found is None:
            messages.info(visit.request, _("That phone is no longer waiting."))
        elif "decline" in visit.request.POST:
            join_requests.decline(visit.user, found)
            messages.success(visit.request, _("That phone stays out."))
        else:
            name = join_requests.confirm(visit.user, found).name
            messages.success(visit.request, _("%(name)s is in.") % {"name": name})
    return redirect("web:home" if "home" in visit.request.POST else "web:members", visit.club.pk)
