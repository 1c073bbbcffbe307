"""The club's page lives here, because only the referee can check its house rules."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from clubs.base.admin import ClubAdmin, user_of
from clubs.models import Club, Role
from clubs.models.club import SWITCHES, time_zones
from games import services
from games.forms import RULE_FIELDS, HouseRulesForm
from games.rule_words import rules_table

CLUB_FIELDS = ["name", "hand_names", "depth", "timezone", *SWITCHES]


class ClubForm(HouseRulesForm, forms.ModelForm[Club]):
    inherited = _("as in the preset")

    class Meta:
        model = Club
        fields = CLUB_FIELDS

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.word_rules(self.instance.hand_names)
        self.show({"preset": "classic", **self.instance.house_rules})
        preset: Any = self.fields["preset"]
        preset.choices = preset.choices[1:]
        if odds := self.fields.get("odds"):
            odds.required = False
        if zone := self.fields.get("timezone"):
            zone.widget = forms.Select(choices=[(name, name) for name in time_zones()])


@admin.register(Club)
class ClubsAdmin(ClubAdmin[Club]):
    club_path = "id"
    writer = Role.OWNER
    form = ClubForm
    list_display = ["name", "hand_names", "timezone"]
    readonly_fields = ["rules_in_force"]

    class Media:
        css = {"all": ["games/admin.css"]}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return getattr(request.user, "is_superuser", False)

    def get_fieldsets(self, request: HttpRequest, obj: Club | None = None) -> Any:
        fieldsets: list[Any] = [(None, {"fields": CLUB_FIELDS})]
        if self.has_change_permission(request, obj):
            description = _("A game keeps the rules that it started with.")
            fieldsets.append(
                (_("House rules"), {"fields": RULE_FIELDS, "description": description})
            )
        return [*fieldsets, (None, {"fields": ["rules_in_force"]})] if obj else fieldsets

    def save_model(self, request: HttpRequest, obj: Club, form: Any, change: bool) -> None:
        obj.house_rules = form.cleaned_data["house_rules"]
        services.save_club(user_of(request), obj)

    @admin.display(description=_("Rules in force"))
    def rules_in_force(self, club: Club) -> str:
        return rules_table(services.rules_of(club), club.hand_names)
