"""The table of an earlier day, for games that are entered afterwards."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from clubs.base.refusals import Invalid
from clubs.models import Role
from clubs.ui.days import day_in
from clubs.ui.visits import Visit, club_page
from leagues.table.pages.views import show_table


@require_safe
@club_page(Role.SCOREKEEPER)
def table(visit: Visit, day: str) -> HttpResponse:
    date = day_in(day)
    if date > visit.club.today():
        raise Invalid("in_the_future", _("This evening has not been played yet."), "date")
    return show_table(visit, "table/table.html", date)
