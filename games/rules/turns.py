"""A turn: who rolls, how often, and what may be kept."""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import combinations

from msgspec.structs import replace

from .dice import Dice, digits, high_to_low
from .entries import BONUS_THROW, MOST_THROWS, HandEntry, Roll
from .errors import Illegal, gettext_noop
from .fields import read_at, read_number
from .hands import Hand, kind_of
from .house_rules import HouseRules
from .state import State, Turn


def keeps(state: State) -> list[Dice]:
    """Every `kept` that the next roll may have."""
    return list(_keeps_of(state.turn, state.rules)) if state.turn else []


def _keeps_of(turn: Turn, rules: HouseRules) -> tuple[Dice, ...]:
    must_turn = turn.throws == turn.limit  # the price of a bonus roll
    ones = _most_sixes_turned(turn, rules)
    return _keeps(turn.dice, turn.kept, ones, must_turn, rules.keep, rules.kept_may_return)


def _most_sixes_turned(turn: Turn, rules: HouseRules) -> int:
    if turn.dice[:2] != (6, 6) or rules.sixes == "none":
        return 0
    if rules.sixes_when == "first_roll" and turn.throws > 1:
        return 0
    if turn.dice != (6, 6, 6) or rules.sixes == "pair":
        return 1
    return 1 if rules.sixes == "one_per_roll_left" and turn.limit - turn.throws < 2 else 2


@cache
def _keeps(
    dice: Dice, kept: Dice, most_turned: int, must_turn: bool, keep: str, may_return: bool
) -> tuple[Dice, ...]:
    of_cast = [] if must_turn else list(_some_of(dice))
    if most_turned:
        # One six is turned and the other goes back; only the third die is free.
        of_cast += [(*third, 1) for third in _some_of(dice[2:])]
    if most_turned == 2:
        of_cast.append((1, 1))
    outside = _some_of(kept) if may_return else [kept]
    choices = {high_to_low(old + new) for old in outside for new in of_cast if len(old + new) < 3}
    if keep == "ones":
        choices = {choice for choice in choices if set(choice) <= {1}}
    return tuple(sorted(choices, key=lambda choice: (len(choice), choice)))


def _some_of(dice: Dice) -> Iterator[Dice]:
    for count in range(len(dice) + 1):
        yield from combinations(dice, count)


def most_throws(turn: Turn, rules: HouseRules) -> int:
    """The turn's limit, or one more where sixes can earn a bonus roll."""
    return BONUS_THROW if has_bonus_roll(rules) and turn.limit == MOST_THROWS else turn.limit


def has_bonus_roll(rules: HouseRules) -> bool:
    return rules.sixes_when == "bonus_roll" and rules.sixes != "none"


def may_roll_again(turn: Turn, rules: HouseRules) -> bool:
    if turn.throws < turn.limit:
        return True
    return turn.throws < most_throws(turn, rules) and bool(_most_sixes_turned(turn, rules))


def next_turn(state: State) -> State:
    rolling = state.rolling
    player = rolling[(rolling.index(state.leader) + len(state.hands)) % len(rolling)]
    return replace(state, turn=_new_turn(player, _limit(state)))


@lru_cache(maxsize=1024)
def _new_turn(player: str, limit: int) -> Turn:
    return Turn(player, 0, limit)


def _limit(state: State) -> int:
    rules = state.rules
    if rules.one_throw_rounds == "while_stock" and state.stock:
        return 1
    opens_with_one = rules.one_throw_rounds == "first_of_game" or rules.opening == "pip_sum"
    if opens_with_one and state.is_first_round:
        return 1
    if rules.throw_limit == "leader" and state.hands:
        return min(state.hands[0].throws, MOST_THROWS)
    return MOST_THROWS


def turn_of(state: State, player: str) -> Turn:
    if state.turn is None:
        message = gettext_noop("This round waits for a roll-off. Enter how that ended.")
        raise Illegal("roll_off_needed", message)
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
    elif turn.throws == turn.limit:
        message = gettext_noop("A fourth roll needs a turned six. Stand, or keep: %(choices)s.")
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
    require_possible_throws(entry.throws, state.rules)
    turn = turn_of(state, entry.player)
    if turn.throws:
        raise Illegal(
            "already_rolled",
            gettext_noop("%(player)s has already rolled. Go on with a roll, or stand."),
            player=turn.player,
        )
    if entry.throws > most_throws(turn, state.rules):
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
    if entry.throws == BONUS_THROW and 1 not in entry.dice:
        message = gettext_noop("A fourth roll needs a turned six, so the hand has a 1.")
        raise Illegal("cannot_build", message, attr="throws")
    dice, built = high_to_low(entry.dice), entry.built or entry.throws == BONUS_THROW
    return Hand(turn.player, dice, kind_of(dice, state.rules, built=built), entry.throws, built)


def require_possible_throws(throws: int | None, rules: HouseRules) -> None:
    """Without bonus rolls a fourth throw is malformed, as a fifth is at every table."""
    if throws is not None and rules.sixes_when != "bonus_roll":
        read_at("throws", throws, partial(read_number, least=1, most=MOST_THROWS))


def too_many_throws(turn: Turn) -> Illegal:
    return Illegal(
        "too_many_throws",
        gettext_noop("The turn of %(player)s ends with throw %(limit)s."),
        attr="throws",
        player=turn.player,
        limit=turn.limit,
    )
