"""Seeded house rules and entries, for properties here and in the services' tests."""

from itertools import count

from games.rules.dice import EVERY_HAND, SCHOCK_AUS, high_to_low
from games.rules.entries import (
    Amend,
    HalfEntry,
    HandEntry,
    Join,
    Leave,
    Pause,
    Penalty,
    Result,
    Resume,
    Roll,
    RollOff,
    RoundEntry,
    Ruling,
    Stand,
    SuddenDeath,
    Tally,
    Undo,
    Void,
    Withdraw,
)
from games.rules.errors import Illegal
from games.rules.house_rules import CHOICES, resolve
from games.rules.log import Log
from games.rules.referee import start
from games.rules.turns import keeps, most_throws

NOTES = ["", "Würfel vom Tisch", 'he said "no", twice', "two\nlines \\ # „so“"]


def random_rules(rng):
    specials = []
    for dice in rng.sample([hand for hand in EVERY_HAND if hand != SCHOCK_AUS], rng.randint(0, 3)):
        specials.append(
            {"name": f"Extra {len(specials)}x", "dice": dice, "mats": rng.randint(1, 9)}
        )
    for index, special in enumerate(specials):
        later = [other["dice"] for other in specials[index:]]
        special["above"] = rng.choice([hand for hand in EVERY_HAND if hand not in later])
    options = {key: rng.choice(values) for key, values in CHOICES.items()} | {
        "mats": rng.choice([2, 3, 7, 15, 21]),
        "mats_by_players": {str(size): rng.randint(2, 12) for size in rng.sample(range(2, 6), 2)},
        "one_throw_only": rng.sample(["straight", "general", "special"], rng.randint(0, 3)),
        "schock2_below_general": rng.random() < 0.5,
        "special_hands": specials,
        "kept_may_return": rng.random() < 0.5,
        "schock_aus_mats": rng.choice(["all", 1, 10]),
    }
    chosen = {key: value for key, value in options.items() if rng.random() < 0.6}
    if rng.random() < 0.2:
        # The best hands roll off only once the stock is empty.
        chosen |= {"tie_break": "roll_off", "mats": 3, "format": "first_to_lose_two"}
    if rng.random() < 0.2:
        chosen |= {"sixes_when": "bonus_roll", "throw_limit": "always_three"}
    return resolve(chosen)


def cast(rng, number):
    """Often of sixes and ones alone, so that ties, turned sixes and bonus rolls are common."""
    faces = rng.choice([range(1, 7), (6, 6, 6, 1)])
    return high_to_low(rng.choice(faces) for _ in range(number))


def random_roll(rng, state):
    """A legal roll for whoever's turn it is."""
    kept = rng.choice(keeps(state))
    return Roll(state.turn.player, cast(rng, 3 - len(kept)), kept, stand=rng.random() < 0.25)


def random_order(rng, players):
    """Mostly a whole order of getting out, else none or one that lacks a player."""
    players = rng.sample(players, rng.choice([len(players)] * 3 + [len(players[1:]), 0]))
    places = [rng.randrange(len(players)) for _ in players]
    return tuple(
        tuple(player for player, own in zip(players, places, strict=True) if own == place)
        for place in sorted(set(places))
    )


def random_play(rng, state, people):
    """An entry of any depth that is often legal, but not always."""
    anyone, note = rng.choice(people), rng.choice(NOTES)
    loser, winner = rng.sample(state.playing if len(state.playing) > 1 else people, 2)
    told = loser, rng.choice([1, 1, 2, 3, 6, "all"]), rng.choice([winner, winner, None])
    order = random_order(rng, [player for player in state.half.players if player != loser])
    # Mostly where they are legal, so that short games have their share of them.
    between = 2 if state.between_rounds else 0.3
    weighted = [
        (6, RoundEntry(*told)),
        (4, Ruling(*told, note)),
        (0.7, HalfEntry(loser, rng.choice([(), (winner,), (winner, loser)]), order)),
        (0.6, Result(loser)),
        (4, Penalty(anyone, note)),
        (3 * between, Leave(anyone)),
        (8, Join(anyone, rng.choice([None, rng.choice(people)]))),
        (0.4, Void(note)),
        (4 * between, Pause(anyone)),
        ((12 if state.paused else 1) * between, Resume(rng.choice([anyone, *state.paused]))),
        (0.5, SuddenDeath(rng.choice(["round", "half"]))),
        (2, Tally(anyone, cast(rng, 3), rng.choice([None, 1, 3]))),
        (1, RollOff(rng.choice([loser, None]), rng.choice([winner, None]))),
    ]
    if tie := state.roll_off:
        asked = rng.choice(tie.lowest or [None]), rng.choice(tie.highest or [None])
        weighted.append((30, RollOff(*asked)))
    if turn := state.turn:
        throws = rng.randint(1, most_throws(turn, state.rules))
        weighted += [
            (90 if turn.throws else 30, random_roll(rng, state)),
            (8, Stand(turn.player)),
            (25, HandEntry(turn.player, cast(rng, 3), throws, throws > 1 and rng.random() < 0.5)),
        ]
        # The same dice again, for the rules on ties.
        weighted += [(15, HandEntry(turn.player, hand.dice)) for hand in state.hands]
    weights, plays = zip(*weighted, strict=True)
    return rng.choices(plays, weights)[0]


def random_entry(rng, log, people):
    """As `random_play`, with now and then an undo, an amendment or a withdrawal."""
    luck = rng.random()
    if luck < 0.05:
        return Undo(rng.choice([None, log.last_id]))
    if luck < 0.12 and log.steps:
        step = rng.randrange(max(0, len(log.steps) - 12), len(log.steps))
        return Amend(log.steps[step].id, random_play(rng, log.state_before(step), people))
    if luck > 0.99 and (noted := [step for step in log.steps if isinstance(step.entry, Tally)]):
        return Withdraw(noted[0].id)
    return random_play(rng, log.state, people)


def accepted_entries(rng, log, people, new_id=None, *, corrections=True):
    """Plays `log` to the game's end and a little beyond, yielding (id, entry) once accepted.

    `people` are those seated and those who may join; `new_id()` makes an entry's id.
    """
    new_id = new_id or map("e{}".format, count()).__next__
    while log.state.status == "playing" or rng.random() < 0.7:
        entry = (
            random_entry(rng, log, people) if corrections else random_play(rng, log.state, people)
        )
        id = new_id()
        try:
            log.append(id, entry)
        except Illegal:
            continue
        yield id, entry


def random_table(rng, people):
    """An empty log under random rules, with all but at least one of `people` seated."""
    players = rng.sample(people, rng.randint(2, len(people) - 1))
    return Log(start(random_rules(rng), players, rng.choice(players)))
