"""A sheet as a test writes it: by name, and through the API."""

import uuid

from tests.pub import DAY


def switch_on(pub):
    pub.club.paper = True
    pub.club.save(update_fields=["paper"])


class Paper:
    def __init__(self, pub, day=DAY):
        switch_on(pub)
        self.pub, self.day, self.route = pub, str(day), f"clubs/{pub.id}/sheet/"

    def row(self, players, loser, halves="", *tallies):
        """A tally is written as "A 221", or as "A 111 final"."""
        ids = self.pub.ids
        return {
            "id": str(uuid.uuid4()),
            "players": [ids[name] for name in players],
            "loser": ids.get(loser),
            "halves": [{"loser": ids[name]} for name in halves],
            "tallies": [
                {"player": ids[name], "dice": list(map(int, dice)), "final": bool(final)}
                for name, dice, *final in map(str.split, tallies)
            ],
        }

    def fine(self, player, kind, **size):
        return {"id": str(uuid.uuid4()), "player": self.pub.ids[player], "fine_type": kind, **size}

    def read(self):
        return self.pub.scorekeeper.read(self.route, date=self.day)

    def post(self, *games, **rest):
        """With the version that is stored, unless one is given."""
        body = {"date": self.day, "games": games, **rest}
        if "version" not in body:
            body["version"] = self.read()["version"]
        return self.pub.scorekeeper.post(self.route, body)

    def save(self, *games, **rest):
        response = self.post(*games, **rest)
        assert response.status_code == 201, response.content
        return response.json()

    def owed(self):
        """In cents, by debtor."""
        names = {id: name for name, id in self.pub.ids.items()}
        rows = self.pub.member.read(f"clubs/{self.pub.id}/balances/")["results"]
        return {names[row["debtor"]]: row["amount"] for row in rows if row["unit"] == "cent"}
