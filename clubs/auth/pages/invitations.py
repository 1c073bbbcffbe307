"""Making and revoking invitations, and changing what a device may do."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse, QueryDict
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
from clubs.ui.forms import drop_blank_choice, post_data
from clubs.ui.visits import Visit, club_page, refusals_as_messages

NO_SUCH_CHOICE = _("Choose a role, and one of the club's players or nobody.")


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


def invitation_form(visit: Visit, data: QueryDict | None = None) -> InvitationForm:
    form = InvitationForm(data, instance=Invitation(club=visit.club, role=Role.MEMBER))
    player: Any = form.fields["player"]
    player.queryset, player.empty_label = _players(visit), _("Nobody in particular")
    drop_blank_choice(form.fields["role"])
    return form


@club_page(Role.OWNER)
def invite(visit: Visit) -> HttpResponse:
    form = invitation_form(visit, post_data(visit.request))
    invitation = form.instance
    with refusals_as_messages(visit.request):
        if form.is_valid():
            if form.store_once(invitation, lambda: invitations.invite(visit.user, invitation)):
                return _show_once(visit, invitation)
            messages.info(visit.request, MADE_BEFORE)
        elif form.is_bound:
            raise Invalid("invalid", NO_SUCH_CHOICE)
    return _back(visit)


def devices_of(visit: Visit, player: Player | None) -> list[dict[str, Any]]:
    """Return a context of auth/device.html for each of a player's devices, or of nobody's."""
    held = visit.club.memberships.filter(user__is_active=True, player=player)
    choices = _choices(visit)
    return [_device(visit, each, choices) for each in held.select_related("user", "player")]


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
        "loses_the_site": memberships.loses_the_site(visit.user, device),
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
    return redirect("web:members", visit.club.pk)


@require_POST
@club_page(Role.OWNER)
def save_device(visit: Visit, membership: UUID) -> HttpResponse:
    device: Membership = get_object_or_404(visit.club.memberships, pk=membership)
    form = DeviceForm(visit.request.POST).offering(_choices(visit))
    with refusals_as_messages(visit.request):
        if not form.is_valid():
            raise Invalid("invalid", NO_SUCH_CHOICE)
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
            done = _("The account is off the list. It runs this site, so it keeps its access.")
        elif device.user == visit.user:
            done = _("You have left the club.")
        else:
            done = _("The device has no access any more.")
        messages.success(visit.request, done)
    return _back(visit)


def _back(visit: Visit) -> HttpResponse:
    """Redirect to a page that the user may still open after giving up a role."""
    if role_in(visit.user, visit.club.pk) == Role.OWNER:
        return redirect("web:members", visit.club.pk)
    return redirect("web:start")
