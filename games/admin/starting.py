"""The two ways to a new game: seat the players, or paste a whole game."""

from dataclasses import replace
from typing import Any
from uuid import UUID, uuid4, uuid5

from django import forms
from django.db import IntegrityError
from django.utils.translation import gettext_lazy as _

from clubs.models import Player, User
from clubs.people.services import merged_ids
from games import services
from games.forms import RULE_FIELDS, HouseRulesForm
from games.models import Evening, Game
from games.replay import state_of
from games.rules.fields import MOST_PLAYERS
from games.services import Plan
from games.text import plan_from_text


class NewGameForm(forms.Form):
    title: Any
    fieldsets: Any

    token = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)

    def __init__(self, evening: Evening, data: Any) -> None:
        super().__init__(data)
        self.evening = evening

    def plan(self) -> Plan:
        raise NotImplementedError

    def save(self, user: User) -> UUID:
        """The same form sent twice has the same id, and starts one game."""
        typed = {name: self[name].data for name in self.fields}
        id = uuid5(self.evening.id, ascii(typed))
        started = Game.objects.filter(id=id)
        try:
            if not started.exists():
                services.start_game(user, replace(self.plan(), id=id))
        except IntegrityError:
            if not started.exists():
                raise
        return id


class SeatsInput(forms.Select):
    """A picker for each seat. Empty seats are skipped."""

    template_name = "admin/games/seats.html"
    use_fieldset = True

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        choices = list(self.choices)
        seats = [*(value or []), *[""] * MOST_PLAYERS][: min(len(choices), MOST_PLAYERS)]
        return {"name": name, "choices": choices, "seats": seats}

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[str]:
        return [player for player in data.getlist(name) if player]

    def id_for_label(self, id_: str, index: str = "0") -> str:
        return ""


class SeatingForm(NewGameForm, HouseRulesForm):
    title = _("Start a game")
    inherited = _("as usual")
    fieldsets = [
        (None, {"fields": ["players", "starter"]}),
        (
            _("Other house rules for this game"),
            {
                "fields": RULE_FIELDS,
                "classes": ["collapse"],
                "description": _(
                    "What you choose lies over the club's rules. A preset replaces them."
                ),
            },
        ),
    ]

    players = forms.MultipleChoiceField(label=_("Seats in order"), widget=SeatsInput)
    starter = forms.ChoiceField(label=_("Who leads"), required=False)

    def __init__(self, evening: Evening, data: Any) -> None:
        super().__init__(evening, data)
        self.word_rules(evening.club.hand_names)
        active = Player.objects.filter(club=evening.club_id, active=True, merged_into=None)
        names = {str(player.id): player.name for player in active}
        fields: Any = self.fields
        fields["players"].choices = list(names.items())
        fields["starter"].choices = [("", _("the first seat")), *names.items()]
        if last := evening.games.order_by("number").last():
            state = state_of(last)
            now = {str(old): str(new) for old, new in merged_ids(evening.club_id).items()}
            seats = dict.fromkeys(now[player] for player in state.seated if now[player] in names)
            self.initial.update(players=list(seats), starter=state.loser and now[state.loser])

    def plan(self) -> Plan:
        data = self.cleaned_data
        return Plan(self.evening, data["players"], data["starter"] or None, data["house_rules"])


class PasteForm(NewGameForm):
    title = _("Paste a game")
    fieldsets = [(None, {"fields": ["text", "creates_debts"]})]

    text = forms.CharField(
        label=_("The game as text"),
        # Blank lines at the top count when a mistake is reported.
        strip=False,
        widget=forms.Textarea({"class": "notation", "rows": 18, "spellcheck": "false"}),
        help_text=_("Begin with the players in seat order: “players: Anna, Bert”."),
    )
    creates_debts = forms.BooleanField(
        label=_("Book its drinks and fines"), required=False, initial=True
    )

    def plan(self) -> Plan:
        plan = plan_from_text(self.evening, self.cleaned_data["text"])
        return replace(plan, creates_debts=self.cleaned_data["creates_debts"])
