"""A table's card opens its own routes, and no other row of the table."""

import pytest

from leagues.tournaments.models import Table
from tests.access import table
from tests.access.answers import let_in
from tests.access.roles import ANYONE, Json
from tests.access.test_access import ROWS, admin_rows, filled, undone
from tests.web.tournament import CardPhone
from tests.whole_club import whole_club


@pytest.mark.django_db
def test_the_phone_that_keeps_score_gets_nowhere_else():
    _pub, ids = whole_club("Geheimbund")
    phone, code = CardPhone(Table.objects.get(pk=ids["table"])), ids["card_code"]
    cookies = {name: cookie.value for name, cookie in phone.cookies.items()}
    assert "keeper" in cookies
    # The test client sends the cookie to every path. The code also stands in for every other code.
    codes = [name for name in ids if name.endswith("code") and name != "card_code"]
    ids |= dict.fromkeys(codes, code)

    def is_let_in(request, body=None):
        method, path = request.format(**ids).split()
        is_page = path.startswith("/")
        how = {"headers": {"Authorization": f"Bearer {code}"}} if not is_page else {}
        if isinstance(body, Json) or not (is_page or method == "GET" or "file" in (body or {})):
            how["content_type"] = "application/json"
        phone.cookies.load(cookies)
        with undone():
            send = getattr(phone, method.lower())
            answer = send(path if is_page else f"/api/v1/{path}", filled(body or {}, ids), **how)
        return let_in(answer, request)

    def takes_a_code(row):
        return any(f"{{{name}}}" in str(row) for name in [*codes, "card_code"])

    rows = [row for row in ROWS if row[1] > ANYONE or takes_a_code(row)]
    # That page shows its form for any code. It checks the code when the form is sent.
    rows.remove(("GET /code/{sign_in_code}/", ANYONE))
    rows += [row[:2] for label in table.ADMIN_MODELS for row in admin_rows(label, "{club}")]
    opened = [request for request, _least, *body in rows if is_let_in(request, *body)]
    assert opened == [request for request, *_rest in rows if " /card/" in request]
    assert len(opened) == 10
