"""The admin is open to every member of a club, each as far as the role goes."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from clubs.auth.forms import SignInForm, with_rate_limit_status
from clubs.models import Role


class ClubAdminSite(admin.AdminSite):
    site_header = site_title = "Schocken League"
    index_title = _("Your club")
    login_form = SignInForm

    def has_permission(self, request: HttpRequest) -> bool:
        user = request.user
        return user.is_authenticated and (
            user.is_superuser or user.memberships.exclude(role=Role.SCREEN).exists()
        )

    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return with_rate_limit_status(super().login(request, extra_context))
