"""What an organiser edits of tournaments. Draws and results are on the tournament's own pages."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from clubs.base.admin import ClubAdmin, user_of
from clubs.models import Role
from leagues.tournaments.forms import EntrantForm, TournamentForm
from leagues.tournaments.models import Entrant, Series, Tournament
from leagues.tournaments.presets import templates
from leagues.tournaments.services import entering, entrants, series, tournaments
from leagues.tournaments.stages import in_words, stages_of


class TournamentAdminForm(TournamentForm):
    template = forms.ChoiceField(
        label=_("Template"),
        choices=lambda: [("", "—"), *((key, one.name) for key, one in templates().items())],
        required=False,
        help_text=_("Its stages replace those below."),
    )
    stages = forms.JSONField(label=_("Stages"), required=False)

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        if template := cleaned.get("template"):
            cleaned["stages"] = templates()[template].stages
        elif not cleaned.get("stages") and "stages" not in self.errors:
            self.add_error("template", _("Choose a template, or give the stages."))
        cleaned["house_rules"] = cleaned.get("house_rules") or {}
        return cleaned


@admin.register(Tournament)
class TournamentAdmin(ClubAdmin[Tournament]):
    writer = Role.OWNER
    service = staticmethod(tournaments.save_tournament)
    form = TournamentAdminForm
    list_display = ["name", "club", "date", "series"]
    list_select_related = ["club", "series"]
    readonly_fields = ["stages_in_words"]
    actions = ["discard"]

    def get_fields(self, request: HttpRequest, obj: Tournament | None = None) -> Any:
        may_edit = obj is None or self.has_change_permission(request, obj)
        stages = ["template", "stages"] if may_edit else []
        if obj:
            stages.insert(0, "stages_in_words")
        return [
            "club",
            "name",
            "date",
            *stages,
            "house_rules",
            "counts_for_club",
            "series",
            "most_entrants",
            "announcement",
        ]

    @admin.display(description=_("How it is played"))
    def stages_in_words(self, tournament: Tournament) -> str:
        # The row in the form may hold stages that were refused.
        stages = stages_of(Tournament.objects.get(id=tournament.id))
        return format_html_join("", "{}. {}<br>", enumerate(map(in_words, stages), 1))

    @admin.action(description=_("Delete tournaments without a draw"), permissions=["change"])
    def discard(self, request: HttpRequest, rows: QuerySet[Tournament]) -> HttpResponse | None:
        question = _("Delete these tournaments, with their entrants?")
        return self.confirm_each(request, rows, tournaments.delete_tournament, question)


class EntrantAdminForm(EntrantForm):
    left_after = forms.IntegerField(
        label=_("Leaves the table after so many games"),
        help_text=_("Only for a withdrawal from a table that is still playing."),
        min_value=0,
        required=False,
    )


@admin.register(Entrant)
class EntrantAdmin(ClubAdmin[Entrant]):
    club_path = "tournament__club"
    writer = Role.SCOREKEEPER
    form = EntrantAdminForm
    fixed = ("tournament", "player")
    fields = ["tournament", "name", "player", "team", "checked_in", "paid", "withdrawn"]
    list_display = ["player", "tournament", "team", "checked_in", "paid", "withdrawn"]
    list_select_related = ["player", "tournament"]
    list_filter = [("tournament", admin.RelatedOnlyFieldListFilter), "checked_in", "withdrawn"]
    search_fields = ["player__name", "team"]
    actions = ["remove", "anonymise"]

    def get_fields(self, request: HttpRequest, obj: Entrant | None = None) -> Any:
        may_withdraw = obj is not None and self.has_change_permission(request, obj)
        return [*super().get_fields(request, obj), *(["left_after"] if may_withdraw else [])]

    def save_model(self, request: HttpRequest, obj: Entrant, form: Any, change: bool) -> None:
        left_after = form.cleaned_data.pop("left_after", None)
        if change:
            entrants.save_entrant(user_of(request), obj, form.new_name, left_after)
        else:
            obj.player = entering.enter(user_of(request), id=obj.id, **form.cleaned_data).player

    @admin.action(description=_("Remove entrants who were never drawn"), permissions=["change"])
    def remove(self, request: HttpRequest, rows: QuerySet[Entrant]) -> HttpResponse | None:
        return self.confirm_each(request, rows, entrants.remove, _("Remove these entrants?"))

    @admin.action(description=_("Anonymise entrants"), permissions=["change"])
    def anonymise(self, request: HttpRequest, rows: QuerySet[Entrant]) -> HttpResponse | None:
        question = _("Forget these names for good? Their results stay.")
        return self.confirm_each(request, rows, entrants.anonymise_entrant, question)


@admin.register(Series)
class SeriesAdmin(ClubAdmin[Series]):
    writer = Role.OWNER
    service = staticmethod(series.save_series)
    fields = ["club", "name", "best", "places"]
    list_display = ["name", "club", "best"]
    actions = ["discard"]

    @admin.action(description=_("Delete series"), permissions=["change"])
    def discard(self, request: HttpRequest, rows: QuerySet[Series]) -> HttpResponse | None:
        question = _("Delete these series? Their tournaments stay.")
        return self.confirm_each(request, rows, series.delete_series, question)
