"""One player's season: rank, course, statistics and records."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from clubs.models import Club, Depth
from clubs.ui.visits import Visit, club_page
from games.rules.hands import KINDS
from games.rules.names import NAMES
from leagues.events.fines import euros
from leagues.seasons.figures import Count
from leagues.seasons.pages.charts import EVENINGS_DRAWN, bars, course_chart
from leagues.seasons.pages.choice import choose
from leagues.seasons.pages.leaderboard import rows_of
from leagues.seasons.pages.points import writer_for
from leagues.seasons.services import statistics, tables
from leagues.seasons.services.records import RecordBook, record_book

# The other counts follow from these, or matter only to a formula, which shows them with the points.
COUNTS_SHOWN = (
    *("halves_lost", "finals", "finals_lost", "durchmarsch", "schock_aus"),
    *("rounds_won", "rounds_lost", "mats", "penalties"),
)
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
    figures, book = report.statistics, record_book(club, choice.season)
    context = {
        "section": "season",
        "choice": choice,
        "up_to_date": report.up_to_date,
        "player": found,
        "figures": figures,
        "row": next((row for row in rows_of(table, player) if row["own"]), None),
        "chart": course_chart(alone, writer_for(table.scoring), player),
        "counts": _counts(figures, club),
        "scoring": tables.explain_scoring(choice.season),
        "streaks": [
            (_("Games lost in a row"), figures.losing_streak.value),
            (_("Games in a row without a loss"), figures.unbeaten_streak.value),
            (_("Evenings in a row"), figures.attendance_streak.value),
        ],
        "statute": _own_sums(book, player),
        "records": [one for one in book.records if player in (h.player for h in one.holders)],
        "milestones": [one for one in book.milestones if one.player == player],
        **_dice_charts(figures, club),
    }
    return visit.render("seasons/player.html", context)


def _counts(figures: statistics.PlayerStatistics, club: Club) -> list[tuple[str, Count]]:
    labels, halves = tables.event_labels(club.pk), figures.counts["halves"]
    # Where a game is one half, a lost half is only another word for a lost game.
    has_halves = (halves.value or 0) > halves.games
    keys = [key for key in COUNTS_SHOWN if has_halves or key != "halves_lost"]
    return [(labels[key], figures.counts[key]) for key in keys if figures.counts[key].value]


def _own_sums(book: RecordBook, player: UUID) -> list[tuple[str, str]]:
    return [
        (spread.label, euros(one.value) if spread is book.cost else f"{one.value}×")
        for spread in filter(None, [*book.counted, book.cost])
        for one in spread.players
        if one.player == player
    ]


def _dice_charts(figures: statistics.PlayerStatistics, club: Club) -> dict[str, Any]:
    """Draw only the charts for which something was recorded."""
    names = {"special": _("Special hands"), **NAMES[club.hand_names]}
    charts: dict[str, Any] = {"hand_names": names}
    # The few hands that a table notes say nothing about how often each is thrown.
    sees_all_hands = club.depth in (Depth.HANDS, Depth.ROLLS) or figures.faces.value
    if sees_all_hands and (kinds := figures.hands_by_kind.value):
        charts["kinds"] = bars([(names[kind], kinds[kind]) for kind in KINDS if kind in kinds])
    if hands := figures.hands_by_dice.value:
        charts["hands"] = bars(list(hands.items())[:HANDS_SHOWN])
    if (throws := figures.schock_aus_by_throw.value) and any(map(throws.get, "123")):
        labels = {"1": _("First throw"), "2": _("Second throw"), "3": _("Third throw")}
        labels |= {"unknown": _("Not recorded")} if throws["unknown"] else {}
        charts["throws"] = bars([(label, throws[key]) for key, label in labels.items()])
    if faces := figures.faces.value:
        charts["faces"] = bars(list(zip("123456", faces.counts, strict=True)), faces.expected)
        charts["unusual"] = faces.p_value is not None and faces.p_value < UNUSUAL
    return charts
