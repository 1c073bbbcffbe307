"""A table's card, whose code lets one phone keep score for that table and session.

The phone is no user and has no role in the club. It reaches only what this module offers.
"""

import dataclasses
import secrets
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from uuid import UUID, uuid4, uuid5

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from clubs.auth.invitations import digest_of
from clubs.base.access import absent, require
from clubs.base.locks import lock_games
from clubs.base.prepared import Given, Prepared
from clubs.base.refusals import Conflict, Forbidden, NotFound
from clubs.models import Role, User
from games.models import Game
from games.replay import state_of
from games.rules.entries import Entry, SuddenDeath, Undo, Void, players_in
from games.rules.state import State
from games.services.entries import Posted, add_entries
from games.writer import CORRECTIONS
from leagues.tournaments.codes import claimed_id, signed_code
from leagues.tournaments.models import Session, Table
from leagues.tournaments.queries import find_table, is_past
from leagues.tournaments.services import tables
from leagues.tournaments.stages import stage_of

# For so long a table may take back how its last game ended. After that only the desk corrects.
TIME_TO_UNDO = timedelta(minutes=15)
# For so long after time is up, a phone that had no signal may send what was played in time.
TIME_TO_SEND = timedelta(minutes=30)

_GAME = Prepared(Game.with_tournaments.filter(id=Given("id"), at_table__table=Given("table")))


def code_of(table: Table) -> str:
    return signed_code(table.pk, "card", f"{table.pk} {table.card_salt}")


def card_path(table: Table) -> str:
    return f"/card/{code_of(table)}/table/"


def table_behind(code: str) -> tuple[Table, bool]:
    """Return the table of a card's code, and whether a later session has been drawn."""
    table_id = claimed_id(code)
    table = find_table(table_id) if table_id else None
    if table is None or not constant_time_compare(code, code_of(table)):
        raise not_valid()
    if table.session.tournament.club.suspended:
        raise not_valid()
    return table, is_past(table)


def game_at(table: Table, game_id: UUID) -> Game:
    if game := _GAME.find(id=game_id, table=table.pk):
        return game
    raise absent()


def not_valid() -> NotFound:
    detail = _("This card is no longer valid. The desk has the cards of the current session.")
    return NotFound("invalid_card", detail)


def is_keeper(table: Table, key: str) -> bool:
    return bool(key) and constant_time_compare(table.keeper, digest_of(key))


def has_kept_score(table: Table, key: str) -> bool:
    """A phone that has handed over may still hold games of this table."""
    key_id = claimed_id(key)
    is_signed = key_id is not None and constant_time_compare(key, _key_of(table, key_id))
    return is_signed or is_keeper(table, key)


def _key_of(table: Table, key_id: UUID) -> str:
    return signed_code(key_id, "keeper", f"{table.pk} {table.card_salt} {key_id}")


def claim(table: Table) -> str:
    """Make the first phone that asks the scorekeeper, and return the key that it is known by."""
    key = _key_of(table, uuid4())
    free = Table.objects.filter(pk=table.pk, card_salt=table.card_salt, keeper="")
    if not free.update(keeper=digest_of(key)):
        raise not_the_keeper()
    return key


def not_the_keeper() -> Forbidden:
    detail = _("Another phone keeps score at this table. It can hand over, and so can the desk.")
    return Forbidden("not_the_keeper", detail)


def release(user: User | None, table: Table) -> None:
    """Lets the next phone that asks keep score."""
    require(user, table.session.tournament.club_id, Role.SCOREKEEPER)
    table.keeper = ""
    table.save(update_fields=["keeper"])


def replace(user: User | None, table: Table) -> None:
    """Give the table a new card, so that the old one opens nothing any more."""
    require(user, table.session.tournament.club_id, Role.SCOREKEEPER)
    table.keeper, table.card_salt = "", secrets.token_hex(8)
    table.save(update_fields=["keeper", "card_salt"])


def start_game(
    user: User | None,
    table: Table,
    *,
    id: UUID,
    players: Sequence[UUID],
    begun: datetime,
    seen: Collection[UUID] | None = None,
) -> Game:
    """Start the table's next game, if it has the players that the phone has worked out.

    If that game is stored already and the phone has not `seen` it, the stored one is returned.
    """
    progress = tables.progress_at(table)
    if not table.games.filter(game=id).exists():
        if twin := _twin(table, progress.games, begun, seen):
            if seen is None or twin.seating != [str(player) for player in players]:
                raise ask_the_desk()
            return twin
        if progress.playing != list(players):
            detail = _(
                "The seats at this table have changed. Look at them again, then start the game."
            )
            raise Conflict("stale_version", detail, "players")
    in_time = begun if _was_in_time(table.session, begun) else None
    return tables.next_game(user, table, id=id, begun=in_time)


def _twin(
    table: Table, stored: Sequence[UUID], begun: datetime, seen: Collection[UUID] | None
) -> Game | None:
    """Return the first game that the phone cannot have known. An older phone names no `seen`."""
    if seen is not None:
        return next((game_at(table, id) for id in stored if id not in seen), None)
    typed_since = {"entries__author__isnull": False, "entries__created_at__gt": begun}
    return games_at(table).filter(id__in=stored, **typed_since).first() if stored else None


@transaction.atomic
def report_all_sent(table: Table, games: Collection[UUID]) -> None:
    """Time is up, and the table's phone says that it has played these games and no other."""
    progress = tables.locked_progress(table)
    if progress.is_awaited and progress.games and set(progress.games) == set(games):
        tables.set_awaited(progress.table, False)


def ask_the_desk() -> Conflict:
    return Conflict("ask_the_desk", _("Only the desk can change this game now."))


def not_at_this_table() -> Forbidden:
    return Forbidden("not_at_this_table", _("Only those drawn to this table play here."))


def has_desk_entries(game: Game, after: int = 0) -> bool:
    return (
        game.version > after
        and game.entries.filter(number__gt=after, author__isnull=False).exists()
    )


def enter(user: User | None, table: Table, game_id: UUID, posted: Posted) -> tuple[Game, int]:
    """A user is somebody of the desk. Without one it is the table's phone, which may do less."""
    game = game_at(table, game_id)
    # Before the referee is asked, whose refusal would tell a stranger's name.
    if not players_in(posted.entry) <= set(game.seating):
        raise not_at_this_table()
    if posted.version is not None and has_desk_entries(game, after=posted.version):
        # This is refused as stale, or answered as a repeat.
        return add_entries(user, game.pk, [posted])
    if not (user or is_open(table, game) or game.entries.filter(pk=posted.id).exists()):
        raise ask_the_desk()
    if user or not table.session.time_is_up:
        return add_entries(user, game.pk, [posted])
    with transaction.atomic():
        lock_games(Game.with_tournaments.filter(pk=game.pk))
        if not game.entries.filter(pk=posted.id).exists():
            _fit_sudden_death(table.session, game_at(table, game.pk), posted)
        # The clock's entries have moved the version, which the phone may not have seen.
        return add_entries(user, game.pk, [dataclasses.replace(posted, version=None)])


def _was_in_time(session: Session, made: datetime | None) -> bool:
    ends_at = session.ends_at
    return bool(made and ends_at and made < ends_at and timezone.now() < ends_at + TIME_TO_SEND)


def _fit_sudden_death(session: Session, game: Game, posted: Posted) -> None:
    """Puts sudden death where time ran out at the table, however late the phone sends."""
    if game.status != Game.Status.PLAYING:
        return
    entry, called = posted.entry, SuddenDeath(stage_of(session).sudden_death)
    if _was_in_time(session, posted.entered_at) or entry == called:
        last = game.entries.last()
        if last and last.pk == uuid5(game.pk, called.type):
            add_entries(None, game.pk, [Posted(Undo(str(last.pk)))])
    elif calls_for_sudden_death(state_of(game), entry):
        add_entries(None, game.pk, [Posted(called)])


def calls_for_sudden_death(state: State, late_entry: Entry) -> bool:
    is_play = not isinstance(late_entry, (*CORRECTIONS, Void, SuddenDeath))
    return is_play and not state.sudden_death


def games_at(table: Table) -> QuerySet[Game]:
    """Return the table's games, oldest first and with the void ones."""
    return Game.with_tournaments.filter(at_table__table=table).order_by("at_table__number")


def is_open(table: Table, game: Game) -> bool:
    if game.status == Game.Status.PLAYING:
        return True
    later = games_at(table).filter(at_table__number__gt=game.at_table.number)
    if table.closed or later.exclude(status=Game.Status.VOID).exists():
        return False
    last = game.entries.last()
    return bool(last and not last.author_id and timezone.now() < last.created_at + TIME_TO_UNDO)
