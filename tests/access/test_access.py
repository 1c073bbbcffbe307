"""Holds every route to the table, for each role, another club's owner and a stranger."""

import json
import re
from contextlib import contextmanager
from functools import lru_cache
from http.cookies import SimpleCookie
from urllib.parse import urlsplit

import pytest
from django.apps import apps
from django.contrib import admin
from django.db import transaction
from django.test import Client, override_settings
from django.urls import URLResolver, get_resolver, resolve

from clubs.models import User
from schocken_site.hosting.operating import set_suspended
from tests.access import table
from tests.access.answers import UntouchedForm, error_messages, form_errors, let_in
from tests.access.roles import Json
from tests.access.table import ANYONE, MEMBER, NOBODY, OWNER, SCREEN, SUPERUSER, USER
from tests.pub import Api
from tests.whole_club import whole_club

NAME = "Geheimbund"
OUTSIDER = "another club's owner"


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class AsShown(dict):
    """Stands for what the page's form sends with only these fields filled in."""


class World:
    def __init__(self):
        self.pub, self.ids = whole_club(NAME)
        self.other, self.other_ids = whole_club("Zur Krone")
        roles = ("member", "scorekeeper", "treasurer", "owner")
        users = {
            "a stranger": (ANYONE, None),
            OUTSIDER: (USER, self.other.owner.user),
            "screen": (SCREEN, self.pub.user("screen")),
            **{role: (n, getattr(self.pub, role).user) for n, role in enumerate(roles, MEMBER)},
            "superuser": (SUPERUSER, User.objects.create_superuser("operator", "", "a password")),
        }
        self.levels = {caller: level for caller, (level, _) in users.items()}
        self.phones = {caller: Api(user) for caller, (_, user) in users.items()}
        # The last pages are kept, because a form's own row has just opened it.
        self.get = lru_cache(3 * len(users))(self.send)
        # One for all, because a new client loads the middleware again.
        self.browser, self.cookies = Client(), {}
        for caller, (_, user) in users.items():
            browser = Client()
            if user:
                browser.force_login(user)
            self.cookies[caller] = {name: c.value for name, c in browser.cookies.items()}

    def send(self, caller, request, body=None, ids=None):
        method, path = request.format(**self.ids).split()
        as_json = {"content_type": "application/json"} if isinstance(body, Json) else {}
        if isinstance(body, AsShown):
            body = self.form_of(caller, request) | body
        else:
            body = filled(body or {}, ids or self.ids)
        with undone():
            if path.endswith("bank-accounts/") and method == "POST":
                # A club has only one.
                self.pub.owner.delete(f"bank-accounts/{self.ids['account']}/")
            if not path.startswith("/"):
                how = {"format": "multipart"} if "file" in body else {}
                return getattr(self.phones[caller], method.lower())(path, body, **how)
            self.browser.cookies = SimpleCookie(self.cookies[caller])
            return getattr(self.browser, method.lower())(path, body or None, **as_json)

    def form_of(self, caller, request):
        """The caller's own form, or the superuser's for a caller who is shown none."""
        opening = request.replace("POST", "GET")
        page = self.get(caller, opening)
        if b'name="_save"' not in page.content:
            page = self.get("superuser", opening)
        return dict(UntouchedForm(page).fields)

    def check(self, request, least, body=None, *, outsider_too=False):
        """`outsider_too` is for a page about no one club, which every club's owner may open."""
        for caller, level in self.levels.items():
            level = OWNER if outsider_too and caller == OUTSIDER else level
            # The admin is open to every user who has a club, but a screen.
            level = ANYONE if caller == "screen" and " /admin/" in request else level
            is_get = request.startswith("GET")
            answer = self.get(caller, request) if is_get else self.send(caller, request, body)
            assert let_in(answer, request) == (level >= least), f"{request} as {caller}: {answer}"
            if level >= least:
                assert form_errors(answer) == [], f"{request} as {caller}"
            # A higher role may lack what the body presumes, such as a player of its own.
            if level == least:
                assert error_messages(answer) == [], f"{request} as {caller}"
            if not request.split()[1].startswith("/") and level < least:
                foreign = caller == OUTSIDER and least < SUPERUSER
                expected = 401 if level == ANYONE else 404 if foreign else 403
                # Most routes do not even look among a screen's clubs.
                fitting = {expected, 404} if caller == "screen" else {expected}
                assert answer.status_code in fitting, f"{request} as {caller}"
            if caller in ("a stranger", OUTSIDER) and least != ANYONE:
                shown = answer.getvalue().decode(errors="replace")
                asked = request.format(**self.ids)
                secrets = [NAME, *(id for id in self.ids.values() if id not in asked)]
                assert [secret for secret in secrets if secret in shown] == [], request


def filled(body, ids):
    if isinstance(body, dict):
        return {key: filled(value, ids) for key, value in body.items()}
    if isinstance(body, list):
        return [filled(value, ids) for value in body]
    return body() if callable(body) else body.format(**ids) if isinstance(body, str) else body


@pytest.fixture(scope="module")
def made(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), undone():
        yield World()


@pytest.fixture
def world(made, db):
    made.get.cache_clear()
    return made


ROWS = table.API + table.PAGES + table.ADMIN


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0])
def test_who_may(world, row):
    with override_settings(**table.SETTINGS.get(row[0], {})):
        world.check(*row)


def admin_rows(label, id):
    reader, adder, changer = table.ADMIN_MODELS[label]
    base = f"/admin/{label.replace('.', '/')}/"
    # A game's form asks what happened next.
    typed = {"text": "A result"} if label == "games.game" else {}
    return [
        (f"GET {base}", reader),
        (f"GET {base}add/", adder),
        (f"GET {base}{id}/change/", reader),
        (f"GET {base}{id}/history/", reader),
        (f"POST {base}{id}/change/", changer, AsShown(typed)),
        (f"POST {base}{id}/delete/", NOBODY, {"post": "yes"}),
    ]


@pytest.mark.parametrize("label", table.ADMIN_MODELS)
def test_who_may_in_the_admin(world, label):
    model = apps.get_model(label)
    path = getattr(admin.site.get_model_admin(model), "club_path", "memberships__club")
    own = model.objects.filter(**{path: world.pub.id})
    row = own.get(pk=world.ids["game"]) if label == "games.game" else own.first()
    for request, *rest in admin_rows(label, row.pk):
        with override_settings(**table.SETTINGS.get(label, {})):
            world.check(request, *rest, outsider_too=f"/{row.pk}/" not in request)


def test_a_suspended_club_is_closed_to_its_owner_everywhere_but_for_the_archive(world, settings):
    settings.HOSTING = True
    set_suspended(world.pub.club, True)
    rows = [row for row in ROWS if row[1] > USER or "{code}" in str(row) or "public_code" in row[0]]
    bodies = [(row[0], row[-1] if len(row) > 2 else None) for row in rows]
    opened = [asked for asked, body in bodies if let_in(world.send("owner", asked, body), asked)]
    assert opened == ["GET /clubs/{club}/hosting/archive/"]
    for one in table.RESOURCES:
        assert world.phones["owner"].read(one.split("/")[0] + "/")["results"] == []


@pytest.mark.parametrize("role", ["screen", "member", "scorekeeper", "treasurer"])
def test_a_list_holds_no_row_that_the_role_may_not_read(world, role):
    for one, reader in table.RESOURCES.items():
        listed = world.phones[role].read(one.split("/")[0] + "/")["results"]
        assert bool(listed) == (world.levels[role] >= reader), one


def ids_in(body):
    return re.findall(r'"\{(\w+)\}"', json.dumps(body, default=repr))


WITH_IDS = [row for row in table.API if row[1] > USER and ids_in(row[2:])]


@pytest.mark.parametrize("row", WITH_IDS, ids=lambda row: row[0])
@pytest.mark.parametrize("caller", ["owner", "superuser"])
def test_another_clubs_id_in_a_body_is_refused(world, row, caller):
    """A superuser may see both clubs, and still may not mix them."""
    request, _least, body = row
    if caller == "superuser" and len(ids_in([request, body])) + request.count("{") < 2:
        assert world.send(caller, request, body).status_code in (200, 201)
        return
    for key in ids_in(body):
        answer = world.send(caller, request, body, world.ids | {key: world.other_ids[key]})
        assert answer.status_code in (400, 404, 422), key


def every_view(patterns=None):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(pattern, URLResolver):
            yield from every_view(pattern.url_patterns)
        else:
            yield pattern


def methods_of(view):
    """An API route needs a row for each of its methods, any other route one row."""
    if not hasattr(view, "cls"):
        return {None}
    offered = getattr(view, "actions", None) or dir(view.cls)
    return {m for m in ("GET", "POST", "PUT", "PATCH", "DELETE") if m.lower() in offered}


def test_no_route_is_missing_from_the_table(world):
    requests = [row[0] for row in ROWS]
    for label in table.ADMIN_MODELS:
        rows = admin_rows(label, "{club}")
        # The last is Django's redirect from a row's address to its change page.
        requests += [*(row[0] for row in rows), rows[2][0].removesuffix("change/")]
    covered = set()
    for request in requests:
        method, path = request.format(**world.ids).split()
        match = resolve(urlsplit(path if path.startswith("/") else f"/api/v1/{path}").path)
        covered |= {(match.func, match.url_name, method), (match.func, match.url_name, None)}
    missing = [
        f"{method or ''} {pattern.pattern}"
        for pattern in every_view()
        for method in methods_of(pattern.callback)
        if (pattern.callback, pattern.name, method) not in covered
    ]
    assert missing == []
