"""Whatever the signal does, the evening is stored as if the table had been online throughout."""

import os
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.models import Game
from games.replay import log_of
from games.rules import referee
from games.rules.entries import HalfEntry, Result, RoundEntry, Tally
from games.services import rules_of
from tests.leagues.money.till import Till, price
from tests.pub import Pub
from tests.servers import wait_for
from tests.web.reception import Reception
from tests.web.scoring import all_is_sent, at_saved_table, at_table, game_tonight, lose_signal

NAMES = ["Anna", "Bert", "Cleo", "Dirk"]
THUMB = Path(__file__).with_name("thumb.js")
FACTS = "JSON.parse(document.querySelector('#table-facts').textContent)"
# SEEDS=30 plays that many evenings.
SEEDS = range(1, 1 + int(os.environ.get("SEEDS", "1")))
TROUBLES = ["none", "slow", "deaf", "reload", "swap", *[None] * 5] * 4


def club(name):
    pub = Pub(name, NAMES)
    pub.club.house_rules = {"mats": 5}
    pub.club.save()
    Till(pub).tariff(price("hands", 10, hand="221"))
    pub.names = {id: name for name, id in pub.ids.items()}
    return pub


def with_thumb(page):
    page.add_init_script(path=THUMB)
    page.reload()
    return page


def in_view(page):
    return Game.objects.filter(pk=page.evaluate(FACTS)["shown"]).first()


def things_to_do(pub, game, chance):
    """What the table may do next by the referee, the likelier ones several times."""
    seats = chance.sample(NAMES, chance.randint(2, 4))
    if game is None:
        return [("seats", None, seats)]
    log, name = log_of(game), pub.names.get
    state = log.state
    if state.status != "playing":
        loser = name(state.loser)
        # After dice the phone may have had to ask who lost, and an undo would take back only that.
        undo = [("undo",)] * (log.steps[-1].entry.type in ("half", "result"))
        return [("next", loser), ("next", loser), ("seats", loser, seats), *undo]
    loser, winner = map(name, chance.sample(state.rolling, 2))
    things = [("hand", name(state.turn.player), chance.choices(range(1, 7), k=3))] * 5
    things += [("half", loser), ("half", loser), ("round", loser, winner, chance.randint(1, 3))]
    things += [("result", loser)] * (not state.half.final) + [("tally", winner)]
    if log.steps:
        things += [("undo",)] * 2
    else:
        things += [("seats", None, [loser, *(other for other in seats if other != loser)])] * 2
        things += (
            [("undo",)] * 3 * (game.number > 1 and pub.club.games.exclude(loser=None).exists())
        )
    if state.between_rounds:
        things += [("pause", loser)] * 2 * (len(state.rolling) > 2)
        things += [("resume", name(player)) for player in state.paused] * 4
    things += [("suddenDeath", "This half")] * (not state.sudden_death and state.half.number == 2)
    if state.between_rounds and state.stock and not state.half.final:
        things += [("join", other) for other in NAMES if pub.ids[other] not in state.seated]
        if len(state.seated) > 2 and all(name(half.loser) != loser for half in state.halves):
            things += [("leave", loser)] * 2
    return things


def evening_of(pub):
    def told(entry):
        # A phone that is unsure of the stock asks for the winner where it is not needed.
        fields = {key: value for key, value in entry.data.items() if key not in ("entry", "winner")}
        return {key: pub.names.get(str(value), value) for key, value in fields.items()}

    return [
        (
            game.number,
            [pub.names[id] for id in [*game.seating, str(game.starter_id)]],
            {pub.names[id]: mats for id, mats in log_of(game).state.mats.items()},
            [told(entry) for entry in game.entries.all()],
        )
        for game in pub.club.games.order_by("number")
    ]


def has_caught_up(page, pub):
    stored = {str(id): version for id, version in pub.club.games.values_list("id", "version")}
    page.evaluate("dispatchEvent(new Event('online'))")
    return {game["id"]: game["version"] for game in page.evaluate(FACTS)["games"]} == stored


@pytest.mark.parametrize("seed", SEEDS)
def test_two_phones_with_bad_signal_store_what_one_online_does(live_server, phone, seed):
    chance, done = random.Random(seed), set()
    steady, troubled = club("Online"), club("In the cellar")
    online = with_thumb(at_table(phone, steady))
    with Reception(live_server.url) as one, Reception(live_server.url) as other:
        phones = [(with_thumb(at_saved_table(phone, troubled, way)), way) for way in (one, other)]
        for trouble in chance.sample(TROUBLES, len(TROUBLES)):
            page, reception = phones[0]
            if trouble == "reload":
                page.reload()
            elif trouble == "swap":
                all_is_sent(page, reception)
                phones.reverse()
                page, reception = phones[0]
                wait_for(lambda page=page: has_caught_up(page, troubled), "the other phone")
            elif trouble:
                reception.state = trouble
            action, *details = chance.choice(things_to_do(steady, in_view(online), chance))
            for each in (page, online):
                each.evaluate(f"details => thumb.{action}(...details)", details)
            all_is_sent(online)
            done.add(action)
        all_is_sent(page, reception)
        expect(page.locator("#refused")).to_be_hidden()

    assert evening_of(troubled) == evening_of(steady)
    assert troubled.club.evenings.count() == 1
    if seed == SEEDS[0]:
        assert done >= {"hand", "round", "half", "undo", "next", "seats", "join", "leave", "tally"}


def happening(pub, state, chance):
    """What the thumb taps for something that happens at the table, and the game after it."""
    name = pub.names.get
    if state.status != "playing":
        return ["next", name(state.loser)], referee.start(state.rules, state.players, state.loser)
    loser, winner = chance.sample(state.rolling, 2)
    mats = chance.randint(1, 3)
    things = [(["half", name(loser)], HalfEntry(loser))] * 3
    things += [(["round", name(loser), name(winner), mats], RoundEntry(loser, mats, winner))] * 2
    things += [(["result", name(loser)], Result(loser))] * (not state.half.final)
    things += [(["tally", name(winner)], Tally(winner, (2, 2, 1)))]
    tapped, entry = chance.choice(things)
    return tapped, referee.apply(state, entry)[0]


def outline(state):
    return state.loser, state.mats, [(half.loser, half.tallies) for half in state.halves]


@pytest.mark.parametrize("seed", SEEDS)
def test_two_phones_in_one_game_store_what_was_played_or_ask_once(phone, reception, seed):
    """One phone records everything without signal. The other records some of it, or slips."""
    chance, pub = random.Random(seed), club("Two scorekeepers")
    played = [referee.start(rules_of(pub.club), game_tonight(pub, NAMES).seating)]
    offline = with_thumb(at_table(phone, pub, base_url=reception.url))
    online = with_thumb(at_table(phone, pub))
    cards = offline.locator("#refused article")

    def press(page, action, *details):
        page.evaluate(f"details => thumb.{action}(...details)", details)

    for other_phone in chance.sample(["all", "some", "slip"] * 2, 6):
        for page in (offline, online):
            wait_for(lambda page=page: has_caught_up(page, pub), "both phones")
        lose_signal(offline, reception)
        state, games_before = played[-1], len(played)
        slips = other_phone == "slip" and state.status == "playing"
        for number in range(4):
            tapped, after = happening(pub, played[-1], chance)
            while slips and not number and tapped[0] == "tally":
                tapped, after = happening(pub, played[-1], chance)
            played[len(played) - (tapped[0] != "next") :] = [after]
            press(offline, *tapped)
            if slips and not number:
                wrong = next(id for id in state.playing if pub.names[id] != tapped[1])
                press(online, "half", pub.names[wrong])
            elif not slips and (other_phone == "all" or number < 2):
                press(online, *tapped)
        all_is_sent(online)
        recorded_twice = pub.club.games.exclude(loser=None).count() > games_before

        reception.state = "good"
        offline.evaluate("dispatchEvent(new Event('online'))")
        if slips or recorded_twice:
            expect(cards).to_have_count(1)
            expect(cards.locator("[data-stored] p, [data-phone] p")).to_have_count(2)
            cards.locator(f"[data-answer={'instead' if slips else 'stored'}]").click()
        all_is_sent(offline)
        stored = [log_of(game).state for game in pub.club.games.order_by("number")]
        assert list(map(outline, stored)) == list(map(outline, played))
