"""The organiser's pages and the hall's, without a browser."""

import csv
import html
import io
import re
from uuid import uuid4

import pytest
from django.test import Client

from leagues.tournaments.models import Series, Tournament
from leagues.tournaments.pages import board, entrants
from leagues.tournaments.pages.stage_forms import StageForms
from leagues.tournaments.presets import templates
from leagues.tournaments.services.links import open_link
from leagues.tournaments.services.tables import rules_of
from leagues.tournaments.stages import Stage, stages_of
from tests.pub import committed, refusal
from tests.web.reading import send, text_of, url
from tests.web.tournament import LIVES, POINTS, CardPhone, drawn, facts_in, names_at, planned


@pytest.fixture
def owner(signed_in):
    return signed_in("owner")


def page_of(pub, tournament):
    return lambda name, *others: url(pub, f"tournament_{name}", tournament.pk, *others)


def as_typed(pub, stages):
    """The form's fields as a browser sends them back untouched."""
    forms = StageForms(None, stages, rules_of(Tournament(club=pub.club))).forms
    values = {field.html_name: field.value() for form in forms for field in form}
    return {"name": "Cup", "date": "2026-05-01"} | {k: v for k, v in values.items() if v}


def type_in(client, page, table, losers, query=""):
    """The table's sheet, with a line for each loser's seat. Stored lines are corrected."""
    grid = facts_in(client.get(page("sheet", table.pk) + query), "grid-facts")
    ids = [game["id"] for game in grid["stored"]["games"]] + [uuid4() for _ in losers]
    rows = [
        {"id": id, "players": table.players, "loser": table.players[seat]}
        for id, seat in zip(ids, losers, strict=False)
    ]
    body = {"version": grid["stored"]["version"], "games": rows}

    def post():
        with committed():
            return client.post(grid["url"], body, "application/json")

    answer = post()
    answer.again = post
    return answer


def test_a_club_without_a_tournament_sees_one_way_in(pub, owner, signed_in):
    member = signed_in("member")
    assert owner.get(url(pub, "home")).text.count("/tournaments/") == 1
    assert "tournament" not in member.get(url(pub, "home")).text.lower()
    assert owner.get(url(pub, "tournaments")).url == url(pub, "tournament_templates")
    offered = text_of(owner.get(url(pub, "tournament_templates"), {"expected": 48}))
    assert re.search(r"Gonzerath .*? Tables 8 Sessions 4 Takes about \d", offered)
    planned(pub, [POINTS])
    assert "Tournaments" in text_of(member.get(url(pub, "home")))


def test_the_form_keeps_every_template_and_an_own_formula_as_they_are(pub, owner):
    own = {"kind": "points", "table_size": 4, "games": 3, "weights": {"games_lost": -2}}
    for number, stages in enumerate([*(one.stages for one in templates().values()), [own]]):
        typed = as_typed(pub, stages) | {"name": number, "sending": uuid4(), "save": ""}
        for _twice in range(2 if number == 0 else 1):
            send(owner, url(pub, "new_tournament"), **typed)
        assert stages_of(Tournament.objects.get(name=number)) == list(map(Stage.of, stages))


def test_stages_are_changed_tried_and_refused_with_the_reason(pub, owner):
    new, typed = url(pub, "new_tournament"), as_typed(pub, [POINTS | {"advance": 3}, LIVES])
    tried = send(owner, new, **typed | {"expected": 13, "name": ""})
    assert "With 13 players Tables 5 Sessions 2" in tried
    assert "Stage 3: points" in send(owner, new, **typed, add="points")
    fewer = send(owner, new, **typed, remove="0")
    assert "Stage 1: lives" in fewer
    assert "Stage 2" not in fewer
    for field, value, reason in [
        ("stage0-advance", 0, "Nobody would go on"),
        ("stage1-table_size", 1, "A table of one cannot play"),
        ("stage0-games", "many", "Enter a whole number"),
        ("stage0-kind", "", "Give a list of 1 to 10 stages"),
    ]:
        assert reason in send(owner, new, 400, **typed | {field: value}, save="")
    assert not Tournament.objects.exists()


def test_a_stage_gets_its_own_points(pub, owner):
    tournament = planned(pub, [POINTS])
    address = page_of(pub, tournament)("points", 1)
    forms = owner.get(address).context["forms"]
    every = [forms.ranking, forms.points.management_form, forms.tie_breaks.management_form]
    every += [*forms.points, *forms.tie_breaks]
    typed = {
        f.html_name: f.value() for form in every for f in form if f.value() not in (None, False)
    }
    send(owner, address, **typed | {"points-0-points": 5, "shared_ranks": "gaps"})
    tournament.refresh_from_db()
    assert [line["points"] for line in tournament.stages[0]["formula"]["points"]] == [5, 1]


def test_entrants_come_by_list_and_link_check_in_and_withdraw(pub, owner, monkeypatch):
    tournament = planned(pub, [POINTS | {"sessions": 2}], "Anna")
    page, stranger = page_of(pub, tournament), Client()
    assert "Line 2" in send(
        owner, page("add_entrants"), 400, names="Bert\nanna", store="yes", players=pub.ids["A"]
    )
    added = send(
        owner,
        page("add_entrants"),
        names="Bert; <b>\nCleo",
        store="yes",
        players=pub.ids["A"],
        here="on",
    )
    assert "3 entrants added" in added
    assert "Bert <b>" in added

    send(owner, page("link", "entry"))
    link = tournament.links.get().path
    monkeypatch.setattr(entrants, "MOST_ENTRIES_BY_LINK", 2)
    assert "Dirk is on the list" in send(stranger, link, name="Dirk")
    assert "on the list already" in send(stranger, link, 400, name="DIRK")
    assert "Too many tries" in send(stranger, link, 429, name="Ella")
    assert "3 players get a seat. 2 more have not checked in" in text_of(owner.get(page("desk")))

    by_name = {each.name: each.pk for each in tournament.entrants.all()}
    found = send(owner, page("check_in") + "?q=dir", here=by_name["Dirk"])
    assert "Dirk" in found
    assert "Cleo" not in found
    send(owner, page("entrant", by_name["Anna"]), remove="")
    send(owner, page("entrant", by_name["Cleo"]), withdraw="")
    send(owner, page("entrant", by_name["Bert"]), name="Berta", team="")
    send(owner, page("draw"))
    assert sorted(names_at(tournament.sessions.get().tables.get())) == ["A", "Berta", "Dirk"]
    assert "can only withdraw" in send(owner, page("entrant", by_name["Dirk"]), remove="")
    assert "has begun" in text_of(stranger.get(link))


def test_from_the_draw_over_a_tie_and_a_correction_to_certificates_and_a_series(pub, owner):
    tournament = planned(pub, [POINTS | {"advance": 3}, LIVES])
    page = page_of(pub, tournament)
    send(owner, page("draw"))
    assert "taken back" in send(owner, page("take_back", tournament.sessions.get().pk))
    one, two = drawn(tournament)
    moved = two.players[0]
    send(owner, page("swap", one.session_id), one=one.players[0], other=moved)
    one, two = one.session.tables.all()
    assert one.players[0] == moved
    assert owner.get(page("cards", one.session_id)).text.count('class="qr"') == 2

    assert refusal(type_in(owner, page, one, [0, 0, 0])) == (409, "table_finished", "games.2")
    assert type_in(owner, page, one, [0, 0]).again().status_code == 200
    assert one.games.count() == 2
    assert "1 table is still playing" in text_of(owner.get(page("desk")))
    type_in(owner, page, two, [0, 0])
    on_its_sheet = facts_in(owner.get(page("sheet", two.pk)), "grid-facts")["stored"]["games"]
    assert [game["number"] for game in on_its_sheet] == [1, 2]
    assert "Break the tie" in text_of(owner.get(page("desk")))
    through = [*one.players[1:], two.players[1]]
    assert "Tick exactly 3" in send(owner, page("tie"), 400, chosen=through[:2])
    send(owner, page("tie"), chosen=through)
    final = tournament.sessions.last().tables.get()

    assert type_in(owner, page, one, [1, 1]).status_code == 200
    assert f"Would have been out: {names_at(one)[1]}." in text_of(owner.get(page("desk")))
    assert sorted(tournament.sessions.last().tables.get().players) == sorted(through)
    assert "ready when the tournament is over" in text_of(
        owner.get(page("certificates"), follow=True)
    )
    assert type_in(owner, page, final, [0, 0]).status_code == 422
    type_in(owner, page, final, [0, 1])
    type_in(owner, page, final, [2, 1], "?anew")
    winner, second, third = names_at(final)
    assert f"First place: {winner}" in text_of(owner.get(page("results")))
    awarded = re.findall(
        r"Certificate (\w+) Place (\d) of 6", text_of(owner.get(page("certificates")))
    )
    assert awarded == [(winner, "1"), (second, "2"), (third, "3")]
    file = owner.get(page("export", "csv")).content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(file), delimiter=";"))[1][:2] == ["1", winner]

    series = {"name": "Winter", "tournaments": tournament.pk, "best": 1, "places": "10, 6 4"}
    assert "whole number" in send(owner, url(pub, "new_series"), 400, **series | {"places": "x"})
    assert f"1 {winner} 10 10 2 {second} 6 6" in send(owner, url(pub, "new_series"), **series)
    send(owner, url(pub, "delete_series", Series.objects.get().pk))
    assert Tournament.objects.get().series is None


def test_the_desk_says_when_somebody_leaves_and_the_seats_keep_their_numbers(pub, owner):
    tournament = planned(pub, [POINTS | {"games": 2, "advance": 3}, LIVES | {"survivors": 2}])
    page, (table, _other) = page_of(pub, tournament), drawn(tournament)
    leaver = page("entrant", tournament.entrants.get(player=table.players[0]).pk)
    assert "Before play After game 1 After this session" in text_of(owner.get(leaver))
    assert "Say when they leave" in send(owner, leaver, withdraw="")
    send(owner, leaver, withdraw="", left_after=0)
    grid = facts_in(owner.get(page("sheet", table.pk)), "grid-facts")
    assert [player["id"] for player in grid["players"]] == table.players
    assert grid["left"] == {table.players[0]: 0}
    send(owner, leaver, withdraw="", left_after=1)
    assert type_in(owner, page, table, [0, 1]).status_code == 200
    assert ", Table 1" in text_of(owner.get(page("desk")))


def test_the_last_tables_card_says_that_it_plays_down_to_one(pub, owner):
    tournament = planned(pub, [LIVES | {"table_size": 6, "survivors": 2}])
    (table,) = drawn(tournament)
    assert "until 1 is left" in text_of(
        owner.get(page_of(pub, tournament)("cards", table.session_id))
    )


def test_the_public_link_is_live_and_tells_no_id(
    pub, owner, monkeypatch, django_assert_num_queries
):
    tournament = planned(pub, [POINTS], "Anna; Rot\nBert; Rot\nCleo; Blau\nDirk\nElla\n<i>Finn")
    link, watcher = open_link(None, tournament, "public").path, Client()
    assert "Anna On the list" in text_of(watcher.get(link, {"q": "anna"}))
    table = drawn(tournament)[1]
    name = names_at(table)[1]
    assert f"{name} Table 2, seat 2" in text_of(watcher.get(link, {"q": name}))
    assert "rank-1" not in watcher.get(link).text + watcher.get(link + "screen/").text
    CardPhone(table.session.tables.first()).play(0)
    board._boards.clear()
    for address in [link, link + "?view=teams", link + "?view=tables&page=9", link + "screen/"]:
        shown = watcher.get(address).text
        assert not re.search(r"[0-9a-f]{8}-[0-9a-f]{4}|/card/|<i>Finn", shown)
        assert "Rot" in shown or "<i>Finn" in html.unescape(shown)

    monkeypatch.setattr(board, "monotonic", lambda: now)
    now, live = 1e12, link + "live/"
    etag = watcher.get(live)["ETag"]
    CardPhone(table).play(1)
    with django_assert_num_queries(0):
        assert watcher.get(live, HTTP_IF_NONE_MATCH=etag).status_code == 304
    now += board.LONGEST_REST
    fresh = watcher.get(live, HTTP_IF_NONE_MATCH=etag)
    assert re.search(rf"rank-5\">5<.*?{html.escape(name)}", fresh.text, re.DOTALL)
    now += board.LONGEST_REST
    with django_assert_num_queries(2):
        assert watcher.get(live, HTTP_IF_NONE_MATCH=fresh["ETag"]).status_code == 304
    send(owner, page_of(pub, tournament)("link", "public"), close="")
    assert watcher.get(link).status_code == 404
    now += board.LONGEST_REST
    assert watcher.get(live, HTTP_IF_NONE_MATCH=fresh["ETag"]).status_code == 404


def test_no_page_asks_once_for_each_entrant_or_table(pub, owner, django_assert_max_num_queries):
    names = "\n".join(f"Player {n}; Team {n % 40}" for n in range(180))
    tournament = planned(pub, [POINTS], names)
    page, session = page_of(pub, tournament), drawn(tournament)[0].session_id
    link = open_link(None, tournament, "public").path
    pages = [
        page("desk"),
        page("entrants"),
        page("results"),
        page("swap", session),
        link + "screen/",
    ]
    for address in [*pages, link + "?view=tables"]:
        with django_assert_max_num_queries(25):
            assert owner.get(address).status_code == 200
    assert owner.get(page("entrants")).text.count('class="entrant"') == entrants.A_PAGE


def test_the_desk_keeps_fees_places_a_seating_list_and_an_announcement(pub, owner):
    tournament = planned(
        pub, [POINTS | {"advance": 16}, LIVES], "Müller; Rot\nÜmit; Rot\nZoe; Blau"
    )
    page, paying = page_of(pub, tournament), tournament.entrants.get(player__name="Zoe")
    assert "Not paid 2" in send(owner, page("check_in"), paid=paying.pk)
    found = text_of(owner.get(page("entrants"), {"q": "mueller"}))
    assert ("Müller" in found, "Zoe" in found) == (True, False)

    pub.owner.patch(f"tournaments/{tournament.pk}/", {"most_entrants": 3})
    late = pub.owner.post("entrants/", {"tournament": tournament.pk, "name": "Kai"})
    assert refusal(late)[1] == "too_many_entrants"
    assert "All places are taken" in text_of(
        Client().get(open_link(None, tournament, "entry").path)
    )

    desk = text_of(owner.get(page("desk")))
    assert "sends 16 on, and only 3 play" in desk
    assert "The teams have 1 to 2 players" in desk
    (table,) = drawn(tournament)
    wall = text_of(owner.get(page("seating", table.session_id)))
    assert re.findall(r"(\w+) Table 1, seat", wall) == ["Müller", "Ümit", "Zoe"]
    send(owner, page("announce"), text="<b>Lunch")
    assert (
        "&lt;b&gt;Lunch"
        in Client().get(open_link(None, tournament, "public").path + "screen/").text
    )


def test_the_results_can_be_checked(pub, owner):
    stages = [POINTS | {"games": 1, "sessions": 2, "advance": 2}, LIVES]
    tournament = planned(pub, stages, "Anna; Rot\nBert; Rot\nCleo; Blau")
    page = page_of(pub, tournament)
    for loser in ("Cleo", "Cleo", "Bert"):
        (table,) = drawn(tournament)
        type_in(owner, page, table, [names_at(table).index(loser)])
    results = owner.get(page("results"))
    shown = text_of(results)
    assert "2 Bert Rot in the final" in shown
    assert "Points Games lost Session 1 Session 2 1 Anna Rot 0 0 0 0" in shown
    assert "3 Cleo Blau 2 2 1 1" in shown
    assert "Blau Cleo: 2 1 empty place, which loses every game 8" in shown
    assert re.search(r'class="cut">.*?(Anna|Bert|Cleo)', results.text, re.DOTALL)[1] == "Bert"
    earlier = tournament.sessions.first().tables.get()
    assert "the same people go on" in text_of(owner.get(page("table", earlier.pk)))
