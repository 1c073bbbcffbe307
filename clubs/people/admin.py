from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from clubs.base.access import clubs_of
from clubs.base.admin import ClubAdmin, name_clubs, submitted, user_of
from clubs.base.refusals import Refused
from clubs.models import Club, Period, Player, Role
from clubs.people import notes, services
from clubs.people.forms import NamesForm


class PlayerForm(NamesForm):
    class Meta(NamesForm.Meta):
        fields = ["club", "name", "nicknames", "guest", "active"]
        help_texts = {
            "active": _(
                "Clearing this retires the player: an open membership ends today, and so do "
                "the dues. Ticking it again takes the membership up from then on."
            )
        }


@admin.register(Player)
class PlayerAdmin(ClubAdmin[Player]):
    writer = Role.SCOREKEEPER
    service = staticmethod(services.save_player)
    form = PlayerForm
    list_display = ["name", "known_as", "club", "guest", "active"]
    list_filter = ["active", "guest"]
    search_fields = ["name"]
    actions = ["make_members", "merge", "anonymise"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return super().get_queryset(request).filter(merged_into=None, withdrawn=False)

    def has_owner_permission(self, request: HttpRequest) -> bool:
        return self.may(request, Role.OWNER)

    @admin.display(description=_("Nicknames"))
    def known_as(self, player: Player) -> str:
        return ", ".join(player.nicknames)

    @admin.action(description=_("Make members from today"), permissions=["change"])
    def make_members(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self.for_each(request, players, services.make_member)

    @admin.action(description=_("Merge into one player"), permissions=["owner"])
    def merge(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse:
        form = forms.Form(submitted(request))
        form.fields["into"] = forms.ModelChoiceField(players, label=_("The name that stays"))
        name_clubs(form.fields["into"], Club.objects.filter(players__in=players))

        def merge(answer: dict[str, Any]) -> None:
            for player in players.exclude(id=answer["into"].id) or players:
                try:
                    services.merge_players(user_of(request), player, answer["into"])
                except Refused as refusal:
                    refusal.detail = f"{player}, {answer['into']}: {refusal.detail}"
                    raise

        explanation = _("Games and balances of all are put together. This cannot be undone.")
        return self.ask(request, _("Merge into one player"), form, merge, explanation)

    @admin.action(description=_("Anonymise"), permissions=["owner"])
    def anonymise(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse:
        def anonymise(answer: dict[str, Any]) -> None:
            for player in players:
                services.anonymise(user_of(request), player)

        context = {
            "names": ", ".join(player.name for player in players),
            "mentions": [mention for player in players for mention in notes.mentions(player)],
        }
        explanation = render_to_string("people/forgotten.html", context)
        form = forms.Form(submitted(request))
        return self.ask(request, _("Anonymise"), form, anonymise, explanation)


@admin.register(Period)
class PeriodAdmin(ClubAdmin[Period]):
    club_path = "player__club"
    writer = Role.TREASURER
    service = staticmethod(services.save_period)
    fixed = ("player",)
    list_display = ["player", "starts_on", "ends_on"]
    actions = ["remove"]

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        # One who no longer plays may still be a member.
        mine = clubs_of(user_of(request), Role.TREASURER)
        kwargs["queryset"] = Player.objects.filter(club__in=mine, merged_into=None, withdrawn=False)
        return super().formfield_for_foreignkey(db_field, request, **kwargs)

    @admin.action(description=_("Remove"), permissions=["change"])
    def remove(self, request: HttpRequest, periods: QuerySet[Period]) -> HttpResponse | None:
        question = _("Remove? A member without any period owes dues from the day of being added.")
        return self.confirm_each(request, periods, services.delete_period, question)
