"""A game with virtual seats, played through the API with loaded dice."""

from uuid import uuid4

from django.test import Client

from leagues.online import dice
from tests.pub import Api


def load_dice(monkeypatch):
    """Return a list of the faces that the server will cast next."""
    faces = []
    monkeypatch.setattr(dice, "face", lambda: faces.pop(0))
    return faces


def switch_on(pub):
    pub.club.online = True
    pub.club.save(update_fields=["online"])
    pub.phones = {name: Api(pub.user("member", name)) for name in pub.players}
    return pub


def browser_of(user=None):
    browser = Client()
    if user:
        browser.force_login(user)
    return browser


class Afar:
    def __init__(self, pub, faces, players="AB", virtual=None, cups="covered", **house_rules):
        self.pub, self.faces, self.ids = pub, faces, pub.ids
        self.id = pub.scorekeeper.create(
            "games/",
            evening=str(pub.evening().id),
            players=[pub.ids[name] for name in players],
            virtual=[pub.ids[name] for name in virtual or players],
            cups=cups,
            house_rules=house_rules,
        )["id"]
        self.path = f"games/{self.id}/"

    def post(self, route, name, by=None, **body):
        phone = by or self.pub.phones[name]
        return phone.post(f"{self.path}{route}/", {"player": self.ids[name], **body})

    def do(self, route, name, by=None, **body):
        answer = self.post(route, name, by, **body)
        assert answer.status_code == 201, answer.content
        return answer.json()

    def throw(self, name, cast, kept="", **body):
        self.faces[:0] = map(int, cast)
        return self.do("throws", name, **{"id": str(uuid4()), "kept": [*map(int, kept)], **body})

    def stand(self, name):
        return self.do("entries", name, type="stand")

    def lift(self, names):
        return [self.do("lifts", name) for name in names][-1]

    def enter(self, **entry):
        return self.pub.owner.post(f"{self.path}entries/", entry)

    def seen_by(self, name):
        return self.pub.phones[name].read(self.path)

    def log(self):
        return self.pub.owner.read(f"{self.path}entries/", page_size=200)["results"]
