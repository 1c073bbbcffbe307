"""The way to a user's club, the account's page, and signing in."""

from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from clubs.auth.forms import BringsClubs, SignInForm, with_rate_limit_status
from clubs.base.access import clubs_of
from clubs.models import Club, Role, User


@require_safe
@never_cache
def start(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect("web:sign_in")
    clubs = clubs_of(request.user)[:2]
    if not clubs and request.user.join_requests.exists():
        return redirect("web:waiting")
    if len(clubs) == 1:
        return redirect("web:home", clubs[0].pk)
    if not clubs and (watched := clubs_of(request.user, Role.SCREEN).first()):
        return redirect("web:tv", watched.pk)
    if not clubs and request.user.is_superuser:
        return redirect("web:new_club")
    return redirect("web:account")


@require_safe
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    user, context = request.user, {}
    if user.is_authenticated:
        own = Club.objects.filter(memberships__user=user)
        # The operator of a host finds the others in the admin.
        clubs = own if settings.HOSTING else clubs_of(user)
        context = {"clubs": clubs.filter(suspended=False), "suspended": own.filter(suspended=True)}
    return render(request, "auth/account.html", context)


class PageSignInForm(BringsClubs, SignInForm):
    def __init__(self, request: HttpRequest, **options: Any) -> None:
        super().__init__(request, **options)
        if settings.SENDS_MAIL:
            self.fields["username"].label = _("User name or e-mail address")
        self.offer_to_bring(request)


class SignIn(LoginView):
    def form_valid(self, form: Any) -> HttpResponse:
        form.bring_to(form.get_user())
        return super().form_valid(form)


_sign_in = SignIn.as_view(
    template_name="auth/sign_in.html",
    form_class=PageSignInForm,
    next_page="web:start",
    extra_context={"is_set_up": lambda: User.objects.exists()},
)


def sign_in(request: HttpRequest) -> HttpResponse:
    response = _sign_in(request)
    assert isinstance(response, HttpResponse)
    if context := getattr(response, "context_data", None):
        # The session still names a user, but one who may no longer sign in.
        context["was_put_out"] = request.user.is_anonymous and auth.SESSION_KEY in request.session
    return with_rate_limit_status(response)
