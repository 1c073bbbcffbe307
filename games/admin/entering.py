"""The forms that add entries to a game: typed play, undo, void and amend."""

from typing import Any
from uuid import uuid5

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs.base.refusals import Invalid
from clubs.models import User
from games import services
from games.models import Game
from games.replay import game_fields, namer, refereed
from games.rules.entries import LONGEST_NOTE, Amend, Entry, Undo, Void, read_entry
from games.rules.errors import Illegal
from games.rules.log import Log
from games.rules.notation import write_play
from games.services import Posted
from games.text import entries_from_text

TYPING = {"class": "notation", "spellcheck": "false", "autocomplete": "off", "autofocus": True}


class EntriesForm(forms.Form):
    # The version of the game that the page showed.
    version = forms.IntegerField(widget=forms.HiddenInput, min_value=0)

    def __init__(self, game: Game, data: Any = None) -> None:
        super().__init__(data)
        self.game = game

    def entries(self) -> list[Entry]:
        raise NotImplementedError

    def save(self, user: User) -> None:
        """The same words from the same page get the same ids, so they are stored once."""
        sent = uuid5(self.game.id, ascii((user.id, type(self).__name__, self.cleaned_data)))
        if self.game.entries.filter(id=uuid5(sent, "0")).exists():
            return
        posted = [
            Posted(entry, uuid5(sent, str(position)), self.cleaned_data["version"])
            for position, entry in enumerate(self.entries())
        ]
        services.add_entries(user, self.game.id, posted)


class PlayForm(EntriesForm):
    text = forms.CharField(
        label=_("What happened"), strip=False, widget=forms.Textarea({**TYPING, "rows": 3})
    )

    def entries(self) -> list[Entry]:
        return [one.entry for one in entries_from_text(self.game, self.cleaned_data["text"])]


class UndoForm(EntriesForm):
    def entries(self) -> list[Entry]:
        return [Undo()]


class VoidForm(EntriesForm):
    note = forms.CharField(label=_("Reason"), required=False, max_length=LONGEST_NOTE)

    def entries(self) -> list[Entry]:
        with refereed():
            return [read_entry({"type": Void.type, "note": self.cleaned_data["note"]})]


class AmendForm(EntriesForm):
    text = forms.CharField(
        label=_("What it should say"),
        widget=forms.TextInput(TYPING),
        help_text=_("One entry: one roll, hand, round or the like."),
    )
    # The `entry` and `number` of a later entry that blocks the amendment.
    in_the_way: dict[str, object] | None = None

    def __init__(self, game: Game, log: Log, position: int, data: Any = None) -> None:
        super().__init__(game, data)
        self.log, self.step = log, log.steps[position]
        self.before = log.state_before(position)
        self.initial["text"] = write_play(self.step.entry, namer(game.club_id), self.step.state)

    def clean(self) -> dict[str, Any]:
        return self.cleaned_data | {"entry": self.step.id}

    def entries(self) -> list[Entry]:
        then = Game(club_id=self.game.club_id, **game_fields(self.before))
        typed: list[Any] = entries_from_text(then, self.cleaned_data["text"])
        if len(typed) != 1:
            detail = gettext("Write exactly one entry. Each roll of a turn is amended by itself.")
            raise Invalid("invalid", detail, "text")
        amendment = Amend(self.step.id, typed[0].entry)
        self._require_that_the_rest_fits(amendment)
        return [amendment]

    def _require_that_the_rest_fits(self, amendment: Amend) -> None:
        """The service refuses this too, but names the entry in the way by its id."""
        with refereed(self.game.club_id):
            try:
                self.log.append("amendment", amendment)
            except Illegal as error:
                if error.code == "does_not_fit":
                    self.in_the_way = dict(error.params)
                    step = next(s for s in self.log.steps if s.id == error.params["entry"])
                    name = namer(self.game.club_id)
                    error.params["entry"] = write_play(step.entry, name, step.state)
                raise


ACTIONS: dict[str, type[EntriesForm]] = {"play": PlayForm, "undo": UndoForm, "void": VoidForm}
