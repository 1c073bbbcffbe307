"""One player's season: rank, course, statistics and records."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from clubs.models import Club
from clubs.ui.visits import Visit, club_page
from games.rules.hands import KINDS
from games.rules.names import NAMES
from leagues.seasons.pages.charts import EVENINGS_DRAWN, bars, course_chart
from leagues.seasons.pages.choice import choose
from leagues.seasons.pages.leaderboard import rows_of
from leagues.seasons.pages.points import writer_for
from leagues.seasons.services import statistics, tables

HANDS_SHOWN = 6
# A fair die strays this far once in twenty players.
UNUSUAL = 0.05


@require_safe
@club_page()
def player_page(visit: Visit, player: UUID) -> HttpResponse:
    club = visit.club
    found, choice = get_object_or_404(club.players, pk=player), choose(visit.request, club)
    report = statistics.player_statistics(club.pk, player, choice.season)
    if (kept := report.statistics.player) != player:
        return redirect(reverse("web:player", args=[club.pk, kept]) + choice.query)
    found.name = report.statistics.name
    table = tables.standings(club.pk, choice.season)
    course = tables.course(club.pk, choice.season, last=EVENINGS_DRAWN)
    alone = replace(course, results=[line for line in course.results if line.player == player])
    figures, labels = report.statistics, tables.event_labels(club.pk)
    context = {
        "section": "season",
        "choice": choice,
        "up_to_date": report.up_to_date,
        "player": found,
        "figures": figures,
        "row": next((row for row in rows_of(table, player) if row["own"]), None),
        "chart": course_chart(alone, writer_for(table.scoring), player),
        "counts": [(labels[key], count) for key, count in figures.counts.items()],
        "scoring": tables.explain_scoring(choice.season),
        "streaks": [
            (_("Games lost in a row"), figures.losing_streak.value),
            (_("Games in a row without a loss"), figures.unbeaten_streak.value),
            (_("Evenings in a row"), figures.attendance_streak.value),
        ],
        "records": report.records,
        **_dice_charts(figures, club),
    }
    return visit.render("seasons/player.html", context)


def _dice_charts(figures: statistics.PlayerStatistics, club: Club) -> dict[str, Any]:
    """Only those for which something was recorded."""
    names = {"special": _("Special hands"), **NAMES[club.hand_names]}
    charts: dict[str, Any] = {"hand_names": names}
    if kinds := figures.hands_by_kind.value:
        charts["kinds"] = bars([(names[kind], kinds[kind]) for kind in KINDS if kind in kinds])
    if hands := figures.hands_by_dice.value:
        charts["hands"] = bars(list(hands.items())[:HANDS_SHOWN])
    if (throws := figures.schock_aus_by_throw.value) and any(throws.values()):
        labels = {"1": _("First throw"), "2": _("Second throw"), "3": _("Third throw")}
        labels |= {"unknown": _("Not recorded")} if throws["unknown"] else {}
        charts["throws"] = bars([(label, throws[key]) for key, label in labels.items()])
    if faces := figures.faces.value:
        charts["faces"] = bars(list(zip("123456", faces.counts, strict=True)), faces.expected)
        charts["unusual"] = faces.p_value is not None and faces.p_value < UNUSUAL
    return charts
