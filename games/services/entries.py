"""The way of a roll, and of every other entry."""

import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from clubs.base.access import require, require_role
from clubs.base.changes import note_change
from clubs.base.prepared import Given, Prepared, update
from clubs.base.refusals import AgainstTheRules, Conflict, Invalid, TooLarge, id_reused
from clubs.models import Club, Player, Role, User
from clubs.people.services import survivors
from games import rows
from games.models import Entry, Game
from games.queries import lock_game
from games.replay import game_fields, log_of, refereed, state_of
from games.rules import entries as kinds
from games.rules import referee
from games.rules.events import Event
from games.rules.fields import read_object
from games.rules.log import Log
from games.rules.state import State
from games.seats import check_seats
from games.services.evenings import lock_dates, require_open_days

MOST_A_REQUEST = 500
# Each amendment replays the game from its entry on. This bounds a request's work.
MOST_REPLAYED = 100_000

OWN_ENTRIES = (kinds.Roll, kinds.Stand, kinds.HandEntry)
CORRECTIONS = (kinds.Undo, kinds.Amend, kinds.Ruling)

_ENTRY = Prepared(Entry.objects.filter(id=Given("id")).only("game", "data"))


@dataclass(frozen=True)
class Posted:
    entry: kinds.Entry
    id: UUID = field(default_factory=uuid.uuid4)
    # The game's version that the client saw.
    version: int | None = None


def read_posted(data: object) -> Posted:
    """An entry as a client sends it."""
    with refereed():
        fields = dict(read_object(data))
        id, version = fields.pop("id", None), fields.pop("version", None)
        entry = kinds.read_entry(fields, lambda text: str(UUID(text)))
    if version is not None and (type(version) is not int or version < 0):
        raise Invalid("invalid", _("Give the game's version as a whole number."), "version")
    try:
        return Posted(entry, uuid.uuid4() if id is None else UUID(str(id)), version)
    except ValueError:
        raise Invalid("invalid", _("Give a UUID as the id."), "id") from None


def check_batch_size(size: int) -> None:
    if not size:
        raise Invalid("empty", _("Send at least one entry."))
    if size > MOST_A_REQUEST:
        detail = _("Send at most %(most)s entries at once.") % {"most": MOST_A_REQUEST}
        raise TooLarge("too_many_entries", detail)


def check_room(version: int, state: State, entry: kinds.Entry) -> None:
    """A full log still takes the entry that ends its game, so that no game is left hanging."""
    ends = isinstance(entry, kinds.Result | kinds.Void) and state.status == "playing"
    if version >= kinds.MOST_ENTRIES and not ends:
        detail = _("A game holds at most %(most)s entries. End it with its result, or void it.")
        raise AgainstTheRules("too_many_entries", detail % {"most": kinds.MOST_ENTRIES})


def add_entries(
    user: User | None, game_id: UUID | str, posted: Sequence[Posted], *, numbered: bool = False
) -> tuple[Game, int]:
    """Takes all or none, and returns the game with how many were no repeats.

    With `numbered`, a refusal's `attr` begins with the position of its entry.
    """
    check_batch_size(len(posted))
    try:
        with transaction.atomic():
            table = _Table(user, game_id, posted)
            for position, one in enumerate(posted):
                with refereed(table.game.club_id, within=position if numbered else None):
                    table.take(one)
            table.store()
    except IntegrityError:
        # Another game, under another lock, took the same id just now.
        if Entry.objects.filter(id__in=[one.id for one in posted]).exclude(game=game_id).exists():
            raise id_reused() from None
        raise
    return table.game, len(table.taken)


class _Table:
    """One locked game while it takes a request's entries."""

    def __init__(self, user: User | None, game_id: UUID | str, posted: Sequence[Posted]) -> None:
        self.user = user
        self.game, self.role, self.own_player = lock_game(user, game_id)
        self.before = self.state = state_of(self.game)
        stored = _stored([one.id for one in posted])
        self.known = {entry.id: (entry.game_id, entry.data) for entry in stored}
        self.taken: list[Entry] = []
        self.happened: list[Event] = []
        # Only a correction needs the past. Any other entry goes on from the cached state.
        self.log: Log | None = None
        if any(isinstance(one.entry, CORRECTIONS) for one in posted):
            amendments = sum(isinstance(one.entry, kinds.Amend) for one in posted)
            if amendments * (self.game.version + len(posted)) > MOST_REPLAYED:
                raise TooLarge("too_many_entries", _("Send fewer amendments at once."))
            self.log = log_of(self.game)

    def take(self, posted: Posted) -> None:
        entry, data = posted.entry, kinds.write_entry(posted.entry)
        if not (isinstance(entry, OWN_ENTRIES) and self._is_own(entry.player)):
            require_role(self.role, Role.SCOREKEEPER)
        if posted.id in self.known:
            if self.known[posted.id] != (self.game.id, data):
                raise id_reused()
            return
        version = self.game.version + len(self.taken)
        if posted.version is not None and not self.game.version <= posted.version <= version:
            detail = _("The game has moved on. Look at it again, then enter what is missing.")
            raise Conflict("stale_version", detail, "version")
        check_room(version, self.state, entry)

        earlier = self.state
        if self.log:
            self.log.append(str(posted.id), entry)
            self.state = self.log.state
        else:
            self.state, events = referee.apply(self.state, entry)
            self.happened += events
        if self.state.players != earlier.players or earlier.status == "void" != self.state.status:
            check_seats(survivors(self.game.club_id), self.state.players, "player")
        self.known[posted.id] = self.game.id, data
        self.taken.append(
            Entry(id=posted.id, game=self.game, number=version + 1, data=data, author=self.user)
        )

    def store(self) -> None:
        if not self.taken:
            return
        game = self.game
        rows.insert(self.taken)
        if self.log:
            rows.rewrite(game, self.log)
        else:
            rows.extend(game, self.before, self.state, self.happened)
        update(game, {"version": game.version + len(self.taken), **game_fields(self.state)})
        counts = "finished" in (self.before.status, self.state.status)
        if counts or self.before.status == "void":
            (day,) = lock_dates([game.evening_id]).values()
            require_open_days(game.club_id, [day])
            if counts:
                note_change(game.club_id, day, day)

    def _is_own(self, player: str) -> bool:
        if self.role != Role.MEMBER or self.own_player is None:
            return False
        own = UUID(player) == self.own_player
        return own or Player.objects.filter(id=player, merged_into=self.own_player).exists()


def _stored(ids: Sequence[UUID]) -> Iterable[Entry]:
    if len(ids) == 1:
        return filter(None, [_ENTRY.find(id=ids[0])])
    return Entry.objects.filter(id__in=ids).only("game", "data").order_by()


@transaction.atomic
def void_games(user: User | None, club: Club, game_ids: Sequence[UUID], note: str) -> None:
    """Voids those that are not void yet, with one settlement. Up to a thousand at a time."""
    require(user, club.id, Role.SCOREKEEPER)
    void = read_posted({"type": "void", "note": note}).entry
    locked = club.games.select_for_update(no_key=True).filter(id__in=game_ids).order_by("id")
    games = list(locked.exclude(status=Game.Status.VOID))
    if not games:
        return
    days = lock_dates(game.evening_id for game in games).values()
    require_open_days(club.id, days)
    voids = []
    for game in games:
        before = state_of(game)
        after, happened = referee.apply(before, void)
        rows.extend(game, before, after, happened)
        game.version += 1
        voids.append(
            Entry(game=game, number=game.version, data=kinds.write_entry(void), author=user)
        )
        Game.objects.filter(id=game.id).update(version=game.version, **game_fields(after))
    rows.insert(voids)
    note_change(club.id, min(days), max(days))
