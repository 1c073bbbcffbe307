"""How many tables, sessions and hours some stages make. The hours are an estimate."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from clubs.base.refusals import Invalid
from games.rules.fields import FEWEST_PLAYERS
from leagues.tournaments.models import MOST_ENTRANTS
from leagues.tournaments.stages import POINTS, Json, Stage, checked_stages, in_stage

# Tournaments with a clock allow about 12 minutes for a game of four.
MINUTES_A_SEAT = 3
MINUTES_FOR_A_DRAW = 10


@dataclass
class StageForecast:
    stage: int
    players: int
    tables: int
    sessions: int
    minutes: int


@dataclass
class Forecast:
    """`tables` is the most that play at once."""

    tables: int
    sessions: int
    minutes: int
    hours: float
    stages: list[StageForecast]
    warnings: list[str]


def forecast(stages: list[Json], entrants: int) -> Forecast:
    if not FEWEST_PLAYERS <= entrants <= MOST_ENTRANTS:
        detail = _("Give a whole number from %(least)s to %(most)s.")
        detail %= {"least": FEWEST_PLAYERS, "most": MOST_ENTRANTS}
        raise Invalid("invalid", detail, "entrants")
    found, warnings, players = [], [], entrants
    for index, stage in enumerate(map(Stage.of, checked_stages(stages))):
        if players < FEWEST_PLAYERS:
            break
        if stage.leaves_one_alone(players):
            raise in_stage(
                index, Invalid("invalid", _("A table of one cannot play."), "table_size")
            )
        lengths, going_on = _play(stage, players)
        if stage.advance and stage.advance >= players and index + 1 < len(stages):
            warning = _(
                "Stage %(stage)s sends %(advance)s on, and only %(players)s play in it. Nobody "
                "would go out. Let fewer go on."
            )
            warnings.append(
                warning % {"stage": index + 1, "advance": stage.advance, "players": players}
            )
        minutes = round(sum(lengths)) + MINUTES_FOR_A_DRAW * len(lengths)
        tables = len(stage.table_sizes(players))
        found.append(StageForecast(index + 1, players, tables, len(lengths), minutes))
        players = going_on
    minutes, sessions = sum(one.minutes for one in found), sum(one.sessions for one in found)
    tables = max(one.tables for one in found)
    return Forecast(tables, sessions, minutes, round(minutes / 60, 1), found, warnings)


def _play(stage: Stage, players: int) -> tuple[list[float], int]:
    """Return the minutes of each session of a stage, and how many players go on."""
    if stage.kind == POINTS:
        length = stage.games * stage.table_sizes(players)[0] * MINUTES_A_SEAT
        lengths: list[float] = [min(length, stage.minutes or length)] * (stage.sessions or 1)
        return lengths, min(players, stage.advance or players)
    lengths = []
    while players >= FEWEST_PLAYERS and len(lengths) != stage.sessions:
        sizes, survivors = stage.table_sizes(players), stage.survivors_among(players)
        # Those who go out lose every life, and the survivors about half of their spare ones.
        games = (sizes[0] - survivors) * stage.lives + survivors * (stage.lives - 1) / 2
        lengths.append(games * (sizes[0] + survivors + 1) / 2 * MINUTES_A_SEAT)
        players = sum(min(size, survivors) for size in sizes)
    return lengths, players
