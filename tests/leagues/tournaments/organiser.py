"""Runs a tournament through the API."""

from tests.pub import DAY

POINTS = {"kind": "points", "table_size": 4, "games": 1, "scoring": "penalty_points"}
LIVES = {"kind": "lives", "table_size": 4, "lives": 1}


class Cup:
    def __init__(self, pub, stages, names="", **more):
        self.api = pub.owner
        body = {"club": pub.id, "name": "Dorfpokal", "date": DAY, "stages": stages} | more
        self.id = self.api.create("tournaments/", **body)["id"]
        self.path = f"tournaments/{self.id}/"
        self.ids, self.entrants = {}, {}
        if names:
            self.note(*self.api.create(f"{self.path}entrants/", text="\n".join(names))["results"])

    def note(self, *entered):
        self.ids |= {one["name"]: one["player"] for one in entered}
        self.entrants |= {one["name"]: f"entrants/{one['id']}/" for one in entered}

    def enter(self, **body):
        self.note(self.api.create("entrants/", tournament=self.id, **body))

    def change(self, name, /, **body):
        assert self.api.patch(self.entrants[name], body).status_code == 200

    def names(self, players):
        return "".join(sorted(name for name, id in self.ids.items() if id in players))

    def try_draw(self, **body):
        return self.api.post(f"{self.path}draw/", body)

    def draw(self, **body):
        self.session = self.api.create(f"{self.path}draw/", **{"seed": 1} | body)
        self.tables = [f"tables/{table['id']}/" for table in self.session["tables"]]
        return self.session

    def seated(self):
        return self.names([p for table in self.session["tables"] for p in table["players"]])

    def paper(self, losers, table=None, **more):
        games = [{"loser": self.ids[name]} for name in losers]
        return self.api.create(f"{table or self.tables[0]}results/", games=games, **more)

    def next_game(self, table=0):
        return self.api.create(f"{self.tables[table]}games/")

    def lose(self, game, name):
        self.api.create(f"games/{game['id']}/entries/", type="result", loser=self.ids[name])

    def standings(self):
        found = self.api.read(f"{self.path}standings/")
        assert found["up_to_date"]
        return found

    def ranks(self):
        return " ".join(f"{row['rank']}{row['name']}" for row in self.standings()["results"])
