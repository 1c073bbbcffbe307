from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.models import Player
from clubs.names import MAX_NAME


class LinesField(forms.CharField):
    widget = forms.Textarea(attrs={"rows": 2})

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return str(super().clean(value)).splitlines()


class NamesForm(forms.ModelForm[Player]):
    nicknames = LinesField(label=_("Nicknames"), help_text=_("One a line."), required=False)

    class Meta:
        model = Player
        fields = ["name", "nicknames"]


class FormerNameForm(forms.Form):
    former_name = forms.CharField(
        label=_("Former name or nickname"),
        help_text=_("Old notes may still show it. You see each place before anything changes."),
        max_length=MAX_NAME,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
