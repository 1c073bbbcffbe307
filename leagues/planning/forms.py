"""A rule's form, for the pages and the admin."""

from typing import Any, cast

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from clubs.models import Player
from leagues.planning.models import CalendarRule

RULE_FIELDS = ["weekday", "rhythm", "starts_on", "ends_on", "time", "venue"]


class RuleForm(forms.ModelForm[CalendarRule]):
    rotation = forms.ModelMultipleChoiceField(
        Player.objects.none(),
        label=_("Who takes turns as host?"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    next_host = forms.ModelChoiceField(
        Player.objects.none(),
        label=_("Whose turn is next?"),
        required=False,
        empty_label=_("Keep the order"),
    )

    class Meta:
        model = CalendarRule
        fields = RULE_FIELDS

    def offer_hosts(self, players: QuerySet[Player]) -> None:
        """The admin leaves the fields out for somebody who may only read."""
        for name in {"rotation", "next_host"} & self.fields.keys():
            cast(Any, self.fields[name]).queryset = players.filter(active=True, guest=False)
        self.initial["rotation"] = self.instance.hosts

    def clean(self) -> dict[str, Any]:
        """Hosts keep their order, and new ones come last."""
        ticked = [str(player.pk) for player in self.cleaned_data.get("rotation", ())]
        before, first = self.instance.hosts, self.cleaned_data.get("next_host")
        hosts = [host for host in dict.fromkeys([*before, *ticked]) if host in ticked]
        if first and str(first.pk) not in hosts:
            self.add_error("next_host", _("Tick this player as a host too."))
        elif first:
            place = hosts.index(str(first.pk))
            hosts = hosts[place:] + hosts[:place]
        self.instance.hosts = hosts
        self.instance.restarts_turns = bool(first)
        return self.cleaned_data
