from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _
from knox.admin import AuthTokenAdmin  # noqa: F401  (registers itself, to be removed below)
from knox.models import AuthToken

from clubs.auth import invitations, memberships
from clubs.auth.forms import MADE_BEFORE, InvitationForm
from clubs.base.addresses import url_for_phones
from clubs.base.admin import ClubAdmin, submitted, user_of
from clubs.models import Invitation, Membership, Role, User

# Roles replace Django's groups, and a token is revoked with its device.
admin.site.unregister([Group, AuthToken])


@admin.register(User)
class UserAdmin(DjangoUserAdmin[User]):
    """Only superusers hold Django's own permissions, so only they get here."""

    fieldsets = [(None, {"fields": ["username", "password", "email", "is_active", "is_superuser"]})]
    list_display = ["username", "is_active", "is_superuser", "last_login"]
    list_filter = ["is_active", "is_superuser"]

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        # The logs say who entered what.
        return False


@admin.register(Invitation)
class InvitationAdmin(ClubAdmin[Invitation]):
    reader = writer = Role.OWNER
    form = InvitationForm
    list_display = ["__str__", "club", "created_at", "expires_at", "used_at", "revoked_at"]
    actions = ["revoke"]

    def has_change_permission(self, request: HttpRequest, obj: Invitation | None = None) -> bool:
        return False

    def get_fields(self, request: HttpRequest, obj: Invitation | None = None) -> Any:
        last = ["expires_at", "revoked_at"] if obj else ["sending"]
        return ["club", "role", "player", "asks_who", *last]

    def save_model(self, request: HttpRequest, obj: Invitation, form: Any, change: bool) -> None:
        # A link is shown only once, so none is made that cannot be shown.
        url_for_phones(request, "/")
        if not form.store_once(obj, lambda: invitations.invite(user_of(request), obj)):
            obj.code = None

    def response_add(
        self, request: HttpRequest, obj: Invitation, post_url_continue: str | None = None
    ) -> HttpResponse:
        if not obj.code:
            messages.info(request, MADE_BEFORE)
            return redirect("admin:clubs_invitation_changelist")
        context = {
            **self.admin_site.each_context(request),
            "title": str(obj),
            "url": url_for_phones(request, invitations.join_path(obj.code)),
            "invitation": obj,
        }
        return TemplateResponse(request, "admin/invitation_link.html", context)

    @admin.action(description=_("Revoke"), permissions=["view"])
    def revoke(self, request: HttpRequest, rows: QuerySet[Invitation]) -> HttpResponse:
        warning = _("Revoke this link for good? Devices that used it stay.")
        return _ask_and_revoke(self, request, rows, invitations.revoke_invitation, [warning])


@admin.register(Membership)
class MembershipAdmin(ClubAdmin[Membership]):
    reader = writer = Role.OWNER
    service = staticmethod(memberships.save_membership)
    fixed = ("club", "user")
    list_display = ["__str__", "club", "device", "created_at"]
    list_select_related = ["user", "player", "club"]
    actions = ["revoke"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        # An owner invites. Picking from all users would show other clubs' people.
        return user_of(request).is_superuser

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "user":
            kwargs["queryset"] = User.objects.filter(is_active=True)
        return super().formfield_for_foreignkey(db_field, request, **kwargs)

    @admin.action(description=_("Revoke"), permissions=["change"])
    def revoke(self, request: HttpRequest, rows: QuerySet[Membership]) -> HttpResponse:
        warnings = [memberships.warning_before_revoking(user_of(request), row) for row in rows]
        return _ask_and_revoke(self, request, rows, memberships.revoke_membership, warnings)


def _ask_and_revoke(
    page: ClubAdmin[Any], request: HttpRequest, rows: QuerySet[Any], revoke: Any, warnings: Any
) -> HttpResponse:
    return page.ask(
        request,
        f"{_('Revoke')}: {', '.join(map(str, rows))}",
        forms.Form(submitted(request)),
        lambda _answers: [revoke(user_of(request), row) for row in rows],
        " ".join(dict.fromkeys(map(str, warnings))),
    )
