"""Runs inside an install that holds a release's data, and prints what the service says now."""

import gzip
import json
from pathlib import Path

from django.test import Client

from clubs.models import User
from games.models import Game
from leagues.money.models import Fine
from tests.promises.ways_in import PASSWORD
from tests.pub import Api


def recorded(file):
    return json.loads(gzip.decompress(Path(file).read_bytes()))


def with_token(token):
    phone = Api()
    phone.credentials(HTTP_AUTHORIZATION=f"Bearer {token}")
    return phone


def _answers(phone, then):
    phone.read(f"clubs/{then['club']}/balances/")
    return {path: phone.get(path).json() for path in then["answers"]}


def _is_let_in(path, cookies, post, status):
    browser = Client()
    browser.cookies.load(cookies)
    answer = browser.get(path) if post is None else browser.post(path, post, "application/json")
    return answer.status_code == status and "/sign-in/" not in answer.get("Location", "")


def about_a_database(file):
    then = recorded(file)
    answers = _answers(with_token(then["token"]), then)
    browser = Client()
    browser.cookies["sessionid"] = then["session"]
    ways_in = {
        "session": browser.get(f"/clubs/{then['club']}/"),
        "phone's token": with_token(then["phone_token"]).get(f"clubs/{then['club']}/"),
        "invitation": Api().post("auth/join/", {"code": then["invitation"]}),
        "public link": Client().get(f"/public/{then['public_link']}/"),
    }
    refused = [way for way, answer in ways_in.items() if answer.status_code != 200]
    refused += [way for way, visit in then.get("visits", {}).items() if not _is_let_in(**visit)]
    # Last, because signing in ends a link for a new password.
    if Api().post("auth/login/", {"username": "operator", "password": PASSWORD}).status_code != 200:
        refused.append("password")
    print(json.dumps({"answers": answers, "refused": refused}))


def about_an_archive(file):
    operator = Api(User.objects.create_superuser("operator"))
    print(json.dumps(_answers(operator, recorded(file))))


def about_what_was_played():
    """Every game and fine by name, since a phone's ids may give way to the server's."""
    operator = Api(User.objects.get(username="operator"))
    games = [
        [str(game.evening.date), operator.read(f"games/{game.pk}/text/")["text"]]
        for game in Game.with_tournaments.all()
    ]
    fines = [[str(fine.day), fine.player.name, fine.fine_type.name] for fine in Fine.objects.all()]
    print(json.dumps({"games": sorted(games), "fines": sorted(fines)}))
