"""A club's phones, which know a running site only by HTTP."""

import http.client
import json
import random
import uuid
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta

from games.rules.entries import write_entry
from games.rules.house_rules import HouseRules
from games.simulation import play_out
from tests.servers import wait_for

FIRST_DAY = date(2026, 1, 9)
OWNER = {"username": "wirt", "password": "three ones in one throw"}


def create_owner(install):
    install.schocken(
        *("createsuperuser", "--noinput"),
        DJANGO_SUPERUSER_USERNAME=OWNER["username"],
        DJANGO_SUPERUSER_PASSWORD=OWNER["password"],
        DJANGO_SUPERUSER_EMAIL="wirt@example.org",
    )


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    def json(self):
        return json.loads(self.body)

    def refusal(self):
        return self.status, self.json()["errors"][0]["code"]


class Phone:
    def __init__(self, site, headers=None):
        self.site, self.headers = site, headers or {}

    def sign_in(self):
        token = self.post("auth/login/", OWNER).json()["token"]
        self.headers["Authorization"] = f"Bearer {token}"
        return self

    def ask(self, method, path, body=None, headers=None):
        """Paths without a leading slash are the API's."""
        path = path if path.startswith("/") else f"/api/v1/{path}"
        headers = {"Content-Type": "application/json", **self.headers, **(headers or {})}
        connection = http.client.HTTPConnection("127.0.0.1", self.site.port, timeout=90)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())
        finally:
            connection.close()

    def get(self, path, headers=None):
        return self.ask("GET", path, None, headers)

    def post(self, path, body, headers=None):
        return self.ask("POST", path, json.dumps(body).encode(), headers)

    def read(self, path):
        answer = self.get(path)
        assert answer.status == 200, answer.body
        return answer.json()

    def create(self, path, body):
        answer = self.post(path, body)
        assert answer.status == 201, answer.body
        return answer.json()


class Club:
    """A new club of A, B and C."""

    def __init__(self, phone):
        self.phone, self.evenings = phone, 0
        self.id = phone.create("clubs/", {"name": f"Club {uuid.uuid4().hex}"})["id"]
        self.ids = {
            name: phone.create("players/", {"club": self.id, "name": name})["id"] for name in "ABC"
        }
        self.names = {id: name for name, id in self.ids.items()}

    def start_game(self):
        """On a new evening. Returns the game's path."""
        day = FIRST_DAY + timedelta(self.evenings)
        self.evenings += 1
        evening = self.phone.create("evenings/", {"club": self.id, "date": str(day)})
        game = self.phone.create("games/", {"evening": evening["id"], "players": [*self.names]})
        return f"games/{game['id']}/"

    def rolls(self, seed=1):
        """All of a game, with ids."""
        rolls = play_out(HouseRules(), [*self.names], random.Random(seed))
        return [{"id": str(uuid.uuid4()), **write_entry(roll)} for roll in rolls]

    def lose(self, name, game=None):
        """Returns the game's path and the id of its result."""
        game, id = game or self.start_game(), str(uuid.uuid4())
        self.phone.create(f"{game}entries/", {"id": id, "type": "result", "loser": self.ids[name]})
        return game, id

    def log(self, game):
        return [
            entry["id"] for entry in self.phone.read(f"{game}entries/?page_size=200")["results"]
        ]

    def up_to_date(self):
        return self.phone.read(f"clubs/{self.id}/balances/")["up_to_date"]

    def drinks_owed(self):
        """Like {"A>B": 1}, once the settlement has caught up."""
        wait_for(self.up_to_date, "the settlement")
        rows = self.phone.read(f"clubs/{self.id}/balances/")["results"]
        return {self._pair(row): row["amount"] for row in rows}

    def ledger(self):
        """How many rows each pair has: a double booking shows even if it was taken back."""
        rows = self.phone.read(f"ledger/?club={self.id}&page_size=200")["results"]
        return Counter(map(self._pair, rows))

    def games_lost(self):
        rows = self.phone.read(f"clubs/{self.id}/standings/")["results"]
        return {row["name"]: row["games_lost"] for row in rows}

    def _pair(self, row):
        return f"{self.names[row['debtor']]}>{self.names[row['creditor']]}"
