from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from clubs.alphabet import Alphabetical
from clubs.auth.handing_over import KEPT_ROLES, hand_over
from clubs.auth.memberships import runs_only_this_club
from clubs.models import Membership, Role
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, club_page, refusals_on


class SuccessorField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Any) -> str:
        detail = obj.system if obj.user.is_device else obj.user.username
        return f"{obj.name} ({detail})" if detail not in ("", obj.name) else str(obj.name)


class HandOverForm(forms.Form):
    def __init__(self, data: Any, successors: QuerySet[Membership]) -> None:
        super().__init__(data)
        self.fields["successor"] = SuccessorField(
            successors, label=_("Who runs the club from now on?"), widget=forms.RadioSelect
        )
        self.fields["keeps"] = forms.ChoiceField(
            label=_("What are you afterwards?"),
            choices=[*KEPT_ROLES, ("nothing", _("No longer in the club"))],
            initial=Role.MEMBER,
            widget=forms.RadioSelect,
        )


@club_page(Role.OWNER)
def hand_club_over(visit: Visit) -> HttpResponse:
    others = visit.club.memberships.filter(user__is_active=True).exclude(user=visit.user)
    successors = others.exclude(role=Role.SCREEN).select_related("user", "player")
    form = HandOverForm(post_data(visit.request), successors.order_by(Alphabetical("player__name")))
    passes = runs_only_this_club(visit.user)
    if form.is_valid():
        with refusals_on(form):
            successor, keeps = form.cleaned_data["successor"], form.cleaned_data["keeps"]
            hand_over(visit.user, successor, None if keeps == "nothing" else keeps)
            done = _("%(name)s runs the club now.") % {"name": successor.name}
            messages.success(visit.request, done)
            return redirect("web:start")
    context = {"section": "home", "form": form, "anybody": successors.exists(), "passes": passes}
    return visit.render("auth/hand_over.html", context, status=400 if form.errors else 200)
