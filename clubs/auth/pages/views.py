"""Coming and going: the front page, signing in and out, and joining by invitation."""

import secrets
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from clubs.auth import invitations
from clubs.auth.forms import BringsClubs, SignInForm, with_rate_limit_status
from clubs.base.access import clubs_of
from clubs.base.refusals import Refused
from clubs.models import Club, Role, User
from clubs.names import MAX_NAME
from clubs.ui.visits import refusal_page


@require_safe
@never_cache
def start(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect("web:sign_in")
    clubs = clubs_of(request.user)[:2]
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


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest, code: str) -> HttpResponse:
    """Only the POST joins: a chat app that previews the link must not."""
    user = request.user if request.user.is_authenticated else None
    if club := invitations.club_joined_by(user, code):
        return redirect("web:home", club.pk)
    try:
        if request.method != "POST":
            invitation = invitations.open_invitation(request, code)
            context = {
                "invitation": invitation,
                "changes_nothing": invitations.changes_nothing_for(user, invitation),
                "max_name": MAX_NAME,
                "sending": secrets.token_urlsafe(32),
            }
            return render(request, "auth/join.html", context)
        name, sending = request.POST.get("name", ""), request.POST.get("sending", "")
        membership = invitations.join(request, code, user, name, sending)
    except Refused as refusal:
        return refusal_page(request, refusal)
    if user is None:
        auth.login(request, membership.user)
    return redirect("web:home", membership.club_id)
