"""Games that a table's phone can no longer store. They wait at the desk, which decides."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID, uuid4, uuid5

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _

from clubs.base.access import require
from clubs.base.refusals import Invalid, Refused
from clubs.models import Role, User
from games.models import Game
from games.replay import refereed, start_of
from games.rules import entries as kinds
from games.rules import referee
from games.rules.log import Log
from games.services import Posted, add_entries, read_posted
from leagues.tournaments.models import Table
from leagues.tournaments.queries import is_past
from leagues.tournaments.recounts import note_recount
from leagues.tournaments.services import cards, tables
from leagues.tournaments.stages import stage_of

MOST_WAITING = 5
MOST_ENTRIES = 5000


@dataclass
class PhoneGame:
    """A game as the phone holds it. It has `players` only if its start was refused too."""

    id: UUID
    entries: list[dict[str, Any]]
    players: list[UUID] | None = None
    starter: UUID | None = None
    seen: list[UUID] | None = None


@dataclass
class LateGame:
    id: UUID
    loser: UUID | None
    entries: list[dict[str, Any]]


@dataclass
class LateGames:
    """By one phone's word the table played the stored games `after`, and then `games`."""

    after: list[UUID]
    games: list[LateGame]


def waiting_at(table: Table) -> LateGames | None:
    return msgspec.convert(table.late_games[0], LateGames) if table.late_games else None


@transaction.atomic
def hand_to_desk(table: Table, games: Sequence[PhoneGame], *, is_keeper: bool) -> bool:
    """Return False, and keep nothing, if the phone can still sort these out by itself."""
    if sum(len(game.entries) for game in games) > MOST_ENTRIES:
        detail = _("Send at most %(most)s entries at once.") % {"most": MOST_ENTRIES}
        raise Invalid("too_many_entries", detail, "games")
    progress = tables.locked_progress(table)
    table, stored = progress.table, {game.pk: game for game in cards.games_at(table)}
    is_shut = is_past(table) or not is_keeper or table.closed
    first = stored.get(games[0].id)
    is_stuck = not cards.is_open(table, first) if first else any(game.entries for game in games)
    if not (is_shut or is_stuck):
        return False
    played = [_played(table, game, stored.get(game.id)) for game in games if game.entries]
    played = [game for game in played if game.entries]
    if not played:
        return True
    late = LateGames(_games_before(games, [stored[id] for id in progress.games]), played)
    if (as_json := msgspec.to_builtins(late)) not in table.late_games:
        if len(table.late_games) >= MOST_WAITING:
            raise cards.ask_the_desk()
        _store(table, [*table.late_games, as_json])
    return True


def _games_before(games: Sequence[PhoneGame], stored: Sequence[Game]) -> list[UUID]:
    """Return the stored games that the phone knew and has nothing more to say about."""
    ours, first = {game.id for game in games}, games[0]
    before = []
    for game in stored:
        if game.pk in ours:
            break
        if (
            first.players is None
            or game.pk in (first.seen or ())
            or (first.seen is None and not cards.has_desk_entries(game))
        ):
            before.append(game.pk)
    return before


def _played(table: Table, game: PhoneGame, stored: Game | None) -> LateGame:
    """Replay the phone's own entries, as far as the referee takes them."""
    if stored:
        log, sent = (
            Log(start_of(stored), ()),
            _known_to_phone(stored, game.entries[0].get("version")),
        )
    else:
        with refereed():
            players, starter = (
                map(str, game.players or ()),
                str(game.starter) if game.starter else None,
            )
            log = Log(
                referee.start(tables.rules_of(table.session.tournament), players, starter), ()
            )
        sent = []
    if not set(log.state.players) <= {*table.players, *(stored.seating if stored else ())}:
        raise cards.not_at_this_table()
    by_id = {str(body.get("id") or uuid4()): body for body in [*sent, *game.entries]}
    for body in by_id.values():
        try:
            _append(table, log, body)
        except Refused:
            break
    steps = () if log.state.status == "void" else log.steps
    loser = UUID(log.state.loser) if log.state.loser else None
    return LateGame(game.id, loser, [kinds.write_entry(step.entry) for step in steps])


def _known_to_phone(game: Game, version: object) -> list[dict[str, Any]]:
    """Return the stored entries that the phone made or had seen, without those of the clock."""
    of_clock = uuid5(game.pk, kinds.SuddenDeath.type)
    seen = version if isinstance(version, int) else 0
    return [
        entry.data
        | {"id": entry.pk, "entered_at": (entry.entered_at or entry.created_at).isoformat()}
        for entry in game.entries.exclude(pk=of_clock)
        if (entry.author_id is None or entry.number <= seen)
        and entry.data.get("entry") != str(of_clock)
    ]


def _append(table: Table, log: Log, body: Mapping[str, Any]) -> None:
    state, session = log.state, table.session
    if body.get("type") in (kinds.Roll.type, kinds.Stand.type, kinds.HandEntry.type):
        # Without a signal the phone does not know whose turn it is.
        body = {"player": state.turn.player if state.turn else state.leader, **body}
    posted = read_posted(body)
    if not kinds.players_in(posted.entry) <= set(state.players):
        raise cards.not_at_this_table()
    with refereed():
        is_late = session.ends_at and posted.entered_at and posted.entered_at >= session.ends_at
        if is_late and cards.calls_for_sudden_death(state, posted.entry):
            log.append(str(uuid4()), kinds.SuddenDeath(stage_of(session).sudden_death))
        log.append(str(posted.id), posted.entry)


@transaction.atomic
def decide(user: User | None, table: Table, *, take: bool) -> None:
    """With `take`, the phone's finished games replace the stored ones that it did not know."""
    require(user, table.session.tournament.club_id, Role.SCOREKEEPER)
    progress = tables.locked_with_games(table)
    table, late = progress.table, waiting_at(progress.table)
    if late is None:
        return
    _store(table, table.late_games[1:])
    if not take:
        return
    for game_id in progress.games:
        if game_id not in late.after:
            add_entries(user, game_id, [Posted(kinds.Void())])
    finished = [game for game in late.games if game.loser]
    if games := [[kinds.read_entry(entry) for entry in game.entries] for game in finished]:
        tables.type_results(user, table, games)


def _store(table: Table, late_games: list[Any]) -> None:
    table.late_games = late_games
    table.save(update_fields=["late_games"])
    note_recount(table.session.tournament.club_id, table.session.tournament_id, [table.id])
