"""Who owes which dues, and since when. The treasurer can say who was a member earlier."""

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from clubs.base.access import require_role
from clubs.models import Player, Role, validate_day
from clubs.ui.forms import DayInput, post_data
from clubs.ui.visits import Visit, club_page, refusals_on
from leagues.money.dues import Dues, too_many_dues
from leagues.money.services.memberships import added_after, backdate_members


class EarlierMembersForm(forms.Form):
    players = forms.ModelMultipleChoiceField(
        Player.objects.none(), label=_("Members"), widget=forms.CheckboxSelectMultiple
    )
    since = forms.DateField(label=_("Member since"), widget=DayInput, validators=[validate_day])

    def offer(self, players: QuerySet[Player]) -> None:
        self.fields["players"].queryset = players  # type: ignore[attr-defined]
        self.initial["players"] = list(players)


@club_page()
def dues(visit: Visit) -> HttpResponse:
    club, owed = visit.club, Dues.to_show(visit.club)
    form = EarlierMembersForm(post_data(visit.request), initial={"since": owed.first_month})
    form.offer(added_after(club, owed.first_month))
    if form.is_bound:
        require_role(visit.role, Role.TREASURER)
    if form.is_valid():
        with refusals_on(form):
            backdate_members(visit.user, club, **form.cleaned_data)
            messages.success(visit.request, _("Saved."))
            return redirect("web:dues", club.pk)
    context = {
        "section": "money",
        "month": owed.month,
        "members": owed.by_member(),
        "too_many": owed.are_too_many() and too_many_dues(),
        "form": form,
    }
    return visit.render("money/dues_page.html", context, status=400 if form.errors else 200)
