from django.contrib import admin
from django.http import HttpRequest

from clubs.base.admin import ClubAdmin
from clubs.models import Club, Role
from leagues.notices.models import Notice

SWITCHED_ON = "schocken.notices"
COLUMNS = ("created_at", "kind", "channel", "host", "state", "tries", "failure", "club")


@admin.register(Notice)
class NoticeAdmin(ClubAdmin[Notice]):
    """Shows the operator why notices fail. Owners do not see what members chose."""

    list_display = COLUMNS
    fields = (*COLUMNS, "user")
    list_filter = ["state", "channel", "kind"]
    list_select_related = ["club"]

    def may(self, request: HttpRequest, role: Role | None, obj: Notice | None = None) -> bool:
        if role is None or not getattr(request.user, "is_superuser", False):
            return False
        if SWITCHED_ON not in request.META:
            request.META[SWITCHED_ON] = Club.objects.filter(notices=True).exists()
        return bool(request.META[SWITCHED_ON])
