"""A session's clock. When it runs out, the games that are running go to sudden death."""

from datetime import timedelta
from uuid import UUID, uuid5

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.base.locks import lock_club, settling
from clubs.base.refusals import AgainstTheRules, Conflict, Invalid
from clubs.models import User
from games.models import Game
from games.rules.entries import SuddenDeath
from games.services import Posted, add_entries
from leagues.tournaments.models import Session, Tournament
from leagues.tournaments.recounts import note_recount
from leagues.tournaments.services.tournaments import locked
from leagues.tournaments.stages import MOST_MINUTES, stage_of


def start_clock(user: User | None, session: Session, minutes: int | None = None) -> Session:
    """Time is up so many minutes from now: by default the stage's, and with 0 at once."""
    with transaction.atomic():
        session.tournament = locked(user, session.tournament)
        if session.tournament.sessions.last() != session:
            raise Conflict("session_over", _("A later session has been drawn."))
        minutes = stage_of(session).minutes if minutes is None else minutes
        if minutes is None or not 0 <= minutes <= MOST_MINUTES:
            detail = _("Give a whole number from %(least)s to %(most)s.")
            raise Invalid("invalid", detail % {"least": 0, "most": MOST_MINUTES}, "minutes")
        wind_up(session, minutes)
    call_time_if_up(session)
    return session


def wind_up(session: Session, minutes: int) -> None:
    """Set when the session's time is up. The caller has locked the club."""
    session.ends_at, session.time_called = timezone.now() + timedelta(minutes=minutes), False
    session.save(update_fields=["ends_at", "time_called"])
    waiting = session.tables.filter(awaited=False)
    changed = list(waiting.values_list("id", flat=True))
    waiting.update(awaited=True)
    note_recount(session.tournament.club_id, session.tournament_id, changed)


def running_clocks(club_id: UUID) -> QuerySet[Session]:
    return Session.objects.filter(
        tournament__club=club_id, ends_at__isnull=False, time_called=False
    )


def keep_time(tournament: Tournament) -> None:
    """Call time where it is up, without waiting for the sweep. One of many callers does it."""
    due = tournament.sessions.filter(ends_at__lte=timezone.now(), time_called=False)
    for session in due:
        with settling(tournament.club_id) as is_ours:
            if is_ours:
                call_time_if_up(session)


def call_time_if_up(session: Session) -> None:
    """Harmless to repeat, since each game's entry has a fixed id."""
    if not session.time_is_up:
        return
    club_id, entry = session.tournament.club_id, SuddenDeath(stage_of(session).sudden_death)
    games = Game.with_tournaments.filter(at_table__table__session=session, status="playing")
    with transaction.atomic():
        # A game that was started just in time has been stored once the lock is free.
        lock_club(club_id)
        running = list(games.exclude(entries__data__type=entry.type).values_list("id", flat=True))
    for game_id in running:
        try:
            add_entries(None, game_id, [Posted(entry, uuid5(game_id, entry.type))])
        except (AgainstTheRules, Conflict):
            # It has just ended, or takes no more entries.
            continue
    with transaction.atomic():
        lock_club(club_id)
        if Session.objects.filter(id=session.id, ends_at=session.ends_at).update(time_called=True):
            session.time_called = True
            note_recount(club_id, session.tournament_id)
