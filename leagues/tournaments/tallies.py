"""Counts what each player did at a table."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from uuid import UUID

from more_itertools import batched

from games.rules.fields import FEWEST_PLAYERS
from leagues.events.lines import Line
from leagues.events.recording import needs_halves
from leagues.seasons.services.scoring import Counts
from leagues.settlement.played import PlayedGame, finished_among
from leagues.tournaments.forfeits import worst_of
from leagues.tournaments.models import Table
from leagues.tournaments.progress import Progress, progress_of_tables

TABLES_AT_ONCE = 10
WORST = "worst:"

# For each player, the counted events and these keys:
#   sessions     1, or 0 for whoever withdrew during it
#   open         the table is not done
#   left         the player went before the table's end
#   walkover     all the others went
#   incomplete   how many of the table's games lack what the points count
#   lives, left_behind
# The first seat also holds the counts of the table's worst single game, under `WORST`.
Tally = dict[str, Counts]


def count_tables(club_id: UUID, tables: Sequence[Table]) -> Iterator[tuple[UUID, Tally]]:
    for some in batched(tables, TABLES_AT_ONCE):
        found = progress_of_tables(some)
        ids = [game for one in found for game in one.counted]
        played = {game.id: game for game in finished_among(club_id, ids)}
        for one in found:
            yield one.table.id, _tally(one, [played[id] for id in one.counted if id in played])


def worst_game_in(counts: Counts) -> Counts:
    return {key.removeprefix(WORST): n for key, n in counts.items() if key.startswith(WORST)}


def _tally(progress: Progress, games: list[PlayedGame]) -> Tally:
    table, scorer = progress.table, progress.stage.scorer
    lines = scorer.formula.counted if progress.lives is None else ()
    incomplete = sum(_is_incomplete(game, lines) for game in games)
    by_game = [scorer.count([game]) for game in games]
    tally: Tally = {}
    for player in table.players:
        own = Counter[str]()
        for counts in by_game:
            own.update(counts.get(player, {}))
        is_in = UUID(player) in progress.playing
        marks = {"open": int(not progress.done), "incomplete": incomplete}
        if progress.lives is None:
            marks["left"] = int(not is_in)
            marks["walkover"] = int(is_in and len(progress.playing) < FEWEST_PLAYERS)
        else:
            own["lives"] = progress.lives[UUID(player)]
            own["left_behind"] = progress.left_behind.get(UUID(player), 0)
        own["sessions"] = int(player not in table.left)
        tally[player] = dict(own) | {key: n for key, n in marks.items() if n}
    if progress.lives is None:
        each = (
            counts[player] for counts in by_game for player in table.players if player in counts
        )
        tally[table.players[0]] |= {WORST + key: n for key, n in worst_of(scorer, each).items()}
    return tally


def _is_incomplete(game: PlayedGame, lines: Collection[Line]) -> bool:
    """Tell whether the game lacks halves or an order of getting out that these lines count."""
    if not game.all_halves_known and any(map(needs_halves, lines)):
        return True
    lacks_order = any(not half.out and not half.final for half in game.halves)
    return lacks_order and any(line.event == "out" for line in lines)
