"""A club that has one of everything, made through the API."""

from importlib import import_module
from pkgutil import iter_modules

from django.core.files.uploadedfile import SimpleUploadedFile

from tests import furnishings
from tests.pub import Pub


def upload(loser="A"):
    day = "2026-01-02" if loser == "A" else "2026-01-03"
    return SimpleUploadedFile("old.csv", f"date,loser,players\n{day},{loser},C\n".encode())


def whole_club(name):
    """The pub, and the id of each of its things."""
    pub = Pub(name)
    ids = {"club": pub.id, **pub.ids, "guest": str(pub.add_player("Gast", guest=True).id)}
    a, b = ids["A"], ids["B"]

    def make(key, route, **body):
        made = pub.owner.create(route, club=pub.id, **body)
        ids[key] = made["id"]
        return made

    make("season", "seasons/", name="2026", starts_on="2026-01-01", ends_on="2026-12-31")
    make("closed_season", "seasons/", name="2025", starts_on="2025-01-01", ends_on="2025-12-31")
    make("idle_season", "seasons/", name="2024", starts_on="2024-01-01", ends_on="2024-12-31")
    pub.game("AB", "B result", day=pub.evening().date.replace(year=2025))
    assert pub.owner.post(f"seasons/{ids['closed_season']}/close/").status_code == 200

    prices = [
        {"event": "lost_game", "amount": 1, "unit": "drink", "to": "players"},
        {"event": "lost_half", "amount": 50, "unit": "cent", "to": "kitty"},
    ]
    make("unit", "units/", code="crate", name="Kasten")
    make("tariff", "tariffs/", starts_on="2026-01-01", prices=prices, absence="average")
    make("account", "bank-accounts/", holder=name, iban="DE89370400440532013000")
    make("fine_type", "fine-types/", name="Zu spät", kind="flat", amount=100, unit="cent")

    game = pub.game("ABC", "A 663 1+41 11+5, B 421, C hand 221\nC penalty\nC half\nA half\nA half")
    running = pub.game("AB", "A 654, B 221\nB 665")
    ids.update(game=str(running.id), finished_game=str(game.id), evening=str(game.evening_id))
    ids["entry"] = str(running.entries.first().id)
    make("fine", "fines/", player=a, fine_type=ids["fine_type"], evening=ids["evening"])
    make("closing", "closings/", evening=ids["evening"])

    day = {"date": "2026-01-10"}
    make("opening", "opening-balances/", debtor=a, creditor=b, unit="drink", amount=9, **day)
    make("payment", "payments/", debtor=a, creditor=None, unit="cent", amount=30, **day)
    make("round", "rounds-bought/", debtor=a, players=[b], **day)
    make("conversion", "conversions/", debtor=a, creditor=b, amount=1, price=250, **day)
    make("expense", "expenses/", amount=20, note="Würfel", **day)
    make("income", "incomes/", amount=500, note="Spende", **day)
    make("transfer", "transfers/", amount=100, method="bank", **day)
    make("reversal", "reversals/", voucher=ids["expense"], **day)

    imported = pub.owner.post("imports/", {"club": pub.id, "file": upload()}, format="multipart")
    ids["import"] = imported.json()["id"]
    period = {"player": ids["C"], "starts_on": "2020-01-01", "ends_on": "2026-06-30"}
    ids["period"] = pub.owner.create("periods/", **period)["id"]
    ids["code"] = make("invitation", "invitations/", role="member")["code"]
    ids["public_code"] = make("link", "public-links/")["url"].split("/")[-2]
    ids["sign_in_code"] = pub.member.post("auth/codes/").json()["code"]
    successor = pub.user("member")
    successor.set_password("a password")
    successor.save()
    ids["membership"] = str(successor.memberships.get().id)
    ids["user"] = str(pub.member.user.id)
    for feature in iter_modules(furnishings.__path__):
        import_module(f"{furnishings.__name__}.{feature.name}").add_to(pub, ids)
    return pub, ids
