"""The admin is open to every member of a club, each as far as the role goes."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.forms import AuthenticationForm
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from clubs.refusals import Refused, TooMany


class SignInForm(AuthenticationForm):
    """Django's form, with the rate limit that all doors share."""

    refusal: Refused | None = None

    def clean(self) -> dict[str, Any]:
        # The admin site is built before the models are.
        from clubs.sign_in import check_password

        if self.request and not self.errors:
            try:
                self.user_cache = check_password(self.request, **self.cleaned_data)
            except Refused as refusal:
                self.refusal = refusal
                raise ValidationError(refusal.detail, refusal.code) from refusal
        return self.cleaned_data


def with_rate_limit_status(response: HttpResponse) -> HttpResponse:
    """Turns a sign-in page that shows "too many tries" into a 429."""
    form = (getattr(response, "context_data", None) or {}).get("form")
    if isinstance(form, SignInForm) and isinstance(form.refusal, TooMany):
        response.status_code = 429
        response["Retry-After"] = form.refusal.retry_after
    return response


class ClubAdminSite(admin.AdminSite):
    site_header = site_title = "Schocken League"
    index_title = _("Your club")
    login_form = SignInForm

    def has_permission(self, request: HttpRequest) -> bool:
        user = request.user
        return user.is_authenticated and (user.is_superuser or user.memberships.exists())

    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return with_rate_limit_status(super().login(request, extra_context))
