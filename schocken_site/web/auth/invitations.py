"""The owner's page for who gets in: invitations as QR codes, and the devices that came by them."""

import re
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from clubs.auth import invitations
from clubs.base.access import role_in
from clubs.base.refusals import Invalid
from clubs.models import Invitation, Membership, Role
from clubs.people.services import players_of
from schocken_site.web.decorators import Visit, club_page, refusals_as_messages, refusals_on

# In this order, because Android's User-Agent also says Linux.
SYSTEMS = ["iPhone", "iPad", "Android", "Windows", "Macintosh", "Linux"]


class PlaceForm(forms.Form):
    """What an invitation offers and a device has: a role, and perhaps a player."""

    role = forms.ChoiceField(label=_("Role"), choices=Role.choices)
    player = forms.TypedChoiceField(
        label=_("Player"), coerce=UUID, empty_value=None, required=False
    )

    def offering(self, players: list[tuple[UUID, str]]) -> "PlaceForm":
        field = self.fields["player"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [("", _("Nobody in particular")), *players]
        return self


def _players(visit: Visit) -> list[tuple[UUID, str]]:
    return list(players_of(visit.club.pk).filter(anonymised_at=None).values_list("id", "name"))


@club_page(Role.OWNER)
def invite(visit: Visit) -> HttpResponse:
    request, players = visit.request, _players(visit)
    form = PlaceForm(request.POST if request.method == "POST" else None).offering(players)
    if form.is_valid():
        with refusals_on(form):
            role, player = form.cleaned_data["role"], form.cleaned_data["player"]
            invitation = Invitation(club=visit.club, role=role, player_id=player)
            return _show_once(visit, invitations.invite(visit.user, invitation))
    links = visit.club.invitations.filter(revoked_at=None, expires_at__gt=timezone.now())
    devices = [
        {
            "membership": each,
            "system": next((system for system in SYSTEMS if system in each.device), ""),
            "form": PlaceForm(
                initial={"role": each.role, "player": each.player_id}, auto_id=f"%s-{each.pk}"
            ).offering(players),
        }
        for each in visit.club.memberships.select_related("user", "player")
    ]
    context = {
        "section": "home",
        "form": form,
        "links": links.select_related("player"),
        "devices": devices,
    }
    return visit.render("web/auth/invite.html", context, status=400 if form.errors else 200)


def _show_once(visit: Visit, invitation: Invitation) -> HttpResponse:
    """Only the code's digest is stored, so there is no page to redirect to."""
    assert invitation.code is not None
    host = split_domain_port(visit.request.get_host())[0]
    context = {
        "section": "home",
        "invitation": invitation,
        "url": invitations.join_url(visit.request, invitation.code),
        "only_this_machine": re.fullmatch(r"localhost|127[.\d]+|0\.0\.0\.0|\[::1\]", host),
    }
    response = visit.render("web/auth/invitation.html", context)
    add_never_cache_headers(response)
    return response


@require_POST
@club_page(Role.OWNER)
def revoke_link(visit: Visit, invitation: UUID) -> HttpResponse:
    link = get_object_or_404(visit.club.invitations, pk=invitation)
    invitations.revoke_invitation(visit.user, link)
    messages.success(visit.request, _("The link is revoked. Devices that used it stay."))
    return redirect("web:invite", visit.club.pk)


@require_POST
@club_page(Role.OWNER)
def save_device(visit: Visit, membership: UUID) -> HttpResponse:
    device: Membership = get_object_or_404(visit.club.memberships, pk=membership)
    form = PlaceForm(visit.request.POST).offering(_players(visit))
    with refusals_as_messages(visit.request):
        if not form.is_valid():
            raise Invalid("invalid", _("Choose a role, and one of the club's players or nobody."))
        device.role, device.player_id = form.cleaned_data["role"], form.cleaned_data["player"]
        invitations.save_membership(visit.user, device)
        messages.success(visit.request, _("Saved."))
    return _back(visit)


@require_POST
@club_page(Role.OWNER)
def revoke_device(visit: Visit, membership: UUID) -> HttpResponse:
    device = get_object_or_404(visit.club.memberships, pk=membership)
    with refusals_as_messages(visit.request):
        invitations.revoke_membership(visit.user, device)
        messages.success(visit.request, _("The device has no access any more."))
    return _back(visit)


def _back(visit: Visit) -> HttpResponse:
    """An owner may just have given up the right to this page."""
    if role_in(visit.user, visit.club.pk) == Role.OWNER:
        return redirect("web:invite", visit.club.pk)
    return redirect("web:start")
