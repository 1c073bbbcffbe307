"""An app made of nothing but a generated client. `test_first_steps` runs one against a server."""

from datetime import UTC, date, datetime
from importlib import import_module
from types import SimpleNamespace
from uuid import uuid4

import httpx
import pytest

from clubs.models import User
from games.rules.entries import ENTRY_TYPES
from tests.access.test_access import undone
from tests.generated import generated_client  # noqa: F401
from tests.pub import Api
from tests.test_schemathesis import FILE, OPERATIONS, working_request
from tests.whole_club import whole_club

pytestmark = [pytest.mark.processes, pytest.mark.usefixtures("generated_client", "db")]
TAGS = {
    operation["operationId"]: operation["tags"][0].replace("-", "_")
    for methods in FILE["paths"].values()
    for operation in methods.values()
}


def function(name):
    return import_module(f"schocken.api.{TAGS[name]}.{name}")


def to_django(request):
    headers = {name: value for name, value in request.headers.items() if name != "host"}
    kind = headers.pop("content-type", "")
    path = request.url.raw_path.decode()
    answer = Api().generic(request.method, path, request.read(), kind, headers=headers)
    return httpx.Response(answer.status_code, headers=answer.items(), content=answer.getvalue())


class App:
    def __init__(self, token=None):
        package = import_module("schocken")
        options = {
            "base_url": "http://testserver",
            "httpx_args": {"transport": httpx.MockTransport(to_django)},
            "raise_on_unexpected_status": True,
        }
        signed_in = token and package.AuthenticatedClient(token=token, **options)
        self.client = signed_in or package.Client(**options)

    def __getattr__(self, name):
        def call(*ids, status=(200, 201), **arguments):
            answer = function(name).sync_detailed(*ids, client=self.client, **arguments)
            assert answer.status_code in status, answer.content
            self.last = answer
            return answer.parsed

        return call


@pytest.fixture
def m():
    return import_module("schocken.models")


def test_a_whole_evening(m):
    User.objects.create_superuser("wirt", "", "a password")
    login = m.LoginRequest(username="wirt", password="a password")
    owner = App(App().auth_login_create(body=login).token)
    club = owner.clubs_create(body=m.ClubRequest(name="Zum Anker")).id
    role = m.InvitationRequestRole.TREASURER
    code = owner.invitations_create(body=m.InvitationRequest(club=club, role=role)).code
    app = App(App().auth_join_create(body=m.JoinRequest(code=code)).token)
    cursor = app.clubs_changes_retrieve(club).cursor

    a, b, c, d = (app.players_create(body=m.PlayerRequest(club=club, name=n)).id for n in "ABCD")
    day = date(2026, 1, 9)
    terms = m.SeasonRequest(club=club, name="2026", starts_on=day, ends_on=day)
    season = owner.seasons_create(body=terms).id
    evening = app.evenings_create(body=m.EveningRequest(club=club, date=day)).id
    rules = m.NewGameRequestHouseRules(tie_break=m.NewGameRequestHouseRulesTieBreak.ROLL_OFF)
    seats = m.NewGameRequest(evening=evening, players=[a, b, c], house_rules=rules)
    game, spoilt = (app.games_create(body=seats).id for _ in range(2))

    at_eight, result = datetime(2026, 1, 9, 20, tzinfo=UTC), uuid4()
    first = m.NewRollRequest(player=a, dice=[6, 5, 3], entered_at=at_eight)
    assert [] in app.games_rolls_create(game, body=first).turn.keeps
    refused = app.games_entries_create(game, body=m.StandEntryRequest(player=b), status=[422])
    assert refused.errors[0].code is m.ErrorCode.NOT_YOUR_TURN
    for body in [
        m.StandEntryRequest(player=a, version=1),
        m.RollEntryRequest(player=b, dice=[6, 5, 3]),
        m.HandEntryRequest(player=c, dice=[1, 1, 4]),
        m.RollOffEntryRequest(loser=a),
        m.RulingEntryRequest(loser=b, mats=2, note="Off the table"),
        [m.PenaltyEntryRequest(player=c), m.JoinEntryRequest(player=d, after=a)],
        [m.PauseEntryRequest(player=d), m.ResumeEntryRequest(player=d)],
        m.LeaveEntryRequest(player=d),
        m.RoundEntryRequest(loser=a, mats=3),
        m.TallyEntryRequest(player=c, dice=[2, 2, 1], id=(noted := uuid4())),
        m.HalfEntryRequest(loser=a, out=[[c], [b]]),
        m.WithdrawEntryRequest(entry=noted),
        m.SuddenDeathEntryRequest(by=m.SuddenDeathEntryRequestBy.ROUND),
        m.ResultEntryRequest(loser=c),
        m.UndoEntryRequest(),
        m.ResultEntryRequest(loser=a, id=result),
        m.AmendEntryRequest(entry=result, with_=m.ResultReplacementRequest(loser=b)),
    ]:
        now = app.games_entries_create(game, body=body)
    assert (now.status, now.loser) == (m.GameStatus.FINISHED, b)
    app.games_entries_create(spoilt, body=m.VoidEntryRequest())

    log = app.games_entries_list(game).results + app.games_entries_list(spoilt).results
    assert {entry.type_ for entry in log} == set(ENTRY_TYPES)
    assert (type(log[0]), log[0].dice, log[0].entered_at) == (
        m.LoggedRollEntry,
        [6, 5, 3],
        at_eight,
    )
    assert (type(log[-2].with_), log[-2].with_.loser) == (m.LoggedResultReplacement, b)
    assert [roll.player for roll in app.games_rolls_list(game).results] == [a, b]

    late = m.FineTypeRequest(club=club, name="Late", amount=150, unit="cent")
    fine_type = app.fine_types_create(body=late).id
    app.fines_create(body=m.FineRequest(club=club, player=c, fine_type=fine_type, evening=evening))
    paid = m.PaymentRequest(club=club, debtor=c, creditor=None, unit="cent", amount=100)
    app.payments_create(body=paid)
    balances = app.clubs_balances_retrieve(club).results
    assert {(row.debtor, row.creditor, row.unit, row.amount) for row in balances} == {
        (c, None, "cent", 50),
        *((b, other, "drink", 1) for other in (a, c, d)),
    }
    table = app.seasons_standings_retrieve(season)
    assert (table.up_to_date, table.results[-1].player) == (True, b)
    app.seasons_standings_retrieve(season, if_none_match=app.last.headers["ETag"], status=[304])

    changes = app.clubs_changes_retrieve(club, after=cursor).results
    listed = {(change.kind, change.id) for change in changes}
    booked = {("ledger_entry", row.id) for row in app.ledger_list(club=club).results}
    assert listed > {("game", game), ("standings", season), ("balances", club), *booked}
    assert owner.clubs_archive_retrieve(club).payload.read(2) == b"\x1f\x8b"


def test_it_reads_the_answer_of_every_route():
    _pub, ids = whole_club("Zum Anker")
    operator = Api(User.objects.create_superuser("operator", "", "a password"))
    strict, read = SimpleNamespace(raise_on_unexpected_status=True), 0
    for path, method in OPERATIONS:
        own, query, *_rest = working_request(path, method, ids)
        if method == "get" and path.count("{") == len(own):
            with undone():
                answer = operator.get(path.format(**own), query)
            assert answer.status_code == 200, path
            received = httpx.Response(200, content=answer.getvalue())
            name = FILE["paths"][path][method]["operationId"]
            parsed = function(name)._parse_response(client=strict, response=received)
            # Whatever the schema does not describe ends up here.
            assert getattr(parsed, "additional_properties", {}) == {}, path
            read += 1
    assert read > 70
