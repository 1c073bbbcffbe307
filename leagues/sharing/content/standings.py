"""A season's table, to share. Without a season it is the all-time table."""

from itertools import groupby

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from clubs.models import Club
from leagues.seasons.models import Season
from leagues.seasons.pages.points import writer_for
from leagues.seasons.services import tables
from leagues.seasons.services.current import is_over
from leagues.sharing.content.posters import Note, PodiumStep, Poster, PosterLine, listed

STEPS = 3


def standings_poster(club: Club, season: Season | None) -> Poster:
    table = tables.standings(club.pk, season)
    write, final = writer_for(table.scoring), is_over(season, club.today())
    lines = [
        PosterLine(
            row.rank,
            row.name,
            [lost_of(row), write(row.points)],
            [write(row.points), _("lost %(share)s") % {"share": lost_of(row)}],
            None if final else row.move,
        )
        for row in table.results
    ]
    leaders = [row.name for row in table.results if row.rank == 1]
    label = _("Champion") if final else _("Top of the table")
    return Poster(
        club.name,
        _("Leaderboard %(season)s") % {"season": season.name}
        if season
        else _("All-time leaderboard"),
        _("Final standings") if final else _as_of(club, season),
        Note(label, listed(leaders)) if leaders else None,
        columns=[_("Lost"), _("Points")],
        lines=lines,
        up_to_date=table.up_to_date,
    )


def podium_of(results: list[tables.Standing], scoring: str) -> list[PodiumStep]:
    write, steps = writer_for(scoring), []
    for rank, sharing in groupby(results, key=lambda row: row.rank):
        if rank and rank <= STEPS:
            rows = list(sharing)
            steps.append(PodiumStep(rank, [row.name for row in rows], write(rows[0].points)))
    return steps


def lost_of(row: tables.Standing) -> str:
    return _("%(lost)s of %(games)s") % {"lost": row.games_lost, "games": row.games}


def _as_of(club: Club, season: Season | None) -> str:
    dates = tables.course(club.pk, season, last=1).dates
    if not dates:
        return _("No game yet")
    return _("After the evening of %(day)s") % {"day": date_format(dates[-1])}
