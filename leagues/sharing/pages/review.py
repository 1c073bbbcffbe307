"""The year in review, and its certificates."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from clubs.ui.visits import Visit, club_page
from leagues.seasons.pages.charts import course_chart
from leagues.seasons.pages.points import writer_for
from leagues.sharing.content.review import year_in_review
from leagues.sharing.files import certificates_of

# The box of a member's small chart, as the template's viewBox has it.
LEFT, RIGHT, TOP, BOTTOM = 22, 232, 8, 52


@require_safe
@club_page()
def review(visit: Visit, season: UUID) -> HttpResponse:
    found = get_object_or_404(visit.club.seasons, pk=season)
    year = year_in_review(found)
    context = {
        "section": "season",
        "season": found,
        "review": year,
        "up_to_date": year.up_to_date,
        "chart": course_chart(year.course, writer_for(found.scoring)),
        "members": [(one, _corners(one.ranks, year.last_rank)) for one in year.members],
    }
    return visit.render("sharing/review.html", context)


@require_safe
@club_page()
def certificates(visit: Visit, season: UUID, player: UUID | None = None) -> HttpResponse:
    return certificates_of(get_object_or_404(visit.club.seasons, pk=season), player)


def _corners(ranks: list[int | None], last_rank: int) -> list[tuple[int, int]]:
    """Use whole numbers, because a template writes a German float with a comma."""
    across, down = (RIGHT - LEFT) / max(len(ranks) - 1, 1), (BOTTOM - TOP) / max(last_rank - 1, 1)
    return [
        (round(LEFT + evening * across), round(TOP + (rank - 1) * down))
        for evening, rank in enumerate(ranks)
        if rank
    ]
