"""A season's certificates, an A4 page each."""

from dataclasses import dataclass
from uuid import UUID

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.base.access import absent
from clubs.base.locks import busy
from clubs.base.refusals import Conflict
from leagues.seasons.models import Season
from leagues.seasons.services import tables
from leagues.seasons.services.current import is_over
from leagues.sharing.content.standings import STEPS


@dataclass
class Certificate:
    club: str
    heading: str
    name: str
    rank: int
    deed: str
    detail: str
    signatures: list[str]


def certificates(season: Season, player: UUID | None = None) -> list[Certificate]:
    """Make one for each player on the podium, or one for any player with a rank."""
    if not is_over(season, season.club.today()):
        raise Conflict("season_running", _("Certificates come once the season is over."))
    table = tables.standings(season.club_id, season)
    if not table.up_to_date:
        raise busy()
    made = [
        _certificate(season, row, row.rank)
        for row in table.results
        if row.rank and (row.player == player if player else row.rank <= STEPS)
    ]
    if not made:
        raise absent("player" if player else None)
    return made


def _certificate(season: Season, row: tables.Standing, rank: int) -> Certificate:
    deed = _("has taken place %(rank)d in the season %(season)s.")
    if rank == 1:
        deed = _("has won the championship of the season %(season)s.")
    games = ngettext("%(count)d game", "%(count)d games", row.games) % {"count": row.games}
    span = f"{date_format(season.starts_on)} – {date_format(season.ends_on)}"
    played = _("%(games)s, %(lost)d of them lost") % {"games": games, "lost": row.games_lost}
    return Certificate(
        club=season.club.name,
        heading=_("Certificate"),
        name=row.name,
        rank=rank,
        deed=deed % {"rank": rank, "season": season.name},
        detail=f"{played}\n{span}",
        signatures=[_("Place and date"), _("For the club")],
    )
