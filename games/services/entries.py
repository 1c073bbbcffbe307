"""The way of a roll, and of every other entry."""

import uuid
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.base.access import require, require_role
from clubs.base.changes import note_days
from clubs.base.locks import lock_games
from clubs.base.refusals import Busy, Conflict, Invalid, Refused, TooLarge, id_reused
from clubs.models import Club, Player, Role, User
from clubs.models.base import FIRST_DAY, LAST_DAY
from games.models import Entry, Game
from games.queries import lock_game
from games.replay import refereed
from games.rules import entries as kinds
from games.rules.fields import read_object
from games.seats import check_seats, locked_merged_ids
from games.services.evenings import locked_dates, require_open_days
from games.virtual_seats import dealer_of
from games.writer import LogWriter, store

MOST_A_REQUEST = 500
# Each amendment replays the game from its entry on. This bounds a request's work.
MOST_REPLAYED = 100_000

OWN_ENTRIES = (kinds.Roll, kinds.Stand, kinds.HandEntry)

# An entry's id, to its game and what it says.
Known = dict[UUID, tuple[UUID, kinds.Entry]]


@dataclass(frozen=True)
class Posted:
    entry: kinds.Entry
    id: UUID = field(default_factory=uuid.uuid4)
    # The game's version that the client saw.
    version: int | None = None
    # When it was made, by the client's word. Like `version`, it is no part of a repeat.
    entered_at: datetime | None = None


def read_posted(data: object) -> Posted:
    """An entry as a client sends it."""
    with refereed():
        fields = dict(read_object(data))
        id, version = fields.pop("id", None), fields.pop("version", None)
        entered_at = _read_time(fields.pop("entered_at", None))
        entry = kinds.read_entry(fields, lambda text: str(UUID(text)))
    if version is not None and (type(version) is not int or version < 0):
        raise Invalid("invalid", _("Give the game's version as a whole number."), "version")
    try:
        return Posted(entry, uuid.uuid4() if id is None else UUID(str(id)), version, entered_at)
    except ValueError:
        raise Invalid("invalid", _("Give a UUID as the id."), "id") from None


def _read_time(text: object) -> datetime | None:
    """A phone's clock may be ahead. That must not hold up its queue, so the future is now."""
    if text is None:
        return None
    with suppress(ValueError):
        moment = datetime.fromisoformat(text if isinstance(text, str) else "")
        if moment.tzinfo and FIRST_DAY <= moment.date() <= LAST_DAY:
            return min(moment, timezone.now())
    detail = _("Give a time with its offset, such as 2026-01-09T20:15:00+01:00.")
    raise Invalid("invalid", detail, "entered_at")


def check_batch_size(size: int) -> None:
    if not size:
        raise Invalid("empty", _("Send at least one entry."))
    if size > MOST_A_REQUEST:
        detail = _("Send at most %(most)s entries at once.") % {"most": MOST_A_REQUEST}
        raise TooLarge("too_many_entries", detail)


def check_replays(entries: Sequence[kinds.Entry], version: int) -> None:
    amendments = sum(isinstance(entry, kinds.Amend | kinds.Withdraw) for entry in entries)
    if amendments * (version + len(entries)) > MOST_REPLAYED:
        raise TooLarge("too_many_entries", _("Send fewer amendments at once."))


def add_entries(
    user: User | None, game_id: UUID | str, posted: Sequence[Posted], *, numbered: bool = False
) -> tuple[Game, int]:
    """Takes all or none, and returns the game with how many were no repeats.

    With `numbered`, a refusal's `attr` begins with the position of its entry.
    """
    check_batch_size(len(posted))
    if len(posted) == 1:
        # Nearly every entry is new, so it is not looked up first. A repeat fails at the latest on
        # its primary key, and gets its answer below, as does whatever is refused.
        try:
            return _add(user, game_id, posted, numbered=numbered, look_for_repeats=False)
        except Busy:
            raise
        except (Refused, IntegrityError):
            pass
    try:
        return _add(user, game_id, posted, numbered=numbered, look_for_repeats=True)
    except IntegrityError:
        # Another game, under another lock, took the same id just now.
        if Entry.objects.filter(id__in=[one.id for one in posted]).exclude(game=game_id).exists():
            raise id_reused() from None
        raise


@transaction.atomic
def _add(
    user: User | None,
    game_id: UUID | str,
    posted: Sequence[Posted],
    *,
    numbered: bool,
    look_for_repeats: bool,
) -> tuple[Game, int]:
    table = LockedGame(user, game_id, posted)
    if dealer := dealer_of(table.game):
        return table.game, dealer.add_entries(user, table, posted, numbered)
    if look_for_repeats:
        table.known = stored_entries([one.id for one in posted])
    for position, one in enumerate(posted):
        with refereed(table.game.club_id, within=position if numbered else None):
            table.take(one)
    if table.writer.entries:
        store_entries(table.game.club_id, [table.writer])
    return table.game, len(table.writer.entries)


class LockedGame:
    """One locked game while it takes a request's entries."""

    def __init__(self, user: User | None, game_id: UUID | str, posted: Sequence[Posted]) -> None:
        self.author_id = user.id if user else None
        self.game, self.role, self.own_player = lock_game(user, game_id)
        self.writer = LogWriter(self.game)
        self.known: Known = {}
        check_replays([one.entry for one in posted], self.game.version)

    def take(self, posted: Posted) -> None:
        entry, writer = posted.entry, self.writer
        if not (isinstance(entry, OWN_ENTRIES) and self._is_own(entry.player)):
            require_role(self.role, Role.SCOREKEEPER)
        content = self.game.id, entry
        if posted.id in self.known:
            if self.known[posted.id] != content:
                raise id_reused()
            return
        if posted.version is not None and not self.game.version <= posted.version <= writer.version:
            detail = _("The game has moved on. Look at it again, then enter what is missing.")
            raise Conflict("stale_version", detail, "version")
        earlier = writer.state
        writer.append(entry, self.author_id, posted.id, entered_at=posted.entered_at)
        self.known[posted.id] = content
        is_revived = earlier.status == "void" and writer.state.status != "void"
        if writer.state.players != earlier.players or is_revived:
            known = locked_merged_ids(self.game.club_id, self.game.seating)
            check_seats(known, writer.state.players, "player")

    def _is_own(self, player: str) -> bool:
        if self.role != Role.MEMBER or self.own_player is None:
            return False
        own = UUID(player) == self.own_player
        return own or Player.objects.filter(id=player, merged_into=self.own_player).exists()


def stored_entries(ids: Sequence[UUID]) -> Known:
    rows = Entry.objects.filter(id__in=ids).only("game", "data").order_by()
    # Not compared as JSON: an entry may have been stored before one of its fields existed.
    return {row.id: (row.game_id, kinds.read_entry(row.data)) for row in rows}


def store_entries(club_id: UUID, writers: Sequence[LogWriter]) -> None:
    # A closed season has no running game, so an ordinary roll needs no lock on the club.
    changed = [w for w in writers if {w.before.status, w.state.status} != {"playing"}]
    if changed:
        dates = locked_dates(club_id, {writer.game.evening_id for writer in changed})
        require_open_days(club_id, dates.values())
        note_days(club_id, {dates[w.game.evening_id] for w in changed if not w.game.apart})
    store(writers)


@transaction.atomic
def void_games(user: User | None, club: Club, game_ids: Sequence[UUID], note: str) -> None:
    """Voids those that are not void yet, with one settlement. Up to a thousand at a time."""
    require(user, club.id, Role.SCOREKEEPER)
    void = read_posted({"type": "void", "note": note}).entry
    games = club.games.filter(id__in=game_ids)
    lock_games(games)
    writers = [LogWriter(game) for game in games.exclude(status=Game.Status.VOID)]
    for writer in writers:
        writer.append(void, user.id if user else None)
    store_entries(club.id, writers)
