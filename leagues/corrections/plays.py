"""Changes one fact in a game's list of plays, and leaves all else as it was recorded."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from games.rules import entries as kinds
from games.rules.dice import SCHOCK_AUS
from games.rules.entries import HalfEntry, Join, Play, Result, Tally, players_in
from games.rules.log import Log
from games.rules.referee import apply

ROUND_BY_ROUND = (kinds.Roll, kinds.Stand, kinds.HandEntry, kinds.RoundEntry)


class NotedHand(NamedTuple):
    """A hand that the table noted by itself, or named as it ended a half."""

    step: int
    tally: Tally
    final: bool


def plays_of(log: Log) -> list[Play]:
    return [step.entry for step in log.steps]


def has_rounds(log: Log) -> bool:
    """Tell whether the halves follow from rounds, and not only from the table's word."""
    return any(isinstance(play, ROUND_BY_ROUND) for play in plays_of(log))


def half_losers(log: Log) -> list[str]:
    """List the losers of the halves, without the final."""
    return [half.loser for half in log.state.halves if half.loser and not half.final]


def with_loser(log: Log, loser: str) -> list[Play]:
    plays, before = plays_of(log), log.state.loser
    if before is None:
        return [*plays, Result(loser)]
    end = next(place for place, step in enumerate(log.steps) if step.state.loser)
    if not has_rounds(log):
        halves = half_losers(log)
        stand = loser in halves if log.state.half.final else isinstance(plays[end], Result)
        # Halves that contradict the new loser were given to the wrong one of the two.
        swapped = [{before: loser, loser: before}.get(one, one) for one in halves]
        return with_halves(log, halves if stand else swapped, loser)
    ending = plays[end]
    ends_anyway = log.state.half.final or len(log.state.halves) == 1
    if isinstance(ending, HalfEntry) and ends_anyway:
        return [*plays[:end], _lost_by(ending, loser), *plays[end + 1 :]]
    return [*plays[:end], Result(loser), *plays[end + 1 :]]


def with_halves(log: Log, losers: Sequence[str], loser: str | None) -> list[Play]:
    """Give the halves these losers. If that does not end the game, `loser` has lost it."""
    state, waiting, plays = log.start, list(losers), []

    def play(*entries: Play) -> None:
        nonlocal state
        for entry in entries:
            state = apply(state, entry)[0]
            plays.append(entry)

    for entry in plays_of(log):
        if isinstance(entry, HalfEntry) and state.half.final and loser and not state.loser:
            play(_lost_by(entry, loser))
        elif isinstance(entry, HalfEntry) and waiting:
            play(_lost_by(entry, waiting.pop(0)))
        elif isinstance(entry, HalfEntry):
            play(*(Tally(player, SCHOCK_AUS) for player in entry.schock_aus))
        elif not isinstance(entry, Result):
            play(entry)
    play(*map(HalfEntry, waiting))
    if loser and not state.loser:
        play(Result(loser))
    return plays


def _lost_by(half: HalfEntry, loser: str) -> HalfEntry:
    """The former loser takes the new one's place in the order of getting out."""
    out = tuple(tuple(half.loser if one == loser else one for one in place) for place in half.out)
    return replace(half, loser=loser, out=out)


def noted_hands(log: Log) -> list[NotedHand]:
    found = []
    for place, play in enumerate(plays_of(log)):
        final = log.state_before(place).half.final
        if isinstance(play, Tally):
            found.append(NotedHand(place, play, final))
        elif isinstance(play, HalfEntry):
            found += [NotedHand(place, Tally(one, SCHOCK_AUS), final) for one in play.schock_aus]
    return found


def with_hand(log: Log, hand: Tally, *, final: bool) -> list[Play]:
    """Note it at the game's end, or just before the final if it was not thrown there."""
    plays = plays_of(log)
    finals = (place for place, step in enumerate(log.steps) if step.state.half.final)
    place = len(plays) if final else next(finals, len(plays))
    return [*plays[:place], hand, *plays[place:]]


def without_hand(log: Log, hand: NotedHand) -> list[Play]:
    plays = plays_of(log)
    if isinstance(half := plays.pop(hand.step), HalfEntry):
        throwers = list(half.schock_aus)
        throwers.remove(hand.tally.player)
        plays.insert(hand.step, replace(half, schock_aus=tuple(throwers)))
    return plays


def with_players(log: Log, players: Collection[str]) -> tuple[list[str], list[Play]]:
    """Return who begins the game, and its plays without the hands of those who were not there."""
    gone = {*log.state.players} - {*players}
    added = [player for player in players if player not in log.state.players]
    plays: list[Play] = []
    for play in plays_of(log):
        if isinstance(play, HalfEntry):
            places = (tuple(one for one in place if one not in gone) for place in play.out)
            # Nobody knows when an added player got out.
            out = () if added else tuple(filter(None, places))
            throwers = tuple(one for one in play.schock_aus if one not in gone)
            plays.append(replace(play, out=out, schock_aus=throwers))
        elif isinstance(play, Join) and play.player not in gone:
            plays.append(replace(play, after=None) if play.after in gone else play)
        elif isinstance(play, Result) or not gone & players_in(play):
            plays.append(play)
    return [*(player for player in log.start.players if player not in gone), *added], plays
