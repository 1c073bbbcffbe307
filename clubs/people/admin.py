from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from clubs.base.access import clubs_of
from clubs.base.admin import ClubAdmin, answers, user_of
from clubs.models import Period, Player, Role
from clubs.people import services


class Lines(forms.CharField):
    widget = forms.Textarea(attrs={"rows": 3})

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return str(super().clean(value)).splitlines()


class PlayerForm(forms.ModelForm[Player]):
    nicknames = Lines(label=_("Nicknames"), help_text=_("One a line."), required=False)

    class Meta:
        model = Player
        fields = ["club", "name", "nicknames", "guest", "active"]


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
        return super().get_queryset(request).filter(merged_into=None)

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
        form = forms.Form(answers(request))
        form.fields["into"] = forms.ModelChoiceField(players, label=_("The name that stays"))

        def merge(answer: dict[str, Any]) -> None:
            for player in players.exclude(id=answer["into"].id) or players:
                services.merge_players(user_of(request), player, answer["into"])

        explanation = _("Games and balances of all are put together. This cannot be undone.")
        return self.ask(request, _("Merge into one player"), form, merge, explanation)

    @admin.action(description=_("Anonymise"), permissions=["owner"])
    def anonymise(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse:
        def anonymise(answer: dict[str, Any]) -> None:
            for player in players:
                services.anonymise(user_of(request), player)

        explanation = _("Names and devices of %(names)s are forgotten. This cannot be undone.") % {
            "names": ", ".join(player.name for player in players)
        }
        form = forms.Form(answers(request))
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
        kwargs["queryset"] = Player.objects.filter(club__in=mine, merged_into=None)
        return super().formfield_for_foreignkey(db_field, request, **kwargs)

    @admin.action(description=_("Remove"), permissions=["change"])
    def remove(self, request: HttpRequest, periods: QuerySet[Period]) -> None:
        self.for_each(request, periods, services.delete_period)
