"""A club's books as a test reads and writes them: by name, and through the API."""

from datetime import date

from games import services
from leagues.money.derived import differences
from tests.pub import DAY, committed

KITTY = "kitty"
LATER = date(2026, 2, 6)
NAMED = ("debtor", "creditor", "player", "loser", "winner", "players", "excused", "present")


def price(event, amount, unit="cent", to="kitty", **more):
    return {"event": event, "amount": amount, "unit": unit, "to": to, **more}


def result(loser):
    return {"type": "result", "loser": loser}


def half(loser, schock_aus=()):
    return {"type": "half", "loser": loser, "schock_aus": list(schock_aus)}


def hand(player, faces):
    return {"type": "hand", "player": player, "dice": [int(face) for face in faces]}


def tally(player, faces, throws=None):
    return {**hand(player, faces), "type": "tally", **({"throws": throws} if throws else {})}


class Till:
    def __init__(self, pub):
        self.pub = pub

    def with_ids(self, body):
        ids = {**self.pub.ids, KITTY: None}
        named = {key: body[key] for key in (*NAMED, "schock_aus") if key in body}
        return body | {
            key: [ids[one] for one in names] if isinstance(names, list) else ids[names]
            for key, names in named.items()
        }

    def post(self, route, role="treasurer", **body):
        client = getattr(self.pub, role)
        return client.post(f"{route}/", {"club": self.pub.id, **self.with_ids(body)})

    def add(self, route, **body):
        response = self.post(route, **body)
        assert response.status_code == 201, response.content
        return response.json()

    def withdraw(self, route, row):
        response = self.pub.treasurer.post(f"{route}/{row['id']}/withdraw/")
        assert response.json()["withdrawn_at"], response.content

    def tariff(self, *prices, starts_on="2026-01-01", **fees):
        return self.add("tariffs", starts_on=str(starts_on), prices=list(prices), **fees)

    def pay(self, debtor, creditor, amount, unit="cent", **more):
        return self.add(
            "payments", debtor=debtor, creditor=creditor, amount=amount, unit=unit, **more
        )

    def opening(self, debtor, creditor, amount, unit="cent", **more):
        return self.add(
            "opening-balances", debtor=debtor, creditor=creditor, amount=amount, unit=unit, **more
        )

    def close(self, day=DAY, **marks):
        return self.add("closings", evening=self.evening(day), **marks)

    def evening(self, day=DAY):
        return str(self.pub.evening(day).id)

    def play(self, players, *entries, day=DAY, creates_debts=True):
        seats = [self.pub.ids[name] for name in players]
        plan = services.Plan(self.pub.evening(day), seats, creates_debts=creates_debts)
        return self.enter(services.start_game(None, plan), *entries)

    def enter(self, game, *entries):
        posted = [services.read_posted(self.with_ids(entry)) for entry in entries]
        with committed():
            return services.add_entries(None, game.id, posted)[0]

    def move(self, day, to):
        moved = self.pub.owner.patch(f"evenings/{self.evening(day)}/", {"date": str(to)})
        assert moved.status_code == 200, moved.content

    def merge(self, name, into):
        route = f"players/{self.pub.ids[name]}/merge/"
        merged = self.pub.owner.post(route, {"into": self.pub.ids[into]})
        assert merged.status_code == 200, merged.content

    def period(self, name, first, last):
        body = {"player": self.pub.ids[name], "starts_on": first, "ends_on": last}
        return self.pub.treasurer.create("periods/", **body)

    def season(self, starts_on, ends_on):
        span = {"starts_on": starts_on, "ends_on": ends_on}
        return self.add("seasons", role="owner", name=f"{starts_on} to {ends_on}", **span)

    def close_season(self, starts_on, ends_on):
        season = self.season(starts_on, ends_on)
        closed = self.pub.owner.post(f"seasons/{season['id']}/close/")
        assert closed.status_code == 200, closed.content

    def balances(self):
        answer = self.pub.member.read(f"clubs/{self.pub.id}/balances/")
        assert answer["up_to_date"]
        names = {None: KITTY} | {id: name for name, id in self.pub.ids.items()}
        return {
            (names[row["debtor"]], names[row["creditor"]], row["unit"]): row["amount"]
            for row in answer["results"]
        }

    def owed(self):
        """The balances as "A>B drink", once the books are seen to agree with themselves."""
        balances = self.balances()
        assert differences(self.pub.club.id) == []
        return {f"{one}>{other} {unit}": sum_ for (one, other, unit), sum_ in balances.items()}

    def statement(self, name, **query):
        query = {"first": "2026-01-01", **query}
        return self.pub.member.read(f"players/{self.pub.ids[name]}/statement/", **query)

    def lines(self, name):
        return [(line["text"], line["amount"]) for line in self.statement(name)["results"]]

    def report(self, first="2026-01-01", last="2026-12-31"):
        return self.pub.member.read(f"clubs/{self.pub.id}/cash-report/", first=first, last=last)
