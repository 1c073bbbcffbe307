"""What a game's page shows: the table now, the rounds, and the log."""

from typing import Any

from django.utils.translation import gettext as _

from clubs.base.access import user_names
from games.history import History
from games.models import Game
from games.replay import log_of, namer
from games.rule_words import rules_table
from games.rules.dice import digits
from games.rules.entries import Amend, Undo, Withdraw, read_entry
from games.rules.notation import write_play
from games.view import view_of

Row = dict[str, Any]


class GameOverview:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.stored = list(game.entries.filter(number__lte=game.version))
        self.log = log_of(game, [(row.id, row.data) for row in self.stored])
        self.name = namer(game.club_id)
        self.view = view_of(game, self.name, self.log.state)
        self.history = History(self.log, self.name, game.club.hand_names)

    def rules(self) -> str:
        return rules_table(self.log.state.rules, self.game.club.hand_names)

    def keeps(self) -> list[str]:
        return [digits(kept) for kept in self.view.turn.keeps if kept] if self.view.turn else []

    def entries(self) -> list[Row]:
        """List the entries newest first, whether they are in force or not."""
        authors = user_names(self.game.club_id, (row.author_id for row in self.stored))
        numbers = {str(row.id): row.number for row in self.stored}
        steps = {step.id: step for step in self.log.steps}
        rows: list[Row] = []
        in_force: list[Row] = []
        for stored in self.stored:
            entry, step = read_entry(stored.data), steps.get(str(stored.id))
            row: Row = {"stored": stored, "author": stored.author_id and authors[stored.author_id]}
            rows.append(row)
            if isinstance(entry, Undo):
                undone = in_force.pop()
                undone["fate"] = _("undone")
                row["text"] = _("undoes entry %(number)s") % {"number": undone["stored"].number}
                continue
            in_force.append(row)
            if isinstance(entry, Withdraw):
                row["text"] = _("withdraws entry %(number)s") % {"number": numbers[entry.entry]}
                continue
            if isinstance(entry, Amend):
                row["text"] = _("amends entry %(number)s to: %(text)s") % {
                    "number": numbers[entry.entry],
                    "text": write_play(entry.with_, self.name),
                }
                continue
            stands = step and step.entry == entry
            row["text"] = write_play(entry, self.name, step.state if step and stands else None)
            row["amendable"] = step is not None
            row["fate"] = "" if stands else _("amended") if step else _("withdrawn")
        return rows[::-1]
