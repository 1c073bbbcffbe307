"""Each stage of points as the result list shows it, so that anybody can check the sums."""

from collections.abc import Sequence
from typing import NamedTuple

from leagues.events.words import Words
from leagues.tournaments.outcome import StageResult
from leagues.tournaments.services.standings import Result
from leagues.tournaments.stages import POINTS, Stage


class StageList(NamedTuple):
    number: int
    stage: Stage
    tie_breaks: list[str]
    rows: list[tuple[Result, StageResult]]
    has_missed_games: bool
    # The line at the cut is drawn below this player.
    last_through: Result | None


def stage_lists(
    results: Sequence[Result], stages: Sequence[Stage], words: Words
) -> list[StageList]:
    lists = []
    for number, stage in enumerate(stages, 1):
        rows = [(one, own) for one in results for own in one.stages if own.stage == number]
        if stage.kind != POINTS or not rows:
            continue
        rows.sort(key=lambda row: (row[1].rank, row[0].stage == number))
        went_on = [one for one, _own in rows if one.stage > number]
        last = went_on[-1] if went_on else last_through(results, stages)
        last = last if went_on or (last and last.stage == number) else None
        tie_breaks = stage.scorer.formula.tie_breaks[: len(rows[0][1].tie_breaks)]
        labels = [words.label(line) for line, _best in tie_breaks]
        has_missed = any(own.missed_games for _one, own in rows)
        lists.append(StageList(number, stage, labels, rows, has_missed, last))
    return lists


def last_through(results: Sequence[Result], stages: Sequence[Stage]) -> Result | None:
    """Return the last player who would go on now without having to break a tie."""
    number = results[0].stage if results else len(stages)
    places = stages[number - 1].advance if number < len(stages) else None
    rivals = [one for one in results if one.stage == number and not one.withdrawn]
    if not places or places >= len(rivals):
        return None
    return next((one for one in reversed(rivals) if one.rank < rivals[places].rank), None)
