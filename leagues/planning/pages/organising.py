"""The organiser's forms: rules, single evenings and the deadline."""

from collections.abc import Callable
from datetime import time
from typing import Any, cast
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from clubs.base.forms import SAVED_BEFORE, SentOnce
from clubs.base.locks import lock_club
from clubs.models import Role, User
from clubs.ui.forms import DayInput, drop_blank_choice, post_data
from clubs.ui.visits import Visit, refusals_as_messages, refusals_on
from leagues.planning.forms import RuleForm
from leagues.planning.models import CalendarRule, Deadline, PlannedEvening, Rhythm, Weekday
from leagues.planning.pages.pages import calendar_page
from leagues.planning.services import dates, rules

USUAL_TIME = time(19, 30)
CLOCK = forms.TimeInput({"type": "time"}, "%H:%M")


class RulePageForm(SentOnce, RuleForm):
    class Meta(RuleForm.Meta):
        widgets = {"starts_on": DayInput(), "ends_on": DayInput(), "time": CLOCK}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in ("weekday", "rhythm"):
            drop_blank_choice(self.fields[name])


class EveningForm(SentOnce, forms.ModelForm[PlannedEvening]):
    class Meta:
        model = PlannedEvening
        fields = ["date", "time", "venue", "host"]
        widgets = {"date": DayInput(), "time": CLOCK}


class DeadlineForm(forms.ModelForm[Deadline]):
    class Meta:
        model = Deadline
        fields = ["hours"]


def _form_page(
    visit: Visit, form: Any, service: Callable[[User, Any], object], **context: object
) -> HttpResponse:
    row = form.instance
    if form.is_valid():
        with refusals_on(form):
            if not (isinstance(form, SentOnce) and row._state.adding):
                service(visit.user, row)
            elif not form.store_once(row, lambda: service(visit.user, row)):
                is_off = PlannedEvening.objects.filter(pk=row.pk, called_off=True).exists()
                off = _("This evening was saved before, and has since been called off.")
                messages.info(visit.request, off if is_off else SAVED_BEFORE)
                return redirect("web:calendar", visit.club.pk)
            messages.success(visit.request, _("Saved."))
            return redirect("web:calendar", visit.club.pk)
    context |= {"section": "evenings", "form": form}
    return visit.render("planning/form.html", context, status=400 if form.errors else 200)


@calendar_page(Role.SCOREKEEPER)
def edit_rule(visit: Visit, rule: UUID | None = None) -> HttpResponse:
    club = visit.club
    usual = {"weekday": Weekday.FRIDAY, "rhythm": Rhythm.WEEKLY, "time": USUAL_TIME}
    new = CalendarRule(club=club, starts_on=club.today(), **usual)
    found = get_object_or_404(club.calendar_rules, pk=rule) if rule else new
    form = RulePageForm(post_data(visit.request), instance=found)
    form.offer_hosts(club.players.all())
    return _form_page(visit, form, rules.save_rule, title=_("Regular evenings"), rule=rule)


@require_POST
@calendar_page(Role.SCOREKEEPER)
def delete_rule(visit: Visit, rule: UUID) -> HttpResponse:
    rules.delete_rule(visit.user, get_object_or_404(visit.club.calendar_rules, pk=rule))
    messages.success(visit.request, _("The rule is deleted."))
    return redirect("web:calendar", visit.club.pk)


@calendar_page(Role.SCOREKEEPER)
def edit_evening(visit: Visit, evening: UUID | None = None) -> HttpResponse:
    club = visit.club
    new = PlannedEvening(club=club, time=USUAL_TIME)
    found = get_object_or_404(club.planned_evenings, pk=evening) if evening else new
    form = EveningForm(post_data(visit.request), instance=found)
    host = cast(Any, form.fields["host"])
    host.queryset, host.empty_label = club.players.filter(active=True), _("Nobody")
    title = _("Move or change this evening") if evening else _("A single evening")
    return _form_page(visit, form, dates.save_planned_evening, title=title)


@require_POST
@calendar_page(Role.SCOREKEEPER)
def call_off(visit: Visit, evening: UUID) -> HttpResponse:
    with refusals_as_messages(visit.request):
        lock_club(visit.club.pk)
        found = get_object_or_404(visit.club.planned_evenings, pk=evening)
        found.called_off = "after_all" not in visit.request.POST
        dates.save_planned_evening(visit.user, found)
    return redirect("web:planned_evening", visit.club.pk, evening)


@calendar_page(Role.TREASURER)
def edit_deadline(visit: Visit) -> HttpResponse:
    form = DeadlineForm(post_data(visit.request), instance=Deadline.of(visit.club))
    return _form_page(visit, form, rules.save_deadline, title=_("Deadline for excuses"))
