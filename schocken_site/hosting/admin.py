from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from clubs.base.admin import ClubAdmin
from clubs.models import Role
from schocken_site.hosting import operating
from schocken_site.hosting.models import HostedClub, Usage


class HostedClubForm(forms.ModelForm[HostedClub]):
    is_suspended = forms.BooleanField(label=_("Suspended"), required=False)
    quota = forms.IntegerField(
        label=_("Quota of records"),
        help_text=_("Leave it empty for the site's own."),
        min_value=0,
        max_value=10**9,
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        usage = Usage.objects.filter(club=self.instance.pk).first()
        self.initial.update(is_suspended=self.instance.suspended, quota=usage and usage.quota)


@admin.register(HostedClub)
class HostedClubAdmin(ClubAdmin[HostedClub]):
    club_path = "id"
    reader = writer = Role.OWNER
    form = HostedClubForm
    fields = ["name", "owners", "records", "is_suspended", "quota", "deleting"]
    readonly_fields = ["name", "owners", "records", "deleting"]
    list_display = ["name", "created_at", "records", "suspended"]
    list_filter = ["suspended"]
    list_select_related = ["usage"]
    search_fields = ["name"]

    def may(self, request: HttpRequest, role: Role | None, obj: HostedClub | None = None) -> bool:
        return settings.HOSTING and request.user.is_superuser

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: HostedClub, form: Any, change: bool) -> None:
        operating.set_quota(obj, form.cleaned_data["quota"])
        operating.set_suspended(obj, form.cleaned_data["is_suspended"])

    @admin.display(description=_("records"), ordering="usage__records")
    def records(self, club: HostedClub) -> int | None:
        return club.usage.records if hasattr(club, "usage") else None

    @admin.display(description=Role.OWNER.label)
    def owners(self, club: HostedClub) -> str:
        held = club.memberships.filter(role=Role.OWNER, user__is_active=True)
        return ", ".join(f"{each.user} {each.user.email}".strip() for each in held)

    @admin.display(description=_("Archive"))
    def deleting(self, club: HostedClub) -> str:
        page = reverse("web:hosted_club", args=[club.pk])
        return format_html('<a href="{}">{}</a>', page, _("Move or delete the club"))
