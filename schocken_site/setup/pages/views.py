"""From an empty install to a club that can play, and the club's settings afterwards."""

from typing import Any

from django import forms
from django.contrib import auth, messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from clubs.auth.memberships import save_membership
from clubs.auth.pages.forms import FirstPasswordForm
from clubs.auth.sign_in import create_first_owner, setup_code
from clubs.base.refusals import Invalid, NotFound, Refused
from clubs.models import Club, Membership, Player, Role, User
from clubs.models.club import SWITCHES, time_zones
from clubs.names import MAX_NAME, tidy
from clubs.people.services import save_player
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, club_page, refusal_page, refusals_on
from games.rules.house_rules import PRESETS
from games.services import save_club
from leagues.seasons.services.seasons import save_season, this_year

MOST_NAMES = 100
PRESET_LABELS = {
    "classic": _("Classic: 13 mats, two halves and a final"),
    "championship": _("Championship: a general counts only in one roll"),
    "jule": _("Jule: 421 is worth seven mats"),
}


class ClubForm(forms.ModelForm[Club]):
    timezone = forms.ChoiceField(
        label=_("Time zone"),
        choices=lambda: [(zone, zone) for zone in time_zones()],
        initial=Club._meta.get_field("timezone").default,
    )

    class Meta:
        model = Club
        fields = ["name", "depth", "hand_names", "timezone"]
        labels = {"name": _("Name of the club")}


class SettingsForm(ClubForm):
    class Meta(ClubForm.Meta):
        fields = [*ClubForm.Meta.fields, *SWITCHES]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["odds"].required = False


class NewClubForm(ClubForm):
    preset = forms.ChoiceField(
        label=_("Rules"),
        choices=[(preset, PRESET_LABELS[preset]) for preset in PRESETS],
        initial="classic",
        widget=forms.RadioSelect,
    )
    names = forms.CharField(
        label=_("Who plays?"),
        help_text=_("One name a line, or with commas between them."),
        widget=forms.Textarea({"rows": 5, "autocapitalize": "words"}),
    )
    first_is_mine = forms.BooleanField(
        label=_("The first name is mine"), initial=True, required=False
    )

    def clean_names(self) -> list[str]:
        lines = self.cleaned_data["names"].replace(",", "\n").splitlines()
        names = [line.strip() for line in lines if line.strip()]
        if not 2 <= len(names) <= MOST_NAMES:
            raise forms.ValidationError(_("Give 2 to %(most)d names.") % {"most": MOST_NAMES})
        if any(len(name) > MAX_NAME for name in names):
            detail = _("A name has at most %(most)d characters.")
            raise forms.ValidationError(detail % {"most": MAX_NAME})
        return names


@never_cache
def setup(request: HttpRequest, code: str) -> HttpResponse:
    expected = setup_code()
    if expected is None or not constant_time_compare(code, expected):
        gone = NotFound("not_found", _("This link is no longer valid. Sign in instead."))
        return refusal_page(request, gone)
    form = FirstPasswordForm(post_data(request))
    if form.is_valid():
        with refusals_on(form):
            auth.login(request, create_first_owner(code, **form.cleaned_data))
            return redirect("web:new_club")
    return render(request, "setup/setup.html", {"form": form}, status=400 if form.errors else 200)


@never_cache
def new_club(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect_to_login(request.path)
    if not request.user.is_superuser:
        raise PermissionDenied
    form = NewClubForm(post_data(request))
    if form.is_valid():
        with refusals_on(form):
            return redirect("web:home", create_club(request.user, form).pk)
    return render(
        request, "setup/new_club.html", {"form": form}, status=400 if form.errors else 200
    )


def create_club(user: User, form: NewClubForm) -> Club:
    """The caller has made sure that this user may found one."""
    club = form.instance
    club.house_rules = {"preset": form.cleaned_data["preset"]}
    club.calendar = club.checklist = True
    if user.memberships.filter(club__name=tidy(club.name)).exists():
        # Going back and sending the form again would found a twin.
        raise Invalid("name_taken", _("You have a club of this name already."), "name")
    save_club(None, club)
    owner = save_membership(None, Membership(club=club, user=user, role=Role.OWNER))
    try:
        players = [save_player(user, Player(club=club, name=n)) for n in form.cleaned_data["names"]]
    except Refused as refusal:
        raise Invalid(refusal.code, refusal.detail, "names") from refusal
    save_season(user, this_year(club))
    owner.player = players[0] if form.cleaned_data["first_is_mine"] else None
    save_membership(user, owner)
    return club


@club_page(Role.OWNER)
def settings(visit: Visit) -> HttpResponse:
    # A copy, so that a refused name does not show in the page's header.
    form = SettingsForm(post_data(visit.request), instance=Club.objects.get(pk=visit.club.pk))
    if form.is_valid():
        with refusals_on(form):
            save_club(visit.user, form.instance)
            messages.success(visit.request, _("Saved."))
            return redirect("web:home", visit.club.pk)
    context = {"form": form, "section": "home"}
    return visit.render("setup/settings.html", context, status=400 if form.errors else 200)


@require_POST
@club_page(Role.OWNER)
def hide_checklist(visit: Visit) -> HttpResponse:
    visit.club.checklist = False
    save_club(visit.user, visit.club)
    return redirect("web:home", visit.club.pk)
