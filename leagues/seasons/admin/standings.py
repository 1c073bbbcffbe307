"""Tables, records and statistics as pages to read."""

from typing import Any
from uuid import UUID

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext as _

from clubs.base.access import clubs_of
from clubs.base.admin import ClubAdmin, user_of
from clubs.models import Club
from games.models import Evening
from leagues.seasons.admin.player_figures import lines_of
from leagues.seasons.models import Season, Standings
from leagues.seasons.services import statistics, tables

EVENINGS_SHOWN = 12


@admin.register(Standings)
class StandingsAdmin(ClubAdmin[Standings]):
    """Its pages go by club and season: a table that is not settled yet has no row to go by."""

    def get_urls(self) -> list[URLPattern]:
        pages: list[tuple[str, Any, str]] = [
            ("", self.index, "changelist"),
            ("all-time/<uuid:club_id>/", self.all_time, "all_time"),
            ("season/<uuid:season_id>/", self.season, "season"),
            ("evening/<uuid:evening_id>/", self.evening, "evening"),
        ]
        return [
            path(route, self.admin_site.admin_view(view), name=f"leagues_standings_{name}")
            for route, view, name in pages
        ]

    def index(self, request: HttpRequest) -> HttpResponse:
        clubs = [
            (club, club.seasons.defer("frozen"), club.evenings.all()[:EVENINGS_SHOWN])
            for club in clubs_of(user_of(request))
        ]
        return self._page(request, "index", _("Standings and statistics"), clubs=clubs)

    def all_time(self, request: HttpRequest, club_id: UUID) -> HttpResponse:
        club = get_object_or_404(clubs_of(user_of(request)), id=club_id)
        return self._season_page(request, club, None)

    def season(self, request: HttpRequest, season_id: UUID) -> HttpResponse:
        season = get_object_or_404(Season, id=season_id, club__in=clubs_of(user_of(request)))
        return self._season_page(request, season.club, season)

    def evening(self, request: HttpRequest, evening_id: UUID) -> HttpResponse:
        evening = get_object_or_404(Evening, id=evening_id, club__in=clubs_of(user_of(request)))
        table = tables.evening_standings(evening.club_id, evening.date)
        found = statistics.evening_statistics(evening.club_id, evening.date)
        return self._table_page(request, evening.club, evening, table, found)

    def _season_page(self, request: HttpRequest, club: Club, season: Season | None) -> HttpResponse:
        return self._table_page(
            request,
            club,
            season or _("All time"),
            tables.standings(club.id, season),
            statistics.statistics(club.id, season),
            tables.course(club.id, season, last=EVENINGS_SHOWN),
        )

    def _table_page(
        self,
        request: HttpRequest,
        club: Club,
        span: object,
        table: tables.Leaderboard,
        found: statistics.Statistics,
        course: tables.Course | None = None,
    ) -> HttpResponse:
        return self._page(
            request,
            "table",
            f"{club}: {span}",
            club=club,
            table=table,
            scoring=tables.explain_scoring(span if isinstance(span, Season) else None),
            course=course,
            statistics=found,
            players=[(player, lines_of(player)) for player in found.results],
        )

    def _page(self, request: HttpRequest, name: str, title: str, **context: Any) -> HttpResponse:
        context |= {**self.admin_site.each_context(request), "title": title}
        return TemplateResponse(request, f"admin/seasons/{name}.html", context)
