"""Everybody in the club on one page, and adding to them."""

from collections import defaultdict
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from clubs.auth.pages.invitations import devices_of, invitation_form
from clubs.base.refusals import Invalid
from clubs.models import Invitation, Role
from clubs.people.coming_and_going import add_players, new_among
from clubs.people.services import players_of
from clubs.sheets.name_lists import PastedList, read_list
from clubs.sheets.name_previews import MappingField, preview_of
from clubs.sheets.remarks import Unreadable
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, club_page, refusals_on

LONGEST_LIST = 20_000


@require_safe
@club_page(Role.SCOREKEEPER)
def members(visit: Visit) -> HttpResponse:
    roles = defaultdict(list)
    held = visit.club.memberships.filter(user__is_active=True)
    for player_id, role in held.values_list("player", "role"):
        roles[player_id].append(Role(role))
    groups = defaultdict(list)
    players = list(players_of(visit.club.pk))
    for player in (each for each in players if not each.anonymised_at):
        group = "away" if not player.active else "guests" if player.guest else "members"
        groups[group].append((player, max(roles[player.pk], key=Role.values.index, default=None)))
    context: dict[str, Any] = {"section": "home", **groups}
    if visit.is_owner:
        context |= {
            "without_phone": sum(role is None for _player, role in groups["members"]),
            "anonymised": [player for player in players if player.anonymised_at],
            "form": invitation_form(visit),
            "links": Invitation.objects.open().filter(club=visit.club).select_related("player"),
            "devices": devices_of(visit, None),
        }
    return visit.render("people/members.html", context)


class AddingForm(forms.Form):
    names = forms.CharField(
        label=_("Names"),
        help_text=_("Type one a line, or paste a list from a chat or a spreadsheet."),
        widget=forms.Textarea({"rows": 6, "autocapitalize": "words"}),
    )
    guest = forms.BooleanField(label=_("They are guests, not members"), required=False)
    mapping = MappingField(required=False)

    def pasted(self) -> PastedList:
        text = self.cleaned_data["names"]
        if len(text) > LONGEST_LIST:
            detail = _("Paste at most %(most)d characters.") % {"most": LONGEST_LIST}
            raise Invalid("max_length", detail, "names")
        try:
            return read_list(text, self.cleaned_data["mapping"], teams=False)
        except Unreadable as fault:
            raise Invalid("invalid", fault, "names") from None


@club_page(Role.SCOREKEEPER)
def add(visit: Visit) -> HttpResponse:
    sent, form = visit.request.POST, AddingForm(post_data(visit.request))
    context = {"section": "home", "form": form}
    if form.is_valid():
        with refusals_on(form):
            pasted = form.pasted()
            names = [entry.name for entry in pasted.entries]
            new, known = new_among(visit.club, names)
            context |= preview_of(pasted) | {"known": known, "new": new}
            # One plain name that is new needs no second look.
            is_plain = len(pasted.rows) == len(new) == 1 and not sent.get("mapping")
            if not pasted.questions and ("store" in sent or is_plain):
                guest = form.cleaned_data["guest"]
                count = len(add_players(visit.user, visit.club, names, guest=guest))
                told = ngettext("%(count)d person added.", "%(count)d people added.", count)
                messages.success(visit.request, told % {"count": count})
                return redirect("web:members", visit.club.pk)
    return visit.render("people/add.html", context, status=400 if form.errors else 200)
