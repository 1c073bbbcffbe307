"""A table is looked up for each of its rolls, polls and games, so these queries are prepared."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q

from clubs.base.prepared import Given, Prepared
from clubs.models import Club
from leagues.tournaments.models import Session, Table, Tournament

_LATER = Session.objects.filter(
    Q(stage__gt=OuterRef("stage")) | Q(stage=OuterRef("stage"), number__gt=OuterRef("number")),
    tournament=OuterRef("tournament"),
)
_TABLE = Prepared(Table.objects.filter(id=Given("id")))
_SESSION = Prepared(
    Session.objects.filter(id=Given("id")).defer("cut").annotate(is_past=Exists(_LATER))
)
_TOURNAMENT = Prepared(Tournament.objects.filter(id=Given("id")))
_CLUB = Prepared(Club.objects.filter(id=Given("id")))


def find_table(table_id: UUID) -> Table | None:
    """Return the table with its session, tournament and club, checking nobody's access."""
    table = _TABLE.find(id=table_id)
    session = table and _SESSION.find(id=table.session_id)
    tournament = session and _TOURNAMENT.find(id=session.tournament_id)
    club = tournament and _CLUB.find(id=tournament.club_id)
    if not (table and session and tournament and club):
        return None
    table.session, session.tournament, tournament.club = session, tournament, club
    return table


def is_past(table: Table) -> bool:
    """Whether a later session had been drawn when `find_table` read it."""
    return bool(vars(table.session)["is_past"])
