"""The result list as a file."""

from decimal import Decimal
from typing import NamedTuple

from django.utils.text import capfirst, slugify
from django.utils.translation import gettext as _

from clubs.base.locks import busy
from leagues.tournaments.models import Tournament
from leagues.tournaments.services.standings import Result, standings
from leagues.transfer.services import CONTENT_TYPES, ExportedTable, file_of

__all__ = ["CONTENT_TYPES", "Export", "export"]


class Export(NamedTuple):
    name: str
    content_type: str
    content: bytes


def export(tournament: Tournament, kind: str) -> Export:
    """`kind` is "csv" or "xlsx". A file cannot say that it is stale, so that is refused."""
    found = standings(tournament)
    if not found.up_to_date:
        raise busy()
    teams = {team.name: (team.rank, _number(team.points)) for team in found.teams}
    header = [_("Rank"), _("Name"), _("stage"), _("Points"), _("Games"), _("Schock aus")]
    header += [_("team"), _("Team's rank"), _("Team's points")]
    scored = sorted({s.stage for row in found.results for s in row.stages if s.points is not None})
    scored = scored if len(tournament.stages) > 1 else []
    header += [_("Points in stage %(number)s") % {"number": number} for number in scored]
    rows = [
        (
            *(row.rank, row.name, row.stage, _number(row.points), row.games, row.schock_aus),
            *(row.team, *teams.get(row.team, (None, None))),
            *(_points_in(row, number) for number in scored),
        )
        for row in found.results
    ]
    sheet = ExportedTable(_("Results"), [str(capfirst(heading)) for heading in header], rows)
    name = f"{slugify(tournament.name) or 'tournament'}-{tournament.date}.{kind}"
    return Export(name, CONTENT_TYPES[kind], file_of(sheet, kind))


def _points_in(row: Result, stage: int) -> Decimal | int | None:
    return _number(next((one.points for one in row.stages if one.stage == stage), None))


def _number(points: float | None) -> Decimal | int | None:
    if points is None:
        return None
    return int(points) if points == int(points) else Decimal(str(round(points, 3)))
