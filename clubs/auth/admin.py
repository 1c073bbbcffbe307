from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _
from knox.admin import AuthTokenAdmin  # noqa: F401  (registers itself, to be removed below)
from knox.models import AuthToken

from clubs.auth import invitations
from clubs.base.admin import ClubAdmin, user_of
from clubs.models import Invitation, Membership, Role, User

# Roles replace Django's groups, and a token is revoked with its device.
admin.site.unregister([Group, AuthToken])


@admin.register(User)
class UserAdmin(DjangoUserAdmin[User]):
    """Only superusers hold Django's own permissions, so only they get here."""

    fieldsets = [(None, {"fields": ["username", "password", "is_active", "is_superuser"]})]
    list_display = ["username", "is_active", "is_superuser", "last_login"]
    list_filter = ["is_active", "is_superuser"]

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        # The logs say who entered what.
        return False


@admin.register(Invitation)
class InvitationAdmin(ClubAdmin[Invitation]):
    reader = writer = Role.OWNER
    service = staticmethod(invitations.invite)
    list_display = ["__str__", "club", "created_at", "expires_at", "revoked_at"]
    actions = ["revoke"]

    def has_change_permission(self, request: HttpRequest, obj: Invitation | None = None) -> bool:
        return False

    def response_add(
        self, request: HttpRequest, obj: Invitation, post_url_continue: str | None = None
    ) -> HttpResponse:
        context = {
            **self.admin_site.each_context(request),
            "title": str(obj),
            "url": invitations.join_url(request, obj.code or ""),
        }
        return TemplateResponse(request, "admin/invitation_link.html", context)

    @admin.action(description=_("Revoke"), permissions=["view"])
    def revoke(self, request: HttpRequest, rows: QuerySet[Invitation]) -> None:
        self.for_each(request, rows, invitations.revoke_invitation)


@admin.register(Membership)
class MembershipAdmin(ClubAdmin[Membership]):
    reader = writer = Role.OWNER
    service = staticmethod(invitations.save_membership)
    fixed = ("club", "user")
    list_display = ["user", "player", "role", "club", "device", "created_at"]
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
    def revoke(self, request: HttpRequest, rows: QuerySet[Membership]) -> None:
        self.for_each(request, rows, invitations.revoke_membership)
