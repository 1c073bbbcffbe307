"""Prints what the server makes of random games and tournament tables, for rules.test.js."""

import json
import random
import sys
from itertools import islice
from uuid import UUID

import django

django.setup()

from clubs.models import Club  # noqa: E402
from games.models import Game  # noqa: E402
from games.rules.entries import write_entry  # noqa: E402
from leagues.table.pages.standing import rules_ahead, standing  # noqa: E402
from leagues.tournaments.models import Session, Table, Tournament  # noqa: E402
from leagues.tournaments.pages.card import _card_facts  # noqa: E402
from leagues.tournaments.progress import GameAtTable, Progress  # noqa: E402
from tests.games.rules.chance import accepted_entries, random_table  # noqa: E402

PEOPLE = list("ABCDEF")


def game_case(rng):
    log = random_table(rng, PEOPLE)
    game = Game(club=Club(), starter_id=log.state.leader)
    case = {"rules": rules_ahead(log.state.rules), "players": log.state.players}
    case |= {"starter": log.state.leader, "entries": [], "standings": [standing(game, log.state)]}
    for _id, entry in islice(accepted_entries(rng, log, PEOPLE, corrections=False), 60):
        case["entries"].append(write_entry(entry))
        case["standings"].append(standing(game, log.state))
    return case


def card_case(rng):
    seats = [str(UUID(int=number)) for number in range(rng.randint(2, 6))]
    kinds = [{"kind": "points", "games": 4}, {"kind": "lives", "lives": rng.randint(1, 3)}]
    tournament = Tournament(stages=[{"table_size": 6, **rng.choice(kinds)}])
    session = Session(tournament=tournament, stage=1)
    if tournament.stages[0]["kind"] == "lives":
        session.survivors = rng.randint(1, 2)
    left = {player: rng.randint(0, 3) for player in rng.sample(seats, rng.randint(0, 2))}
    progress = Progress.start(Table(session=session, players=seats, left=left))
    case = {"card": _card_facts(progress, is_keeper=True), "losers": [], "lineups": []}
    while not progress.is_played_out:
        case["lineups"].append({"players": progress.playing, "leader": progress.leader})
        case["losers"].append(rng.choice(progress.playing))
        progress.add(GameAtTable(UUID(int=0), case["losers"][-1], progress.playing))
    return case


if __name__ == "__main__":
    rng = random.Random(1)
    cases = {"games": [game_case(rng) for _ in range(150)]}
    cases["cards"] = [card_case(rng) for _ in range(200)]
    json.dump(cases, sys.stdout, default=str)
