from typing import Any, TypeVar

from django.contrib import admin
from django.db import models
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from clubs.base.access import clubs_of
from clubs.base.admin import ClubAdmin, name_clubs, user_of
from clubs.models import Club, Player, Role
from leagues.planning.forms import RULE_FIELDS, RuleForm
from leagues.planning.models import CalendarRule, Deadline, PlannedEvening
from leagues.planning.services import dates, rules

M = TypeVar("M", bound=models.Model)
SWITCHED_ON = "schocken.calendar"


def clubs_with_calendar(request: HttpRequest, role: Role = Role.MEMBER) -> QuerySet[Club]:
    return clubs_of(user_of(request), role).filter(calendar=True)


class CalendarAdmin(ClubAdmin[M]):
    """Shows nothing of a club whose calendar is off."""

    writer = Role.SCOREKEEPER

    def get_queryset(self, request: HttpRequest) -> QuerySet[M]:
        return super().get_queryset(request).filter(club__calendar=True)

    def may(self, request: HttpRequest, role: Role | None, obj: M | None = None) -> bool:
        if not super().may(request, role, obj):
            return False
        if SWITCHED_ON not in request.META:
            request.META[SWITCHED_ON] = clubs_with_calendar(request).exists()
        return bool(request.META[SWITCHED_ON])


@admin.register(CalendarRule)
class CalendarRuleAdmin(CalendarAdmin[CalendarRule]):
    service = staticmethod(rules.save_rule)
    form = RuleForm
    list_display = ["__str__", "venue", "starts_on", "ends_on", "club"]
    actions = ["remove"]

    def get_fields(self, request: HttpRequest, obj: CalendarRule | None = None) -> Any:
        hosts = ["rotation", "next_host"] if self.may(request, self.writer, obj) else []
        return ["club", *RULE_FIELDS, *hosts]

    def get_form(
        self,
        request: HttpRequest,
        obj: CalendarRule | None = None,
        change: bool = False,
        **kwargs: Any,
    ) -> Any:
        clubs = clubs_with_calendar(request, Role.SCOREKEEPER)
        clubs = clubs.filter(pk=obj.club_id) if obj else clubs

        class Form(super().get_form(request, obj, change, **kwargs)):  # type: ignore[misc]
            def __init__(self, *args: Any, **kwargs: Any) -> None:
                super().__init__(*args, **kwargs)
                for name in {"rotation", "next_host"} & self.fields.keys():
                    name_clubs(self.fields[name], clubs)
                self.offer_hosts(Player.objects.filter(club__in=clubs))

        return Form

    @admin.action(description=_("Delete the rule"), permissions=["add"])
    def remove(self, request: HttpRequest, rows: QuerySet[CalendarRule]) -> HttpResponse | None:
        question = _("Delete the rule, and the evenings that it has planned?")
        return self.confirm_each(request, rows, rules.delete_rule, question)


class When(admin.SimpleListFilter):
    title, parameter_name = _("date"), "when"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("coming", _("Coming evenings"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(date__gte=timezone.localdate()) if self.value() else queryset


@admin.register(PlannedEvening)
class PlannedEveningAdmin(CalendarAdmin[PlannedEvening]):
    service = staticmethod(dates.save_planned_evening)
    fields = ["club", "date", "time", "venue", "host", "called_off", "shown_answers"]
    readonly_fields = ["shown_answers"]
    list_display = ["date", "time", "venue", "host", "called_off", "club"]
    list_select_related = ["host", "club"]
    list_filter = [When]

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        rules.plan_ahead(clubs_with_calendar(request))
        return super().changelist_view(request, extra_context)

    @admin.display(description=_("answers"))
    def shown_answers(self, evening: PlannedEvening) -> str:
        answers = evening.answers.select_related("player")
        lines = ((each.player, each.in_words) for each in answers)
        return format_html_join("", "{}: {}<br>", lines) or "–"


@admin.register(Deadline)
class DeadlineAdmin(CalendarAdmin[Deadline]):
    writer = Role.TREASURER
    service = staticmethod(rules.save_deadline)
    fields = ["club", "hours"]
    list_display = ["club", "hours"]
