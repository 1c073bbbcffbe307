"""The owner's page for who gets in: invitations as QR codes, and the devices that came by them."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from clubs.auth import invitations, memberships
from clubs.auth.forms import MADE_BEFORE, InvitationForm
from clubs.base.access import membership_in, role_in
from clubs.base.addresses import url_for_phones
from clubs.base.forms import SentOnce
from clubs.base.refusals import Invalid
from clubs.models import Invitation, Membership, Player, Role
from clubs.people.services import players_of
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, club_page, refusals_as_messages, refusals_on


class DeviceForm(SentOnce):
    role = forms.ChoiceField(label=_("Role"), choices=Role.choices)
    player = forms.TypedChoiceField(
        label=_("Player"), coerce=UUID, empty_value=None, required=False
    )

    def offering(self, players: list[tuple[UUID, str]]) -> "DeviceForm":
        field = self.fields["player"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [("", _("Nobody in particular")), *players]
        return self


def _players(visit: Visit) -> QuerySet[Player]:
    return players_of(visit.club.pk).filter(anonymised_at=None)


def _choices(visit: Visit) -> list[tuple[UUID, str]]:
    return list(_players(visit).values_list("id", "name"))


@club_page(Role.OWNER)
def invite(visit: Visit) -> HttpResponse:
    invitation = Invitation(club=visit.club, role=Role.MEMBER)
    form = InvitationForm(post_data(visit.request), instance=invitation)
    player: Any = form.fields["player"]
    player.queryset, player.empty_label = _players(visit), _("Nobody in particular")
    if form.is_valid():
        with refusals_on(form):
            if form.store_once(invitation, lambda: invitations.invite(visit.user, invitation)):
                return _show_once(visit, invitation)
            messages.info(visit.request, MADE_BEFORE)
            return _back(visit)
    choices = _choices(visit)
    devices = visit.club.memberships.filter(user__is_active=True).select_related("user", "player")
    context = {
        "section": "home",
        "form": form,
        "links": Invitation.objects.open().filter(club=visit.club).select_related("player"),
        "devices": [_device(visit, each, choices) for each in devices],
    }
    return visit.render("auth/invite.html", context, status=400 if form.errors else 200)


def _device(visit: Visit, device: Membership, players: list[tuple[UUID, str]]) -> dict[str, Any]:
    held = {"role": device.role, "player": device.player_id}
    maker = device.set_up_by and membership_in(device.set_up_by, visit.club.pk)
    is_at_stake = device.user == visit.user and not visit.user.is_superuser
    return {
        "membership": device,
        "set_up_by": maker.name if maker else "",
        "form": DeviceForm(initial=held, auto_id=f"%s-{device.pk}").offering(players),
        "warning": memberships.warning_before_revoking(visit.user, device),
        "is_at_stake": is_at_stake,
        "must_stay": is_at_stake and memberships.is_last_owner(device),
    }


def _show_once(visit: Visit, invitation: Invitation) -> HttpResponse:
    """Only the code's digest is stored, so there is no page to redirect to."""
    assert invitation.code is not None
    context = {
        "section": "home",
        "invitation": invitation,
        "url": url_for_phones(visit.request, invitations.join_path(invitation.code)),
    }
    response = visit.render("auth/invitation.html", context)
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
    form = DeviceForm(visit.request.POST).offering(_choices(visit))
    with refusals_as_messages(visit.request):
        if not form.is_valid():
            raise Invalid("invalid", _("Choose a role, and one of the club's players or nobody."))
        device.role, device.player_id = form.cleaned_data["role"], form.cleaned_data["player"]
        memberships.save_membership(visit.user, device)
        messages.success(visit.request, _("Saved."))
    return _back(visit)


@require_POST
@club_page(Role.OWNER)
def revoke_device(visit: Visit, membership: UUID) -> HttpResponse:
    device = get_object_or_404(visit.club.memberships, pk=membership)
    with refusals_as_messages(visit.request):
        memberships.revoke_membership(visit.user, device)
        if device.user.is_superuser:
            done = _("The account is off the list. As a superuser it keeps its access.")
        elif device.user == visit.user:
            done = _("You have left the club.")
        else:
            done = _("The device has no access any more.")
        messages.success(visit.request, done)
    return _back(visit)


def _back(visit: Visit) -> HttpResponse:
    """An owner may just have given up the right to this page."""
    if role_in(visit.user, visit.club.pk) == Role.OWNER:
        return redirect("web:invite", visit.club.pk)
    return redirect("web:start")
