import pytest
from django.test import Client

from clubs.base.refusals import Refused
from clubs.models import Player
from leagues.tournaments.forecast import forecast
from leagues.tournaments.models import Entrant, Tournament
from leagues.tournaments.presets import templates
from leagues.tournaments.services.entering import enter_by_link
from leagues.tournaments.stages import checked_stages
from tests.leagues.tournaments.organiser import LIVES, POINTS, Cup
from tests.pub import DAY, refusal

FINES = {"points": [{"event": "fines", "points": -1}]}


@pytest.mark.parametrize(
    ("stages", "attr", "reason"),
    [
        ([], "stages", "1 to 10"),
        ([{"kind": ["points"]}], "stages.0.kind", "kind"),
        ([POINTS | {"table_size": 1}], "stages.0.table_size", "table of one"),
        ([POINTS | {"games": True}], "stages.0.games", "whole number"),
        ([POINTS | {"lives": 2}], "stages.0.lives", "Unknown"),
        ([POINTS | {"scoring": {}}], "stages.0.scoring", "Choose from"),
        ([POINTS | {"scoring": "formula"}], "stages.0.formula", "formula"),
        ([POINTS | {"scoring": None, "formula": FINES}], "stages.0.formula", "Fines"),
        ([POINTS, LIVES], "stages.0.advance", "how many go on"),
        ([POINTS | {"advance": 0}, LIVES], "stages.0.advance", "Nobody would go on"),
        ([POINTS | {"advance": 1}, LIVES], "stages.0.advance", "table of one"),
        ([POINTS | {"advance": 5}, POINTS | {"table_size": 2}], "stages.0.advance", "table of one"),
        ([LIVES | {"survivors": 4}], "stages.0.survivors", "Nobody would go out"),
        ([LIVES, POINTS], "stages.0.sessions", "nobody is left"),
    ],
)
def test_stages_that_cannot_work_are_refused_with_the_reason(stages, attr, reason):
    with pytest.raises(Refused, match=reason) as refused:
        checked_stages(stages)
    assert (refused.value.status, refused.value.attr) == (400, attr)


def test_the_forecast():
    found = forecast(templates()["werl"].stages, 49)
    assert [(s.players, s.tables, s.sessions) for s in found.stages] == [(49, 13, 2), (16, 4, 2)]
    assert (found.tables, found.sessions, found.stages[0].minutes) == (13, 4, 140)


def test_a_stage_that_is_drawn_keeps_its_scoring(pub):
    own = {"kind": "points", "table_size": 4, "games": 1, "weights": {"games_lost": -2.5}}
    cup = Cup(pub, [own], "EF")
    assert pub.member.read(cup.path)["stages"] == [own]
    cup.draw()
    cup.paper("E")
    assert [row["points"] for row in cup.standings()["results"]] == [0, -2.5]
    assert refusal(pub.owner.patch(cup.path, {"stages": [POINTS]}))[1] == "stage_begun"
    assert refusal(pub.owner.patch(cup.path, {"counts_for_club": True}))[1] == "has_entrants"
    assert refusal(pub.owner.patch(cup.path, {"house_rules": {"mats": 0}}))[0] == 400
    longer = {"stages": [own | {"sessions": 2, "advance": 2}, LIVES], "date": "2026-02-01"}
    assert pub.owner.patch(cup.path, longer).status_code == 200
    assert not cup.standings()["finished"]
    assert cup.draw()["number"] == 2


def test_a_pasted_list_is_taken_whole_or_not_at_all(pub):
    cup = Cup(pub, [LIVES], ["1. Müller, Anna\tDie Würfler", "", "- Jörg ; die würfler;", "Cem"])
    listed = pub.member.read("entrants/", tournament=cup.id)["results"]
    assert [(one["name"], one["team"]) for one in listed] == [
        ("Cem", ""),
        ("Jörg", "Die Würfler"),
        ("Müller, Anna", "Die Würfler"),
    ]
    for text, expected in [
        ("Olaf\nJÖRG", (400, "name_taken", "line.2")),
        ("Olaf\n\n" + "x" * 61, (400, "max_length", "line.3")),
        ("Olaf;a;b", (400, "unanswered", "line.1")),
        ("\n".join(map(str, range(998))), (409, "too_many_entrants", None)),
    ]:
        assert refusal(pub.owner.post(f"{cup.path}entrants/", {"text": text})) == expected
    assert Player.with_entrants.filter(entrant=True).count() == 3
    cup.change("Cem", name="Can")
    assert refusal(pub.owner.patch(cup.entrants["Cem"], {"name": "jörg"}))[1] == "name_taken"
    assert pub.owner.delete(cup.entrants["Cem"]).status_code == 204
    assert pub.owner.delete(cup.path).status_code == 204
    assert set(Player.with_entrants.filter(entrant=True).values_list("name", flat=True)) == {"…"}


def test_a_guest_of_a_tournament_that_counts_can_be_renamed_and_a_member_cannot(pub):
    cup = Cup(pub, [LIVES], ["Tipfeler", "A"], counts_for_club=True)
    cup.change("Tipfeler", name="Tina")
    assert pub.member.read(f"players/{cup.ids['Tipfeler']}/")["name"] == "Tina"
    assert refusal(pub.owner.patch(cup.entrants["A"], {"name": "Anna"}))[2] == "name"


def test_a_trial_run_can_be_deleted_as_the_refusal_says(pub):
    cup = Cup(pub, [LIVES], "EFG")
    session, (game,) = cup.draw()["id"], cup.paper("E")["games"]
    assert "Void its games" in pub.owner.delete(cup.path).json()["errors"][0]["detail"]
    pub.owner.create(f"games/{game}/entries/", type="void")
    assert pub.owner.delete(f"sessions/{session}/").status_code == 204
    assert pub.owner.delete(cup.path).status_code == 204


def test_people_enter_themselves_while_the_link_is_open_and_nothing_is_drawn(pub):
    def switch(**links):
        found = pub.owner.post(f"{cup.path}links/", links).json()
        return {kind: url and url.split("/")[-2] for kind, url in found.items()}

    cup = Cup(pub, [LIVES], "E")
    old = switch(entry=True, public=True)
    assert enter_by_link(old["entry"], "F").name == "F"
    assert switch(entry=False) == old | {"entry": None}
    new = switch(entry=True)["entry"]
    for code in (old["entry"], old["public"], new[:-1], "ü"):
        with pytest.raises(Refused, match="not valid"):
            enter_by_link(code, "G")
    cup.draw()
    with pytest.raises(Refused, match="has begun"):
        enter_by_link(new, "G")


def test_a_thousand_entrants_are_drawn_and_ranked(pub):
    cup = Cup(pub, [POINTS], [f"P{n}" for n in range(1000)])
    one_more = pub.owner.post("entrants/", {"tournament": cup.id, "name": "X"})
    assert "1000" in one_more.json()["errors"][0]["detail"]
    assert len(cup.draw()["tables"]) == 250
    loser = cup.next_game(249)["players"][0]
    cup.paper([cup.names([loser])], cup.tables[249])
    results = cup.standings()["results"]
    assert (results[-1]["player"], results[-1]["rank"]) == (loser, 1000)


def test_the_admin_starts_from_a_template_and_shows_a_refusal(pub):
    browser = Client()
    browser.force_login(pub.owner.user)
    form = {"club": pub.id, "name": "Cup", "date": DAY}
    add = "/admin/tournaments/tournament/add/"
    assert "Choose a template" in browser.post(add, form).text
    assert browser.post(add, form | {"template": "werl"}).status_code == 302
    made = Tournament.objects.get()
    assert made.stages == templates()["werl"].stages
    change = f"/admin/tournaments/tournament/{made.id}/change/"
    assert "A stage is of the kind" in browser.post(change, form | {"stages": "[{}]"}).text

    add = "/admin/tournaments/entrant/add/"
    assert browser.post(add, {"tournament": made.id, "name": "Erna"}).status_code == 302
    assert "on the list already" in browser.post(add, {"tournament": made.id, "name": "erna"}).text
    change = f"/admin/tournaments/entrant/{Entrant.objects.get().id}/change/"
    assert browser.post(change, {"name": "Erika", "team": "Rot"}).status_code == 302
    assert Entrant.objects.values_list("player__name", "team").get() == ("Erika", "Rot")
    action = {"action": "anonymise", "_selected_action": Entrant.objects.get().id, "answered": 1}
    browser.post("/admin/tournaments/entrant/", action)
    assert Entrant.objects.get().name == "Anonymous 1"
