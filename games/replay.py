"""Between a stored game and the referee."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any
from uuid import UUID

import msgspec
from django.db.models import TextField
from django.db.models.functions import Cast
from django.utils.translation import gettext as _

from clubs.base.refusals import AgainstTheRules, Conflict, Invalid, Refused
from clubs.models import Player
from games.models import Entry, Game
from games.rules import entries as kinds
from games.rules import referee
from games.rules.entries import read_entry
from games.rules.errors import Malformed, NotLast, RuleError
from games.rules.house_rules import HouseRules, read_rules, resolve
from games.rules.log import Log
from games.rules.state import State

# Raise it when a field of `State` goes or changes its meaning; a new one with a default is fine.
# A state cached in another format is replayed, not misread.
STATE_FORMAT = "1"
_decoder = msgspec.json.Decoder(State)


def resolve_once(overrides: object, base: HouseRules | None = None) -> HouseRules:
    """Resolve house rules through a cache, because thousands of games share a few sets."""
    return _resolve_text(json.dumps(overrides), base)


@lru_cache(maxsize=256)
def _resolve_text(overrides: str, base: HouseRules | None) -> HouseRules:
    return resolve(json.loads(overrides), base)


@lru_cache(maxsize=256)
def _stored_rules(text: str) -> HouseRules:
    """A rule that is newer than the game has its default, whatever the preset says by now."""
    return HouseRules(**read_rules(json.loads(text)))


def start_of(game: Game) -> State:
    rules = _stored_rules(json.dumps(game.house_rules))
    return referee.start(rules, game.seating, str(game.starter_id))


def log_of(game: Game, entries: Iterable[tuple[UUID, Any]] | None = None) -> Log:
    """Replay the game from its stored entries, or from these (id, data) if they are at hand."""
    if entries is None:
        entries = game.entries.filter(number__lte=game.version).values_list("id", "data")
    return Log(start_of(game), ((str(id), read_entry(data)) for id, data in entries))


def state_of(game: Game) -> State:
    format, _colon, cached = game.state.partition(":")
    return _decoder.decode(cached) if format == STATE_FORMAT else log_of(game).state


def game_fields(state: State) -> dict[str, Any]:
    """Return the columns of a game that follow from its state."""
    return {
        "status": state.status,
        "loser_id": UUID(state.loser) if state.loser else None,
        "durchmarsch": state.durchmarsch,
        "state": f"{STATE_FORMAT}:{msgspec.json.encode(state).decode()}",
    }


def namer(club_id: UUID) -> Callable[[str], str]:
    """Return a function from a player's id to the name. It tells only this club's names."""
    names = {str(id): n for id, n in Player.objects.filter(club=club_id).values_list("id", "name")}

    def name(player: str) -> str:
        if player not in names:
            names[player] = _entrants_name(club_id, player) or player
        return names[player]

    return name


def _entrants_name(club_id: UUID, player: str) -> str | None:
    """Read one by one, because a club's tournaments may have had thousands."""
    try:
        found = Player.with_entrants.filter(club=club_id, id=UUID(player))
    except ValueError:
        return None
    return found.values_list("name", flat=True).first()


def refusal_of(error: RuleError, club_id: UUID | None = None) -> Refused:
    detail = error.describe(_, namer(club_id) if club_id else str)
    if error.line is not None:
        detail = _("Line %(line)s: %(reason)s") % {"line": error.line, "reason": detail}
    kinds: dict[type, type[Refused]] = {Malformed: Invalid, NotLast: Conflict}
    attr = error.attr if error.line is None else f"line.{error.line}"
    return kinds.get(type(error), AgainstTheRules)(error.code, detail, attr)


@contextmanager
def refereed(club_id: UUID | None = None, within: object = None) -> Iterator[None]:
    """Turns the referee's errors into refusals, in the reader's language and with names."""
    try:
        yield
    except (RuleError, Refused) as error:
        refusal = refusal_of(error, club_id) if isinstance(error, RuleError) else error
        raise (refusal if within is None else refusal.within(within)) from None


def logs_of(games: Collection[Game]) -> Iterator[tuple[Game, Log]]:
    """Replays a few dozen games with one query."""
    entries = defaultdict(list)
    # As text: a club's rolls repeat, and each distinct one is then read once.
    stored = Entry.objects.filter(game__in=games).order_by("game_id", "number")
    as_text = [Cast(column, TextField()) for column in ("game_id", "id", "data")]
    for game_id, entry_id, data in stored.values_list(*as_text):
        entries[game_id].append((_with_dashes(entry_id), _read_stored(data)))
    by_id = {UUID(game_id): log for game_id, log in entries.items()}
    return ((game, Log(start_of(game), by_id.get(game.id, ()))) for game in games)


@lru_cache(maxsize=8192)
def _read_stored(data: str) -> kinds.Entry:
    return read_entry(msgspec.json.decode(data))


def _with_dashes(id: str) -> str:
    """SQLite stores a UUID without them."""
    return id if "-" in id else f"{id[:8]}-{id[8:12]}-{id[12:16]}-{id[16:20]}-{id[20:]}"
