"""An app that follows only the feed ends with the same data as one that fetches everything."""

import random
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import resolve

from leagues.feed.kinds import kinds
from tests import openapi, whole_club
from tests.leagues.feed.following import Mirror, everything
from tests.pub import DAY, Pub


class Organiser:
    """Edits what the club has. Some of it is refused, and must then leave no trace."""

    def __init__(self, pub, ids, chance):
        self.pub, self.ids, self.chance, self.api = pub, ids, chance, pub.owner

    def any(self, route, **query):
        rows = self.api.read(route, club=self.pub.id, **query)["results"]
        return self.chance.choice(rows)

    def edit(self, route, **body):
        self.api.patch(f"{route}{self.any(route)['id']}/", body)

    def act(self, route, action, **body):
        self.api.post(f"{route}{self.any(route)['id']}/{action}/", body)

    def word(self):
        return f"Name {self.chance.randrange(1000)}"

    def day(self):
        return DAY + timedelta(self.chance.randrange(20))

    def enter(self, status, **entry):
        game = self.any("games/", status=status)
        loser = {"loser": self.chance.choice(game["players"])} if entry["type"] == "result" else {}
        self.api.post(f"games/{game['id']}/entries/", entry | loser)

    def import_and_take_back(self, look):
        text = f"date,loser,players\n2026-03-0{self.chance.randrange(1, 9)},Xaver,Yvonne\n"
        body = {"club": self.pub.id, "file": SimpleUploadedFile("old.csv", text.encode())}
        stored = self.api.post("imports/", body, format="multipart").json()["id"]
        look()
        assert self.api.post(f"imports/{stored}/take-back/").status_code == 200

    def merge(self, look):
        twin = self.pub.add_player(self.word())
        self.pub.game(["B", twin.name], "B result", day=self.day())
        look()
        merged = self.api.post(f"players/{twin.id}/merge/", {"into": self.ids["D"]})
        assert merged.status_code == 200

    def steps(self, look):
        api, ids, club = self.api, self.ids, self.pub.id
        pay = {"club": club, "debtor": ids["B"], "creditor": None, "unit": "cent", "amount": 5}
        return [
            lambda: self.pub.game("ABC", "A 111, B 221, C 654\nC result", day=self.day()),
            lambda: self.enter("finished", type="undo"),
            lambda: self.enter("finished", type="void"),
            lambda: self.enter("playing", type="result"),
            lambda: api.post(f"games/{ids['game']}/entries/", {"type": "undo"}),
            lambda: api.patch(f"players/{ids['A']}/", {"name": "A", "nicknames": [self.word()]}),
            lambda: api.patch(f"players/{ids['guest']}/", {"name": self.word()}),
            lambda: api.post(f"players/{ids['guest']}/make-member/"),
            lambda: api.patch(f"evenings/{ids['evening']}/", {"date": self.day()}),
            lambda: api.patch(f"clubs/{club}/", {"hand_names": "hesse"}),
            lambda: self.edit("seasons/", scoring="loss_rate"),
            lambda: self.edit("fine-types/", name=self.word()),
            lambda: self.edit("units/", name=self.word()),
            lambda: api.patch(f"memberships/{ids['membership']}/", {"player": ids["guest"]}),
            lambda: api.post(f"seasons/{ids['closed_season']}/reopen/"),
            lambda: self.act("fines/", "withdraw"),
            lambda: self.act("tariffs/", "withdraw"),
            lambda: api.post(
                "closings/", {"club": club, "evening": ids["evening"], "excused": [ids["D"]]}
            ),
            lambda: api.post("payments/", pay),
            lambda: api.post("reversals/", {"club": club, "voucher": ids["payment"]}),
            lambda: api.delete(f"seasons/{ids['idle_season']}/"),
            lambda: api.delete(f"periods/{ids['period']}/"),
            lambda: api.delete(f"bank-accounts/{ids['account']}/"),
            lambda: api.delete(f"invitations/{ids['invitation']}/"),
            lambda: api.delete(f"public-links/{ids['link']}/"),
            lambda: self.import_and_take_back(look),
            lambda: self.merge(look),
        ]


def differences(one, other):
    pairs = ((key, one.get(key), other.get(key)) for key in one.keys() | other.keys())
    return [pair for pair in pairs if pair[1] != pair[2]]


@pytest.mark.fuzzing
def test_following_the_feed_gives_what_fetching_everything_gives(db, monkeypatch):
    pub, chance = Pub("Zum Anker"), random.Random(16)
    owner = Mirror(pub.owner, pub.id)
    monkeypatch.setattr(whole_club, "Pub", lambda name: pub)
    _pub, ids = whole_club.whole_club("Zum Anker")

    def look():
        owner.catch_up(page_size=chance.choice([7, 200]))

    look()
    steps = Organiser(pub, ids, chance).steps(look)
    for step in chance.sample(steps, len(steps)):
        step()
        look()
    pub.owner.post(f"players/{ids['A']}/anonymise/")
    pub.owner.patch(f"players/{ids['C']}/", {"name": "Zacharias"})

    look()
    assert differences(owner.data, everything(pub.owner, pub.id)) == []
    assert {name for name, _id in owner.data} >= {"game", "ledger_entry", "import", "standings"}


def test_whatever_is_fetched_by_its_id_is_in_the_feed():
    paths = openapi.read()["paths"]
    fetched = {path for path in paths if path.endswith("/{id}/") and "get" in paths[path]}
    assert fetched - {f"/api/v1/{kind.route}" for kind in kinds()} == set()


def test_a_kind_is_for_the_same_readers_as_its_route():
    for kind in kinds():
        view = resolve("/api/v1/" + kind.route.format(id="0" * 8 + "-0000" * 4 + "0" * 8)).func.cls
        assert kind.reader == getattr(view, "reader", "member"), kind.name
