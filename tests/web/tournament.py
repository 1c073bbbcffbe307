"""A tournament set up below the pages, and a phone that has scanned a table's card."""

import json
import re
from uuid import uuid4

from django.test import Client
from django.utils import timezone

from leagues.tournaments.models import Tournament
from leagues.tournaments.services import cards, draws, entrants, entry_lists
from leagues.tournaments.services.tournaments import save_tournament
from tests.pub import committed

POINTS = {"kind": "points", "table_size": 3, "games": 2, "scoring": "penalty_points"}
LIVES = {"kind": "lives", "table_size": 3, "lives": 1}
SIX = "Anna\nBert\nCleo\nDirk\nElla\nFinn"


def planned(pub, stages, names=SIX, name="Dorfpokal"):
    tournament = Tournament(club=pub.club, name=name, date=pub.club.today(), stages=stages)
    with committed():
        entry_lists.enter_list(None, save_tournament(None, tournament), names)
    return tournament


def drawn(tournament):
    """The tables of its next session."""
    with committed():
        return list(draws.draw(None, tournament, seed=1).tables.all())


def names_at(table):
    names = entrants.names_of(table.session.tournament)
    return [{str(id): name for id, name in names.items()}[player] for player in table.players]


def facts_in(response, element="table-facts"):
    return json.loads(re.search(f'id="{element}"[^>]*>(.*?)</script>', response.text)[1])


class CardPhone(Client):
    def __init__(self, table, *, keeps_score=True):
        super().__init__()
        self.table, self.page = table, cards.card_path(table)
        self.address = self.page.removesuffix("table/")
        if keeps_score:
            self.post(self.address + "keep-score/")

    def send(self, route, **body):
        with committed():
            return self.post(self.address + route, {"id": uuid4(), **body}, "application/json")

    def start(self, **body):
        fields = {"players": self.table.players, "begun": timezone.now()}
        return self.send("games/", **fields | body)

    def begin(self, **body):
        response = self.start(**body)
        assert response.status_code == 201, response.content
        return response.json()["id"]

    def enter(self, game, type, **body):
        return self.send(f"games/{game}/entries/", type=type, **body)

    def play(self, *seats):
        """A game for each of these seats, lost by it."""
        for seat in seats:
            game = self.begin()
            assert self.enter(game, "result", loser=self.table.players[seat]).status_code == 201
        return game
