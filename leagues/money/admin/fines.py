from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import linebreaksbr
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from clubs.alphabet import Alphabetical
from clubs.base.admin import user_of
from clubs.models import Player, Role
from clubs.people.services import merged_ids
from games.models import Evening
from leagues.money.admin.base import AddOnlyAdmin, MoneyAdmin, asked_for
from leagues.money.forms.base import MoneyForm, Players
from leagues.money.forms.fines import FineForm, FineTypeForm
from leagues.money.models import Closing, Fine, FineType
from leagues.money.services import closings, fines
from leagues.money.services.summary import summary
from leagues.money.services.units import unit_names
from leagues.money.services.wording import fine_price
from leagues.settlement.played import games_of

TICKED = ("excused", "present")


@admin.register(FineType)
class FineTypeAdmin(MoneyAdmin[FineType]):
    service = staticmethod(fines.save_fine_type)
    form = FineTypeForm
    fields = ["club", *FineTypeForm.Meta.fields]
    list_display = ["name", "kind", "price", "active", "club"]
    ordering = [Alphabetical("name")]  # type: ignore[list-item]

    @admin.display(description=_("price"))
    def price(self, listed: FineType) -> str:
        return fine_price(listed, unit_names(listed.club_id))


@admin.register(Fine)
class FineAdmin(AddOnlyAdmin[Fine]):
    writer = Role.SCOREKEEPER
    form = FineForm
    fields = ["club", "evening", "date", "player", "fine_type", "quantity", "amount", "note"]
    fields += ["sending"]
    list_display = ["name", "player", "shown_day", "quantity", "shown_amount", "withdrawn_at"]
    shown = [*list_display, "to", "note", "club", "created_at"]
    list_select_related = ["player", "evening"]
    ordering = ["-created_at"]
    actions = ["withdraw"]

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field = super().formfield_for_foreignkey(db_field, request, **kwargs)
        if db_field.name == "fine_type":
            field.queryset = field.queryset.filter(active=True).order_by(Alphabetical("name"))
        return field

    def save_model(self, request: HttpRequest, obj: Fine, form: Any, change: bool) -> None:
        self.save_once(request, form, lambda: fines.give_fine(user_of(request), obj))

    @admin.action(description=_("Withdraw"), permissions=["add"])
    def withdraw(self, request: HttpRequest, rows: QuerySet[Fine]) -> HttpResponse | None:
        def describe(fine: Fine) -> str:
            return f"{self.shown_day(fine)}, {fine.player}: {fine}, {self.shown_amount(fine)}"

        question = _("Withdraw these fines?")
        return self.confirm_each(request, rows, fines.withdraw_fine, question, describe)

    @admin.display(description=_("date"))
    def shown_day(self, fine: Fine) -> str:
        return date_format(fine.day)


class ClosingForm(MoneyForm):
    excused = Players(_("Excused"))
    present = Players(_("Came without playing"))
    # The evening whose marks were ticked when the form was opened.
    marks_of = forms.UUIDField(widget=forms.HiddenInput, required=False)


@admin.register(Closing)
class ClosingAdmin(AddOnlyAdmin[Closing]):
    form = ClosingForm
    fields = ["club", "evening", "excused", "present", "marks_of"]
    list_display = ["evening", "club", "created_at", "withdrawn_at", "change_marks"]
    list_select_related = ["evening", "club"]
    shown = [*list_display, "missing", "shown_summary"]
    ordering = ["-created_at"]
    actions = ["reopen"]

    def _asked_for(self, request: HttpRequest) -> Evening | None:
        evenings = Evening.objects.filter(club__in=self.clubs(request))
        return asked_for(request, "evening", evenings).first()

    def players(self, request: HttpRequest) -> QuerySet[Player]:
        """Today's members, and whoever was one when the evening was closed."""
        evening = self._asked_for(request)
        roster = list(closings.marks_on(evening.club_id, evening.date)) if evening else []
        members = Q(active=True, guest=False) | Q(pk__in=roster)
        return Player.objects.filter(members, club__in=self.clubs(request))

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        if not (evening := self._asked_for(request)):
            return {}
        marks = closings.proposed_marks(evening.club, evening.date)
        ticked = {mark: [pk for pk in marks if marks[pk] == mark] for mark in TICKED}
        return {"club": evening.club_id, "evening": evening.pk, "marks_of": evening.pk, **ticked}

    def save_model(self, request: HttpRequest, obj: Closing, form: Any, change: bool) -> None:
        ticked = {mark: {player.pk for player in form.cleaned_data[mark]} for mark in TICKED}
        marks = closings.proposed_marks(obj.evening.club, obj.evening.date)
        if form.cleaned_data["marks_of"] != obj.evening_id:
            # The form did not show the earlier marks, so an empty box takes none away.
            named = set().union(*ticked.values())
            for player, mark in marks.items():
                if mark in ticked and player not in named:
                    ticked[mark].add(player)
        marked = ticked["excused"], ticked["present"], marks.keys() - ticked["excused"]
        closings.close_evening(user_of(request), obj, *marked)

    @admin.action(description=_("Reopen the evening"), permissions=["add"])
    def reopen(self, request: HttpRequest, rows: QuerySet[Closing]) -> HttpResponse | None:
        question = _("Reopen? Absence then costs nothing, and who was excused is forgotten.")
        return self.confirm_each(request, rows, closings.reopen_evening, question)

    @admin.display(description=_("Who was there?"))
    def change_marks(self, closing: Closing) -> str:
        if closing.withdrawn_at:
            return "–"
        page = f"{reverse('admin:leagues_closing_add')}?evening={closing.evening_id}"
        return format_html('<a href="{}">{}</a>', page, _("Change who was there"))

    @admin.display(description=_("Who was missing?"))
    def missing(self, closing: Closing) -> str:
        club, day = closing.club, closing.evening.date
        roster = closings.attendance(club.pk, day, games_of(club.pk, day), merged_ids(club.pk))
        names = dict(club.players.values_list("pk", "name"))
        lines = [
            f"{label}: {', '.join(sorted(names[pk] for pk in players))}"
            for label, players in ((_("Excused"), roster.excused), (_("Absent"), roster.absent))
            if players
        ]
        return linebreaksbr("\n".join(lines) or "–", autoescape=True)

    @admin.display(description=_("summary"))
    def shown_summary(self, closing: Closing) -> str:
        return linebreaksbr(summary(closing.club, closing.evening.date), autoescape=True)
