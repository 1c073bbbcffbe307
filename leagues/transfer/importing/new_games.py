"""From a row of names to a game that the referee accepts."""

from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from sys import intern
from uuid import UUID

from django.utils.translation import gettext as _

from clubs.models import Player
from clubs.sheets.remarks import Unreadable
from games.replay import refusal_of
from games.rules import notation, referee
from games.rules.entries import Entry, HalfEntry, Result
from games.rules.errors import RuleError
from games.rules.house_rules import HouseRules, resolve
from games.rules.log import Log
from games.rules.state import State
from leagues.transfer.importing.roster import Roster
from leagues.transfer.reading.findings import GameRow

# What makes two games the same, in whatever shape they come: date, loser and players.
GameKey = tuple[date, UUID, tuple[UUID, ...]]


def game_key(day: date, loser: UUID, players: list[UUID]) -> GameKey:
    return day, loser, tuple(sorted(players))


@dataclass(frozen=True, slots=True)
class PlannedGame:
    row: GameRow
    key: GameKey
    rules: HouseRules
    seating: tuple[str, ...]
    starter: str
    entries: tuple[Entry, ...]


def plan_game(
    row: GameRow, roster: Roster, club_rules: HouseRules, losers_are_listed: bool
) -> PlannedGame:
    players = [roster.player(name, row.place) for name in row.players]
    loser = roster.player(row.loser, row.place)
    if twice := next((p for index, p in enumerate(players) if p in players[:index]), None):
        message = _("%(name)s is named twice among the players. Remove one.")
        raise Unreadable("seated_twice", message, name=twice.name)
    if losers_are_listed and not row.loser_listed:
        # Other rows repeat their loser among the players, so this may be one of them misspelt.
        roster.doubt(loser)
        roster.seat_together(player for player in players if player != loser)
    else:
        roster.seat_together(players)
    try:
        if row.play:
            start, entries = _from_play(row, roster, club_rules, players, loser)
        else:
            start, entries = _from_halves(row, roster, club_rules, players, loser)
    except RuleError as error:
        reason = refusal_of(error, roster.club.id).detail
        raise Unreadable(error.code, reason) from error
    key = game_key(row.day, loser.id, [player.id for player in players])
    return PlannedGame(row, key, start.rules, start.players, start.leader, tuple(entries))


def _from_halves(
    row: GameRow, roster: Roster, rules: HouseRules, players: list[Player], loser: Player
) -> tuple[State, list[Entry]]:
    if row.format:
        rules = resolve({"format": row.format.lower()}, rules)
    elif rules.format == "single" and len(row.halves) > 1:
        rules = replace(rules, format="halves_and_final")
    seats = [player.id for player in players]
    lost = []
    for name in row.halves:
        player = roster.lookup(name)
        if player is None or player.id not in seats:
            message = _("%(name)s lost a half but is not among the players. Correct one of them.")
            raise Unreadable("not_playing", message, name=name)
        lost.append(seats.index(player.id))
    ids, last = [intern(str(seat)) for seat in seats], seats.index(loser.id)
    start = referee.start(rules, ids)
    end = _after_halves(rules, len(seats), tuple(lost))
    entries: list[Entry] = [HalfEntry(ids[seat]) for seat in lost]
    if end and end.status == "playing" and str(last) in end.playing:
        entries.append(Result(ids[last]))
    elif not end or end.loser != str(last):
        raise _halves_disagree(row)
    return start, entries


@lru_cache(maxsize=512)
def _after_halves(rules: HouseRules, seats: int, lost: tuple[int, ...]) -> State | None:
    """Return None for impossible halves. Players go by seats, so many games share one replay."""
    state = referee.start(rules, map(str, range(seats)))
    for seat in map(str, lost):
        if state.status != "playing" or seat not in state.playing:
            return None
        state, _events = referee.apply(state, HalfEntry(seat))
    return state


def _halves_disagree(row: GameRow) -> Unreadable:
    message = _("After halves lost by %(halves)s, %(name)s cannot have lost the game. Correct one.")
    return Unreadable("halves_disagree", message, halves=", ".join(row.halves), name=row.loser)


def _from_play(
    row: GameRow, roster: Roster, rules: HouseRules, players: list[Player], loser: Player
) -> tuple[State, list[Entry]]:
    def find(name: str) -> str | None:
        player = roster.lookup(name)
        return intern(str(player.id)) if player and player in players else None

    start, entries = notation.read_game(row.play, find, rules)
    end = Log(start, ((str(number), entry) for number, entry in enumerate(entries))).state
    if end.loser != str(loser.id) or len(end.players) != len(players):
        message = _(
            "The play by play does not end with this loser and these players. Correct it, or "
            "empty that cell."
        )
        raise Unreadable("play_disagrees", message)
    return start, list(entries)
