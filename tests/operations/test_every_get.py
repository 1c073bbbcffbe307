"""Every GET route on a running server, where no transaction of a test hides a fault."""

import json
from itertools import product

import pytest
import requests
from django.apps import apps
from django.contrib import admin
from django.test import Client

from clubs.models import Membership, User
from tests import openapi
from tests.access import table
from tests.operations.processes import Site
from tests.promises.record import inside
from tests.pub import Api
from tests.whole_club import whole_club

pytestmark = pytest.mark.processes
SWITCHED_ON = {
    "SCHOCKEN_HOSTING": "on",
    "SCHOCKEN_LEGAL_NOTICE": "Zum Anker, Hafenstraße 1",
    "SCHOCKEN_PHONES_AT": "pub.example:8000",
}
EXPORT = "/api/v1/clubs/{id}/exports/{table}.{kind}"


def exports():
    parameters = openapi.read()["paths"][EXPORT]["get"]["parameters"]
    choices = {each["name"]: each["schema"].get("enum") for each in parameters}
    for name, kind in product(choices["table"], choices["kind"]):
        player = "player={A}" if name == "statement" else ""
        yield f"clubs/{{club}}/exports/{name}.{kind}?{player}"
        yield f"/clubs/{{club}}/files/download/?table={name}&kind={kind}&{player}"


def admin_pages(club):
    for label, (_reader, adder, _changer) in table.ADMIN_MODELS.items():
        model, base = apps.get_model(label), f"/admin/{label.replace('.', '/')}/"
        path = getattr(admin.site.get_model_admin(model), "club_path", "memberships__club")
        row = model.objects.filter(**{path: club}).first()
        yield from (base, f"{base}{row.pk}/change/", f"{base}{row.pk}/history/")
        if adder < table.NOBODY:
            yield f"{base}add/"


def furnish():
    """Runs inside the install, and prints what to ask and as whom."""
    pub, ids = whole_club("Zum Anker")
    operator, browser = User.objects.create_superuser("operator"), Client()
    Membership.objects.create(club=pub.club, user=operator, role="owner", player=pub.players["B"])
    browser.force_login(operator)
    rows = [row for row in table.API + table.PAGES + table.ADMIN if row[1] < table.NOBODY]
    paths = [row[0].removeprefix("GET ") for row in rows if row[0].startswith("GET ")]
    paths = [path.format(**ids) for path in [*paths, *exports()]] + [*admin_pages(pub.id)]
    headers = {
        "Authorization": Api(operator)._credentials["HTTP_AUTHORIZATION"],
        "Cookie": f"sessionid={browser.cookies['sessionid'].value}",
    }
    print(json.dumps({"paths": paths, "headers": headers}))


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_every_get_route_answers(new_install, database):
    install = new_install(database, **SWITCHED_ON)
    asked = inside(install, "tests.operations.test_every_get", "furnish()")
    site = Site(install).start()
    failed = {}
    with requests.Session() as browser:
        browser.trust_env = False
        browser.headers.update(asked["headers"] | {"Accept-Language": "de"})
        for path in asked["paths"]:
            url = site.url + (path if path.startswith("/") else f"/api/v1/{path}")
            answer = browser.get(url, headers=asked["headers"], allow_redirects=False)
            if answer.status_code >= 400 or "/sign-in/" in answer.headers.get("Location", ""):
                failed[path] = answer.status_code
    assert len(asked["paths"]) > 300
    assert failed == {}
    assert "Traceback" not in site.log()
