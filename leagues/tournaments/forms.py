"""The forms of a tournament and of an entrant, for the pages and the admin."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.names import MAX_NAME
from leagues.tournaments.models import Entrant, Tournament


class TournamentForm(forms.ModelForm[Tournament]):
    """Pages and admin each add their own way of giving the stages."""

    class Meta:
        model = Tournament
        fields = ["name", "date", "series", "most_entrants", "counts_for_club"]
        labels = {"counts_for_club": _("Count the games for the club")}
        help_texts = {
            "counts_for_club": _(
                "Otherwise the club's standings, statistics, money and players stay as they are."
            )
        }


class EntrantForm(forms.ModelForm[Entrant]):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME)

    class Meta:
        model = Entrant
        fields = ["name", "team"]
        labels = {"team": _("Team, if any")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.instance._state.adding:
            self.initial["name"] = self.instance.name
            if "name" in self.fields:
                # A member is renamed in the club.
                self.fields["name"].disabled = not self.instance.player.guest
        elif "player" in self.fields:
            # The admin enters either a name or one of the club's players.
            self.fields["name"].required = self.fields["player"].required = False

    @property
    def new_name(self) -> str | None:
        return self.cleaned_data["name"] if "name" in self.changed_data else None
