from typing import Any

from django.contrib.auth.forms import AuthenticationForm
from django.core.exceptions import ValidationError
from django.http import HttpResponse

from clubs.auth.sign_in import check_password
from clubs.base.refusals import Refused, TooMany


class SignInForm(AuthenticationForm):
    """Django's form, with the rate limit that the API, the admin and the pages share."""

    refusal: Refused | None = None

    def clean(self) -> dict[str, Any]:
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
        response["Retry-After"] = str(form.refusal.retry_after)
    return response
