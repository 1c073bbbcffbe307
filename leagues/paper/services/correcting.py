"""The entries that bring a stored game to what its row says. The log keeps what was there."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from clubs.base.refusals import Conflict
from games.models import Game
from games.rules.entries import Amend, Entry, Result, Void
from games.rules.log import Log, entries_towards
from games.services import Posted
from leagues.paper.services.rows import SheetGame, entries_of, row_of


def corrections(game: Game, log: Log, row: SheetGame) -> list[Posted]:
    """Return the entries that make the game say what the row says. This changes `log`."""
    stored = row_of(game, log)
    if row.says_the_same(stored) or (row.void and stored.void):
        return []
    only_the_loser = row.says_the_same(replace(stored, loser=row.loser))
    if stored.editable == "nothing" or (stored.editable == "loser" and not only_the_loser):
        raise recorded_in_detail()
    if row.void:
        entries: Sequence[Entry] = [Void(_("Struck out on the sheet"))]
    elif {*row.players} != {*stored.players}:
        raise Conflict("fixed", _("The players of this game cannot be changed."), "players")
    elif only_the_loser and row.loser and (result := _result(log, row.loser)):
        entries = [result]
    else:
        entries = entries_towards(log, entries_of(row, log.start.rules))
    # With its version, an entry is refused if a phone at the table has got in first.
    return [Posted(entry, version=game.version) for entry in entries]


def recorded_in_detail() -> Conflict:
    detail = _("A sheet cannot hold this game's detail. Correct it on the game's page.")
    return Conflict("recorded_in_detail", detail)


def _result(log: Log, loser: str) -> Entry | None:
    """Return an entry that ends the game or amends its result, or None if a half ended it."""
    if log.state.status == "playing":
        return Result(loser)
    results = (step for step in log.steps if isinstance(step.entry, Result))
    return next((Amend(step.id, Result(loser)) for step in results), None)
