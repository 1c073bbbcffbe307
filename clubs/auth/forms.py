from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from clubs.auth.memberships import bring_clubs
from clubs.auth.sign_in import check_password
from clubs.base.access import clubs_of
from clubs.base.forms import SentOnce
from clubs.base.refusals import Refused, TooMany
from clubs.models import Invitation, User

MADE_BEFORE = _("This link was made before, and was shown only then. If it is lost, revoke it.")


class InvitationForm(SentOnce, forms.ModelForm[Invitation]):
    class Meta:
        model = Invitation
        fields = ["role", "player", "asks_who"]
        help_texts = {
            "role": _(
                "A member looks on, a scorekeeper enters games for everybody, a treasurer also "
                "books money, and an owner may do everything."
            ),
            "player": _(
                "With a player, the phone shows that player's debts and may enter their throws. "
                "Such a link works once, as does a treasurer's or an owner's. Any other serves "
                "the whole table."
            ),
        }


class BringsClubs(forms.Form):
    """A sign-in form that offers to take along the clubs that this browser joined by links."""

    device: User | None = None

    def offer_to_bring(self, request: HttpRequest) -> None:
        user = request.user
        if isinstance(user, User) and user.is_device and (clubs := clubs_of(user)):
            self.device = user
            label = _("I am also the one who joined %(clubs)s here. Add that to my sign-in.")
            self.fields["bring"] = forms.BooleanField(
                label=label % {"clubs": ", ".join(map(str, clubs))}, required=False
            )

    def bring_to(self, account: User) -> None:
        if self.device and self.device != account and self.cleaned_data["bring"]:
            bring_clubs(self.device, account)


class SignInForm(AuthenticationForm):
    """Django's form, with the rate limit that the API, the admin and the pages share."""

    refusal: Refused | None = None

    def clean(self) -> dict[str, Any]:
        if self.request and not self.errors:
            try:
                self.user_cache = check_password(
                    self.request, self.cleaned_data["username"], self.cleaned_data["password"]
                )
            except Refused as refusal:
                self.refusal = refusal
                raise ValidationError(refusal.detail, refusal.code) from refusal
        return self.cleaned_data


def with_rate_limit_status(response: HttpResponse) -> HttpResponse:
    """Turns a sign-in page that shows "too many tries" into a 429."""
    form = (getattr(response, "context_data", None) or {}).get("form")
    if isinstance(form, SignInForm) and isinstance(form.refusal, TooMany):
        response.status_code = 429
        response["Retry-After"] = str(form.refusal.retry_after)
    return response
