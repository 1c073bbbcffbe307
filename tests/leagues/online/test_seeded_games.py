"""Whole games with chance rules, seats and choices, each held against a referee of its own."""

import random

import pytest

from games.models import Game
from games.replay import log_of, start_of
from games.rules import referee
from games.rules.entries import HandEntry, Roll, RollOff, Stand
from games.rules.house_rules import CHOICES
from leagues.online import dice
from leagues.settlement.verifying import differences
from tests.leagues.online.afar import Afar

SEEDS = [*range(3), *(pytest.param(seed, marks=pytest.mark.fuzzing) for seed in range(3, 40))]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_log_replays_to_the_losers_of_the_dice_that_were_cast(pub, monkeypatch, seed):
    chance, cast = random.Random(seed), []
    # Few faces make for many ties and sixes.
    monkeypatch.setattr(dice, "face", lambda: cast.append(chance.choice([1, 2, 6, 6])) or cast[-1])
    rules = {key: chance.choice(list(values)) for key, values in CHOICES.items()}
    rules |= {"mats": 3, "kept_may_return": chance.random() < 0.5}
    rules |= [{}, {"tie_break": "roll_off"}, {"sixes_when": "bonus_roll", "sixes": "pair"}][
        seed % 3
    ]
    virtual = chance.choice(["A", "BC", "ABC", "ABC"])
    game = Afar(pub, [], "ABC", virtual, "open" if seed % 5 == 4 else "covered", **rules)
    names = {id: name for name, id in pub.ids.items()}
    own, untyped = start_of(Game.objects.get(id=game.id)), {}

    def judge(entry):
        nonlocal own
        own = referee.apply(own, entry)[0]

    while (shown := game.seen_by("A"))["status"] == "playing":
        cast.clear()
        if shown["lifting"]:
            name = names[chance.choice(shown["lifting"])]
            shown = (
                game.lift(name) if name in virtual else game.do("entries", name, **untyped[name])
            )
        elif tie := shown["roll_off"]:
            loser = next(iter(tie["lowest"]), None)
            winner = next((player for player in tie["highest"] if player != loser), None)
            shown = game.enter(type="roll_off", loser=loser, winner=winner).json()
        elif (name := names[player := shown["turn"]["player"]]) not in virtual:
            throws = chance.randint(1, shown["turn"]["limit"])
            faces = chance.choices([1, 2, 6], k=3)
            untyped[name] = {"type": "hand", "dice": faces, "throws": throws}
            if shown["cups"] == "open":
                shown = game.do("entries", name, **untyped[name])
            else:
                shown = game.do("throws", name, throws=throws)
            judge(HandEntry(player, tuple(faces), throws))
        elif (turn := game.seen_by(name)["turn"])["keeps"] and (
            not turn["throws"] or chance.random() < 0.7
        ):
            kept = chance.choice(turn["keeps"])
            shown = game.do("throws", name, kept=kept)
            judge(Roll(player, tuple(cast[: 3 - len(kept)]), tuple(kept)))
        else:
            shown = game.stand(name)
            if own.turn and own.turn.throws:
                judge(Stand(player))
        if own.roll_off and not (shown["lifting"] or shown["roll_off"]):
            last = shown["last_round"]
            loser = last["loser"] if own.roll_off.lowest else None
            judge(RollOff(loser, last["winner"] if own.roll_off.highest else None))

    replayed = log_of(Game.objects.get(id=game.id)).state
    assert (replayed.loser, replayed.halves, replayed.mats) == (own.loser, own.halves, own.mats)
    assert shown["loser"] == own.loser
    assert list(differences(pub.club.id)) == []
