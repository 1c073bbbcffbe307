import gzip
import json
from datetime import datetime

import pytest
from django.conf import settings as site
from django.http import JsonResponse
from django.test import Client
from django.utils import timezone

from clubs.base.conditional import CompressReads
from schocken_site import environment
from tests.pub import Api, refusal

GZIP = {"Accept-Encoding": "gzip"}
ORIGIN = "https://app.example.org"


def test_figures_answer_304_until_they_change(pub):
    pub.game("AB", "A result")
    paths = [f"clubs/{pub.id}/{figures}/" for figures in ("standings", "balances", "statistics")]
    seen = {path: {"If-None-Match": pub.member.get(path, headers=GZIP)["ETag"]} for path in paths}
    for path in paths:
        again = pub.member.get(path, headers=seen[path])
        assert (again.status_code, again.content) == (304, b"")
        assert seen[path]["If-None-Match"].endswith(again["ETag"])
        assert again["Cache-Control"] == "private, no-cache"
        assert Api().get(path, headers=seen[path]).status_code == 401
    pub.owner.patch(f"players/{pub.ids['A']}/", {"name": "Anna"})
    assert pub.member.get(paths[0], headers=seen[paths[0]]).status_code == 200
    pub.game("BC", "B result")
    assert {pub.member.get(path, headers=seen[path]).status_code for path in paths} == {200}


def test_large_answers_are_compressed(pub):
    large = pub.member.get(f"clubs/{pub.id}/hands/", headers=GZIP)
    assert json.loads(gzip.decompress(large.content)) == pub.member.read(f"clubs/{pub.id}/hands/")
    assert "Accept-Encoding" in large["Vary"]


@pytest.mark.parametrize(
    ("method", "path", "headers", "compressed"),
    [
        ("get", "players/", {}, True),
        ("post", "invitations/", {}, False),
        ("get", "auth/me/", {}, False),
        ("get", "links/", {"Cache-Control": "private, no-store"}, False),
    ],
)
def test_what_may_hold_a_secret_is_not(rf, method, path, headers, compressed):
    answer = CompressReads(lambda request: JsonResponse({"code": "x" * 5000}, headers=headers))
    response = answer(getattr(rf, method)(f"/api/v1/{path}", headers=GZIP))
    assert response.has_header("Content-Encoding") == compressed


def test_a_mistyped_filter_is_refused(pub):
    game = pub.game().id
    for path, name in [
        ("players/?guets=true&page=1", "guets"),
        ("players/?active=flase&guest=False", "active"),
        ("players/?name=A&name=B", "name"),
        # The filters of games are none of a game's log, nor of a single game.
        (f"games/{game}/?status=playing", "status"),
        (f"games/{game}/entries/?status=playing", "status"),
        (f"clubs/{pub.id}/exports/games.csv?frist=2026-01-01", "frist"),
    ]:
        assert refusal(pub.member.get(path)) == (400, "unknown_parameter", name)
    assert len(pub.member.read("players/?guest=false&name=A&page_size=9")["results"]) == 1
    assert pub.member.get("schema/?lang=de").status_code == 200


def test_a_write_with_a_parameter_stores_nothing(pub):
    answer = pub.owner.post("players/?dry_run=true", {"club": pub.id, "name": "Erna"})
    assert refusal(answer) == (400, "unknown_parameter", "dry_run")
    assert pub.owner.read("players/", name="Erna")["results"] == []


def test_a_listed_origin_may_call_with_a_token_and_never_with_a_cookie(pub, settings):
    settings.CORS_ALLOWED_ORIGINS = [ORIGIN]
    settings.MIDDLEWARE = ["corsheaders.middleware.CorsMiddleware", *site.MIDDLEWARE]
    asks = {"Origin": ORIGIN, "Access-Control-Request-Method": "POST"}
    allowed = Client().options("/api/v1/games/", headers=asks)
    assert {"authorization", "if-none-match"} < set(
        allowed["Access-Control-Allow-Headers"].split(", ")
    )
    answer = pub.member.get("players/", headers={"Origin": ORIGIN})
    assert "ETag" in answer["Access-Control-Expose-Headers"]
    for response in (allowed, answer):
        assert response["Access-Control-Allow-Origin"] == ORIGIN
        assert "Access-Control-Allow-Credentials" not in response
    for path, origin in [("/api/v1/players/", "https://other.example.org"), ("/sign-in/", ORIGIN)]:
        assert "Access-Control-Allow-Origin" not in pub.member.get(path, headers={"Origin": origin})


def test_the_operator_lists_origins_and_nothing_else(monkeypatch):
    monkeypatch.setenv("ORIGINS", f"{ORIGIN}/, http://localhost:5173")
    assert environment.origins("ORIGINS") == [ORIGIN, "http://localhost:5173"]
    for wrong in ("*", "app.example.org", f"{ORIGIN}/app"):
        monkeypatch.setenv("ORIGINS", wrong)
        with pytest.raises(SystemExit, match="ORIGINS must be like"):
            environment.origins("ORIGINS")


def test_an_entry_keeps_the_time_at_which_it_was_made(pub):
    path, before = f"games/{pub.game().id}/entries/", timezone.now()
    entry = {"type": "penalty", "player": pub.ids["A"]}
    early = entry | {"id": pub.id, "entered_at": "2026-01-09T20:15:00+01:00"}
    ahead = entry | {"entered_at": "2199-01-01T00:00:00Z"}
    assert pub.scorekeeper.post(path, [early, ahead, entry]).status_code == 201
    assert pub.scorekeeper.post(path, early | {"entered_at": None}).status_code == 200
    log = pub.member.read(path)["results"]
    first, *others = (datetime.fromisoformat(row["entered_at"]) for row in log)
    assert first == datetime.fromisoformat(early["entered_at"])
    arrived = datetime.fromisoformat(log[0]["created_at"])
    assert all(before <= moment <= timezone.now() for moment in [arrived, *others])
    for wrong in ("2026-01-09T20:15:00", "tonight", 20260109, "0001-01-01T00:00:00+14:00"):
        answer = pub.scorekeeper.post(path, [entry, entry | {"entered_at": wrong}])
        assert refusal(answer) == (400, "invalid", "1.entered_at")
