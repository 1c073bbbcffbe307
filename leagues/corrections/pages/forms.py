from typing import Any

from django import forms

from games.rules.entries import BONUS_THROW, Tally
from leagues.corrections.services import Correction


class IdsField(forms.Field):
    """A list of players' ids. A half that was left empty is skipped."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[str]:
        return [str(forms.UUIDField().clean(each)) for each in value or () if each]


class CorrectionForm(forms.Form):
    """Reads whichever of the small forms on a game's page was sent. `part` names it."""

    part = forms.ChoiceField(
        choices=[
            (part, part)
            for part in ("loser", "halves", "players", "add_hand", "remove_hand", "void", "count")
        ]
    )
    version = forms.IntegerField()
    loser = forms.UUIDField(required=False)
    halves = IdsField(required=False)
    players = IdsField(required=False)
    thrower = forms.UUIDField(required=False)
    dice = forms.RegexField("^[1-6]{3}$", required=False)
    throws = forms.IntegerField(min_value=1, max_value=BONUS_THROW, required=False)
    in_final = forms.BooleanField(required=False)
    hand = forms.IntegerField(required=False)

    def correction(self) -> Correction:
        data = self.cleaned_data
        loser = data["loser"] and str(data["loser"])
        dice = tuple(map(int, data["dice"]))
        hand = Tally(str(data["thrower"]), dice, data["throws"]) if dice else None
        fields: dict[str, dict[str, Any]] = {
            "loser": {"loser": loser},
            "halves": {"halves": data["halves"], "loser": loser},
            "players": {"players": data["players"]},
            "add_hand": {"add_hand": hand, "in_final": data["in_final"]},
            "remove_hand": {"remove_hand": data["hand"]},
            "void": {"void": True},
            "count": {"void": False},
        }
        return Correction(data["version"], **fields[data["part"]])
