"""Runs inside an install that holds a release's data, and prints what the service says now."""

import gzip
import json
from pathlib import Path

from django.test import Client

from clubs.models import User
from tests.promises.every_record import PASSWORD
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


def about_a_database(file):
    then = recorded(file)
    answers = _answers(with_token(then["token"]), then)
    browser = Client()
    browser.cookies["sessionid"] = then["session"]
    ways_in = {
        "session": browser.get(f"/clubs/{then['club']}/"),
        "phone's token": with_token(then["phone_token"]).get(f"clubs/{then['club']}/"),
        "password": Api().post("auth/login/", {"username": "operator", "password": PASSWORD}),
        "invitation": Api().post("auth/join/", {"code": then["invitation"]}),
        "public link": Client().get(f"/public/{then['public_link']}/"),
    }
    refused = [way for way, answer in ways_in.items() if answer.status_code != 200]
    print(json.dumps({"answers": answers, "refused": refused}))


def about_an_archive(file):
    operator = Api(User.objects.create_superuser("operator"))
    print(json.dumps(_answers(operator, recorded(file))))
