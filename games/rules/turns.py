"""A turn: who rolls, how often, and what may be kept."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations

from .dice import Dice, digits, high_to_low
from .entries import MOST_THROWS, HandEntry, Roll
from .errors import Illegal, gettext_noop
from .hands import Hand, kind_of
from .house_rules import HouseRules
from .state import State, Turn, replace


def keeps(state: State) -> list[Dice]:
    """Every `kept` that the next roll may have."""
    return list(_keeps_of(state.turn, state.rules)) if state.turn else []


def _keeps_of(turn: Turn, rules: HouseRules) -> tuple[Dice, ...]:
    return _keeps(turn.dice, turn.kept, rules.sixes, rules.keep, rules.kept_may_return)


@cache
def _keeps(dice: Dice, kept: Dice, sixes: str, keep: str, may_return: bool) -> tuple[Dice, ...]:
    choices = {
        high_to_low(old + new)
        for old in (_some_of(kept) if may_return else [kept])
        for new in _keeps_of_cast(dice, sixes)
        if len(old + new) < 3
    }
    if keep == "ones":
        choices = {choice for choice in choices if set(choice) <= {1}}
    return tuple(sorted(choices, key=lambda choice: (len(choice), choice)))


def _some_of(dice: Dice) -> Iterator[Dice]:
    for count in range(len(dice) + 1):
        yield from combinations(dice, count)


def _keeps_of_cast(dice: Dice, sixes: str) -> Iterator[Dice]:
    yield from _some_of(dice)
    if sixes != "none" and dice[:2] == (6, 6):
        # One six is turned and the other goes back; only the third die is free.
        yield from ((*third, 1) for third in _some_of(dice[2:]))
    if sixes == "pair_and_triple" and dice == (6, 6, 6):
        yield 1, 1


def next_turn(state: State) -> State:
    seat = state.playing.index(state.leader) + len(state.hands)
    player = state.playing[seat % len(state.playing)]
    return replace(state, turn=_new_turn(player, _limit(state)))


@lru_cache(maxsize=1024)
def _new_turn(player: str, limit: int) -> Turn:
    return Turn(player, 0, limit)


def _limit(state: State) -> int:
    rules = state.rules
    if rules.one_throw_rounds == "while_stock" and state.stock:
        return 1
    if rules.one_throw_rounds == "first_of_game" and state.half.number == state.round == 1:
        return 1
    if rules.throw_limit == "leader" and state.hands:
        return state.hands[0].throws
    return MOST_THROWS


def turn_of(state: State, player: str) -> Turn:
    assert state.turn is not None
    if player != state.turn.player:
        raise Illegal(
            "not_your_turn", gettext_noop("It is %(player)s's turn."), player=state.turn.player
        )
    return state.turn


def after_roll(state: State, roll: Roll) -> Turn:
    turn = turn_of(state, roll.player)
    kept = high_to_low(roll.kept)
    if kept not in _keeps_of(turn, state.rules):
        raise _cannot_keep(state, turn, kept)
    return Turn(turn.player, turn.throws + 1, turn.limit, high_to_low(roll.dice), kept)


def _cannot_keep(state: State, turn: Turn, kept: Dice) -> Illegal:
    if not turn.throws:
        message = gettext_noop("The first roll of a turn is of all three dice.")
    elif not kept:
        message = gettext_noop("A die that was kept stays out. You may keep: %(choices)s.")
    elif keeps(state) == [()]:
        message = gettext_noop("Nothing of %(dice)s can be kept. Roll all three dice, or stand.")
    else:
        message = gettext_noop("%(kept)s cannot be kept of %(dice)s. You may keep: %(choices)s.")
    return Illegal(
        "cannot_keep",
        message,
        attr="kept",
        kept=digits(kept),
        dice=digits(turn.faces),
        choices=", ".join(digits(choice) for choice in keeps(state) if choice),
    )


def hand_rolled(turn: Turn, rules: HouseRules) -> Hand:
    if not turn.throws:
        raise Illegal(
            "nothing_rolled",
            gettext_noop("%(player)s has to roll before standing."),
            player=turn.player,
        )
    faces, built = turn.faces, bool(turn.kept)
    return Hand(turn.player, faces, kind_of(faces, rules, built=built), turn.throws, built)


def hand_told(state: State, entry: HandEntry) -> Hand:
    turn = turn_of(state, entry.player)
    if turn.throws:
        raise Illegal(
            "already_rolled",
            gettext_noop("%(player)s has already rolled. Go on with a roll, or stand."),
            player=turn.player,
        )
    if entry.throws > turn.limit:
        raise too_many_throws(turn)
    if entry.built and entry.throws == 1:
        raise Illegal(
            "cannot_build", gettext_noop("A built hand takes at least two throws."), attr="built"
        )
    if entry.built and state.rules.keep == "ones" and 1 not in entry.dice:
        raise Illegal(
            "cannot_build",
            gettext_noop("Only ones may be kept at this table, so a built hand has a 1."),
            attr="built",
        )
    dice = high_to_low(entry.dice)
    kind = kind_of(dice, state.rules, built=entry.built)
    return Hand(turn.player, dice, kind, entry.throws, entry.built)


def too_many_throws(turn: Turn) -> Illegal:
    return Illegal(
        "too_many_throws",
        gettext_noop("The turn of %(player)s ends with throw %(limit)s."),
        attr="throws",
        player=turn.player,
        limit=turn.limit,
    )
