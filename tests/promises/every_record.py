"""Fills an install with every kind of record, and asks the API what it holds.

This runs inside the release that is being recorded.
"""

import json
from datetime import date

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client, override_settings
from django.utils import timezone

from clubs.models import Change, User
from leagues.luck.models import StoredTables
from leagues.notices.models import Watch
from leagues.tournaments.models import Recount, Table
from leagues.tournaments.services import cards
from schocken_site.hosting.models import Usage
from tests.access.rows import notices
from tests.access.table import RESOURCES
from tests.leagues.money.till import Till, price
from tests.leagues.seasons.statute import line
from tests.promises import ways_in
from tests.promises.ways_in import PASSWORD
from tests.pub import Api
from tests.whole_club import whole_club


def fill():
    pub, ids = whole_club("Zum Anker")
    _play_every_entry(pub)
    _book_every_cause(pub, ids)
    _score_every_way(pub)
    _change_people(pub, ids)
    _keep_a_statute(pub, ids)
    _use_the_switches(pub, ids)
    credentials = _sign_in(pub, ids)
    answers = {path: pub.owner.get(path).json() for path in _paths(pub)}
    assert not any("errors" in answer for answer in answers.values())
    # An upgrade may meet a change that was not settled yet.
    Change.objects.create(club=pub.club, first="2026-01-09", last="2026-01-09")
    Recount.objects.create(tournament_id=ids["tournament"])
    ours = [model for model in apps.get_models() if not model.__module__.startswith("django")]
    empty = [model for model in ours if not model.objects.exists()]
    assert not empty, empty
    print(json.dumps({**credentials, "club": pub.id, "answers": answers}))


def _play_every_entry(pub):
    text = "A 663 1+41 ..., A stand, B 421, C hand 221\nB ruling 2 from A\nD join\nC penalty"
    game = pub.game("ABC", f"{text}\nD leave\nA round 3\nB half Schock aus by A", preset="jule")
    entries = f"games/{game.id}/entries/"
    pub.owner.create(entries, type="half", loser=pub.ids["A"])
    pub.owner.create(entries, type="undo")
    pub.owner.create(entries, type="half", loser=pub.ids["A"])
    last = pub.owner.read(entries)["results"][-1]["id"]
    amended = {"type": "half", "loser": pub.ids["B"]}
    pub.owner.create(entries, type="amend", entry=last, **{"with": amended})
    pub.game("AB", "A half\nvoid")


def _book_every_cause(pub, ids):
    def make(route, **body):
        return pub.owner.create(route, club=pub.id, **body)["id"]

    def withdraw(route, **body):
        assert pub.owner.post(f"{route}{make(route, **body)}/withdraw/").status_code == 200

    events = ["lost_game", "lost_half", "lost_final", "durchmarsch", "mat", "schock_aus"]
    prices = [{"event": event, "amount": 10, "unit": "cent", "to": "kitty"} for event in events]
    prices += [{"event": "hand", "hand": "221", "amount": 1, "unit": "crate", "to": "players"}]
    fees = dict(monthly_dues=300, guest_fee=200, absence="flat", absence_fee=500, excused_fee=100)
    make("tariffs/", starts_on="2026-02-01", prices=prices, **fees)
    make("tariffs/", starts_on="2026-04-01")
    withdraw("tariffs/", starts_on="2026-03-01")

    day = pub.evening().date.replace(month=2, day=6)
    pub.game(["A", "B", "Gast"], "A 221, B 111, Gast 654\nA half", day=day)
    evening = str(pub.game("AB", "A half\nB half\nB half", day=day).evening_id)
    withdraw("closings/", evening=evening)
    make("closings/", evening=evening, excused=[ids["C"]])
    minutes = make("fine-types/", name="Verspätung", kind="per_unit", amount=10, per="min")
    free = make("fine-types/", name="Sonstiges", kind="free")
    make("fines/", player=ids["B"], fine_type=minutes, quantity=7, evening=evening)
    make("fines/", player=ids["B"], fine_type=free, amount=150, date="2026-02-07", note="Becher")
    withdraw("fines/", player=ids["A"], fine_type=ids["fine_type"], evening=evening)
    cash = {"debtor": None, "creditor": None, "unit": "cent", "date": "2026-01-01"}
    make("opening-balances/", amount=5000, **cash)
    make("expenses/", amount=700, creditor=ids["B"], date="2026-02-08")

    def import_(text):
        file = SimpleUploadedFile("alt.csv", text.encode())
        answer = pub.owner.post("imports/", {"club": pub.id, "file": file}, format="multipart")
        return answer.json()["id"]

    import_("Name;Betrag;Datum\nA;12,50 €;1.1.26")
    mistake = import_("Datum;Verlierer;Spieler\n16.1.2026;Käthe;A, Käthe")
    assert pub.owner.post(f"imports/{mistake}/take-back/").status_code == 200


def _score_every_way(pub):
    year = {"club": pub.id, "starts_on": "2026-01-01", "ends_on": "2026-12-31"}
    for scoring, more in {
        "loss_rate": {"min_games": 3},
        "penalty_points": {"rank_guests": True},
        "evening_points": {"best_evenings": 2},
        "weights": {"weights": {"games_lost": -1.5, "schock_aus": 2, "mats": -0.1}},
    }.items():
        pub.owner.create("seasons/", name=scoring, scoring=scoring, **year, **more)
    pub.owner.create("evenings/", club=pub.id, date="2026-02-06", venue="Zur Krone")


def _change_people(pub, ids):
    def post(path, **body):
        assert pub.owner.post(path, body).status_code == 200, path

    day = pub.evening().date.replace(month=3, day=6)
    twin, leaver = (str(pub.add_player(name, guest=True).id) for name in ("Dee", "Egon"))
    pub.game(["A", "Dee", "Egon"], "Dee result", day=day)
    post(f"players/{twin}/merge/", into=ids["D"])
    post(f"players/{leaver}/anonymise/")
    post(f"players/{ids['guest']}/make-member/", since="2026-03-01")
    post(f"seasons/{ids['idle_season']}/close/", note="Geprüft")
    post(f"seasons/{ids['idle_season']}/reopen/")


def _keep_a_statute(pub, ids):
    prices = [price("evenings", 50, to="pot"), price("lost_game", 900)]
    won = {"event": "hands", "hand": "111", "throws": 1}
    fees = dict(guest_fee=300, host_share=100, guest_cap=500, due_days=14, pot_won_by=won)
    Till(pub).tariff(*prices, starts_on="2026-05-01", **fees)
    pub.add_player("Willi", guest=True)
    game = pub.game(["A", "B", "Willi"], "A 111, B 421, Willi 221\nWilli half", date(2026, 5, 8))
    assert pub.owner.patch(f"evenings/{game.evening_id}/", {"host": ids["B"]}).status_code == 200
    lines = [line("games_survived", 3), line("fines", -0.5, fine_type=ids["fine_type"])]
    year = {"club": pub.id, "starts_on": "2026-01-01", "ends_on": "2026-12-31"}
    formula = {"points": lines, "evening_places": [3, 1]}
    pub.owner.create("seasons/", name="formula", scoring="formula", formula=formula, **year)


def _use_the_switches(pub, ids):
    club = f"clubs/{pub.id}/"
    pub.member.patch(f"{club}notice-choices/", {"push": ["record_broken"]})
    with override_settings(**notices.SETTINGS):
        pub.member.put(f"{club}push-subscription/", notices.SUBSCRIPTION)
    Watch.objects.get_or_create(club=pub.club)
    Usage.objects.create(club=pub.club, records=100, quota=5000)
    for _round in range(3):
        pub.member.get(f"{club}luck/")
        pub.member.get(f"games/{ids['game']}/odds/")
        pub.member.get(f"seasons/{ids['season']}/luck/")
        call_command("prepare_odds")
    # The odds of larger tables would make the recording a hundred times as large.
    StoredTables.objects.filter(players__gt=2).delete()


def _sign_in(pub, ids):
    operator = User.objects.create_superuser("operator", "", PASSWORD)
    wrong = {"username": operator.username, "password": "wrong"}
    assert Api().post("auth/login/", wrong).status_code == 401
    browser = Client()
    assert browser.post(f"/join/{ids['code']}/").status_code == 302
    scorekeeper = Client()
    scorekeeper.force_login(pub.scorekeeper.user)
    card = cards.card_path(Table.objects.get(pk=ids["drawn_table"]))
    return {
        "now": timezone.now().isoformat(),
        "visits": ways_in.issue(pub, ids),
        "scorekeeper": ways_in.cookies_of(scorekeeper),
        "card": card,
        "paper": f"/clubs/{pub.id}/paper/grid/?date=2026-11-06",
        "token": pub.owner._credentials["HTTP_AUTHORIZATION"].split()[1],
        "phone_token": Api().post("auth/join/", {"code": ids["code"]}).json()["token"],
        "session": browser.cookies["sessionid"].value,
        "invitation": ids["code"],
        "public_link": ids["public_code"],
    }


def _paths(pub):
    year = "first=2025-01-01&last=2026-12-31"
    below = {
        "games": ["entries/", "rolls/", "text/"],
        "seasons": ["standings/", "course/", "statistics/", "cash-report/", "log/"],
        "evenings": ["standings/", "statistics/", "bill/"],
        "tournaments": ["standings/"],
        "series": ["standings/"],
        "players": ["statistics/", f"statement/?{year}&page_size=200"],
        "clubs": ["balances/", "standings/", "course/", "statistics/", "hands/"],
    }
    yield from (f"{name.split('/')[0]}/?page_size=200" for name in [*RESOURCES, "ledger"])
    for resource, parts in below.items():
        for row in pub.owner.read(f"{resource}/")["results"]:
            yield from (f"{resource}/{row['id']}/{part}" for part in parts)
