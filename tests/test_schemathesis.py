"""Seeded requests made from our own OpenAPI file: no 5xx, and every answer fits the file."""

import re
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
import schemathesis
import yaml
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections
from django.test import override_settings
from hypothesis import HealthCheck, Phase, given, seed, settings, strategies
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from clubs.auth.sign_in import new_token
from clubs.base.addresses import PHONES_AT
from clubs.base.api.views import UUID_PATTERN
from clubs.models import User
from leagues.money.models import BankAccount
from tests.access import table
from tests.access.test_access import filled, undone
from tests.whole_club import whole_club

pytestmark = pytest.mark.fuzzing

FILE = yaml.load((Path(__file__).parent.parent / "docs/openapi.yaml").read_text(), yaml.CSafeLoader)
OPERATIONS = [(path, method) for path, methods in FILE["paths"].items() for method in methods]
UUID = re.compile(UUID_PATTERN)
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture(scope="module")
def site(django_db_setup, django_db_blocker):
    schema = schemathesis.openapi.from_dict(FILE)
    schema.app = WSGIHandler()
    with django_db_blocker.unblock(), undone():
        _pub, ids = whole_club("Zum Anker")
        token = new_token(User.objects.create_superuser("operator", "", "a password"))
        # As Django's own test client does: the test's transaction must outlive each request.
        for signal in (request_started, request_finished):
            signal.disconnect(close_old_connections)
        # Schemathesis asks for gzip, but cannot unpack it without a server in between.
        yield schema, ids, {"Authorization": f"Bearer {token}", "Accept-Encoding": "identity"}
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def working_request(path, method, ids):
    """The path's id, and the query, body and settings with which the access table gets through."""
    wanted = path.removeprefix("/api/v1/").split("/")
    for request, _least, *body in table.API:
        verb, address = request.split()
        route, _, query = address.partition("?")
        parts = route.split("/")
        pairs = list(zip(wanted, parts, strict=False))
        if (verb.lower(), len(parts)) == (method, len(wanted)) and all(
            ours == theirs or "{" in ours for ours, theirs in pairs
        ):
            own = {ours[1:-1]: theirs.format(**ids) for ours, theirs in pairs if ours == "{id}"}
            query, body = dict(parse_qsl(query.format(**ids))), filled(body[0], ids) if body else {}
            return own, query, body, table.SETTINGS.get(request, {})
    raise AssertionError(f"{method} {path} is not in the access table")


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_answers_fit_the_schema(site, db, monkeypatch, path, method):
    schema, ids, headers = site
    operation = schema[path][method]
    own, query, working, needed = working_request(path, method, ids)
    real_ids = {key: value for key, value in working.items() if UUID.search(str(value))}
    modes = [schemathesis.GenerationMode.POSITIVE, schemathesis.GenerationMode.NEGATIVE]

    def call(case):
        with undone():
            if (method, path) == ("post", "/api/v1/bank-accounts/"):
                # A club has only one.
                BankAccount.objects.all().delete()
            answer = case.call(headers=headers)
        case.validate_response(answer, checks=CHECKS)
        return answer

    @seed(1)
    @settings(
        max_examples=3 if method == "get" else 12,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(strategies.one_of(operation.as_strategy(generation_mode=mode) for mode in modes))
    def generated(case):
        # Made-up ids would end every request at its first look-up.
        case.path_parameters.update(own)
        if isinstance(case.body, dict):
            case.body.update({key: real_ids[key] for key in real_ids.keys() & case.body.keys()})
        call(case)

    generated()
    # Until here, whatever hands out a link was refused for want of an address.
    monkeypatch.setenv(PHONES_AT, "pub.example:8000")
    own |= {"name": "games"} if "{name}" in path else {}
    if "file" not in working and "{table}" not in path:
        body = {"body": working} if working else {}
        with override_settings(**needed):
            answer = call(operation.Case(path_parameters=own, query=query, **body))
        assert answer.status_code < 300, answer.text
