"""A club that stands ready for a test."""

import uuid
from contextlib import nullcontext
from datetime import date
from functools import cached_property

from django.db import connection
from django.test import TestCase
from rest_framework.test import APIClient

from clubs.auth.sign_in import new_token
from clubs.models import Club, Membership, Player, User
from clubs.people.services import save_player
from games import services
from games.models import Evening
from games.text import entries_from_text

DAY = date(2026, 1, 9)


def committed():
    """Runs the after-commit work, such as settling, inside a test's one transaction too."""
    inside = connection.in_atomic_block
    return TestCase.captureOnCommitCallbacks(execute=True) if inside else nullcontext()


class Api(APIClient):
    """Paths are relative to /api/v1/."""

    def __init__(self, user=None):
        super().__init__()
        self.user = user
        if user:
            self.credentials(HTTP_AUTHORIZATION=f"Bearer {new_token(user)}")

    def generic(self, method, path, *args, **kwargs):
        path = path if path.startswith(("/", "http")) else f"/api/v1/{path}"
        with committed():
            return super().generic(method, path, *args, **kwargs)

    def create(self, path, **body):
        response = self.post(path, body)
        assert response.status_code == 201, response.content
        return response.json()

    def read(self, path, **query):
        response = self.get(path, query)
        assert response.status_code == 200, response.content
        return response.json()


def refusal(response):
    """(status, code, attr) of an API error."""
    assert response.status_code >= 400, response.content
    error = response.json()["errors"][0]
    return response.status_code, error["code"], error["attr"]


class Pub:
    def __init__(self, name, players="ABCD"):
        self.club = services.save_club(None, Club(name=name))
        self.id = str(self.club.id)
        # One settlement for all of them: nearly every test pays for this.
        with committed():
            self.players = {n: save_player(None, Player(club=self.club, name=n)) for n in players}
        self.ids = {name: str(player.id) for name, player in self.players.items()}

    def add_player(self, name, **fields):
        with committed():
            self.players[name] = save_player(None, Player(club=self.club, name=name, **fields))
        self.ids[name] = str(self.players[name].id)
        return self.players[name]

    def user(self, role, player=None):
        user = User.objects.create_user(f"{role}-{uuid.uuid4().hex[:8]}")
        Membership.objects.create(
            club=self.club, user=user, role=role, player=self.players.get(player)
        )
        return user

    owner = cached_property(lambda self: Api(self.user("owner")))
    treasurer = cached_property(lambda self: Api(self.user("treasurer")))
    scorekeeper = cached_property(lambda self: Api(self.user("scorekeeper")))
    member = cached_property(lambda self: Api(self.user("member", player="A")))

    def evening(self, day=DAY):
        found = Evening.objects.filter(club=self.club, date=day).first()
        return found or services.save_evening(None, Evening(club=self.club, date=day))

    def game(self, players="ABC", text="", day=DAY, **house_rules):
        """A game with these seats, played as far as `text` goes."""
        seats = [self.ids[name] for name in players]
        game = services.start_game(None, services.Plan(self.evening(day), seats, None, house_rules))
        return self.play(game, text) if text else game

    def play(self, game, text):
        game.refresh_from_db()
        with committed():
            return services.add_entries(None, game.id, entries_from_text(game, text))[0]
