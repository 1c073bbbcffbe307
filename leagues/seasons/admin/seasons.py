"""Seasons in the admin. Their tables are in `standings`."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.html import format_html, format_html_join
from django.utils.timezone import localtime
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs.base.admin import ClubAdmin, submitted, user_of
from clubs.models import Role, User
from leagues.seasons.models import Scoring, Season
from leagues.seasons.presets import PRESETS
from leagues.seasons.services.history import log_of
from leagues.seasons.services.seasons import close_season, delete_season, reopen_season, save_season
from leagues.seasons.services.tables import explain_scoring
from leagues.settlement.services import wait_until_settled


class NoteForm(forms.Form):
    note = forms.CharField(label=_("Note for the log"), max_length=200, required=False)


@admin.register(Season)
class SeasonAdmin(ClubAdmin[Season]):
    writer = Role.OWNER
    service = staticmethod(save_season)
    list_display = ["name", "club", "starts_on", "ends_on", "scoring", "closed_at", "table"]
    actions = ["close", "reopen", "discard"]

    def get_readonly_fields(self, request: HttpRequest, obj: Season | None = None) -> Any:
        return (
            *super().get_readonly_fields(request, obj),
            "table",
            "history",
            "in_words",
        )

    def get_fieldsets(self, request: HttpRequest, obj: Season | None = None) -> Any:
        formula = {
            "fields": ["formula", "weights"],
            "classes": [] if obj and obj.scoring not in PRESETS else ["collapse"],
            "description": _(
                "As JSON. The season's page on the phone has it as sentences to change."
            ),
        }
        scoring = ["scoring", "min_games", "best_evenings", "rank_guests"]
        about = ["club", "name", "starts_on", "ends_on", *(["table", "history"] if obj else [])]
        return [
            (None, {"fields": about}),
            (_("Scoring"), {"fields": [*scoring, *(["in_words"] if obj else [])]}),
            (Scoring.FORMULA.label, formula),
        ]

    @admin.display(description=_("table"))
    def table(self, season: Season) -> str:
        url = reverse("admin:leagues_standings_season", args=[season.pk])
        return format_html('<a href="{}">{}</a>', url, gettext("Standings and statistics"))

    @admin.display(description=_("How the points come about"))
    def in_words(self, season: Season) -> str:
        # A refused form has left its values in the season.
        return "\n".join(explain_scoring(Season.objects.get(pk=season.pk)))

    @admin.display(description=_("log"))
    def history(self, season: Season) -> str:
        lines = (
            (
                date_format(localtime(line.at), "DATETIME_FORMAT"),
                line.action.label,
                line.by or "–",
                line.note,
            )
            for line in log_of(season)
        )
        return format_html_join("", "<p>{}: {} ({}) {}</p>", lines) or "–"

    @admin.action(description=_("Close the season"), permissions=["change"])
    def close(self, request: HttpRequest, seasons: QuerySet[Season]) -> HttpResponse:
        # The page's own transaction must not be what a running settlement waits for.
        for season in seasons:
            wait_until_settled(season.club_id)
        why = gettext("The table is frozen, and the season's games can no longer be changed.")
        return self._logged(request, seasons, close_season, gettext("Close the season"), why)

    @admin.action(description=_("Reopen the season"), permissions=["change"])
    def reopen(self, request: HttpRequest, seasons: QuerySet[Season]) -> HttpResponse:
        why = gettext("Games can be corrected again, and the table follows them. This is logged.")
        return self._logged(request, seasons, reopen_season, gettext("Reopen the season"), why)

    @admin.action(description=_("Delete the season"), permissions=["change"])
    def discard(self, request: HttpRequest, seasons: QuerySet[Season]) -> HttpResponse:
        @transaction.atomic
        def delete(_answers: dict[str, Any]) -> None:
            for season in seasons:
                delete_season(user_of(request), season)

        why = gettext("Only its table goes. Games and debts stay.")
        form = forms.Form(submitted(request))
        return self.ask(request, gettext("Delete the season"), form, delete, why)

    def _logged(
        self,
        request: HttpRequest,
        seasons: QuerySet[Season],
        service: Callable[[User, Season, str], Season],
        title: str,
        explanation: str,
    ) -> HttpResponse:
        def each(answered: dict[str, Any]) -> None:
            for season in seasons:
                service(user_of(request), season, answered["note"])

        return self.ask(request, title, NoteForm(submitted(request)), each, explanation)
