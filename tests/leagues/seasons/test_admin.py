import re

import pytest
from django.urls import reverse

from leagues.seasons.models import Season
from tests.leagues.seasons.january import new_season, play_january

SEASONS = "/admin/leagues/season/"


@pytest.fixture
def form(pub):
    dates = {"starts_on": "2026-01-01", "ends_on": "2026-12-31"}
    return {"club": pub.id, "name": "2026", "scoring": "weights", "min_games": 0, **dates}


def act(client, action, **answers):
    chosen = {"action": action, "_selected_action": Season.objects.get().pk}
    assert "Confirm" in client.post(SEASONS, chosen).text
    return client.post(SEASONS, {**chosen, "answered": "1", **answers}, follow=True).text


def test_an_owner_types_weights_into_a_form(pub, client, form):
    client.force_login(pub.user("owner"))
    assert "at least one event" in client.post(f"{SEASONS}add/", form).text
    backwards = form | {"ends_on": "2025-01-01", "weights": '{"games": 1}'}
    assert "cannot come before" in client.post(f"{SEASONS}add/", backwards).text
    assert (
        client.post(f"{SEASONS}add/", form | {"weights": '{"games_lost": -1.50}'}).status_code
        == 302
    )
    season = Season.objects.get()
    assert season.weights == {"games_lost": "-1.5"}
    assert "&quot;-1.5&quot;" in client.get(f"{SEASONS}{season.pk}/change/").text

    client.force_login(pub.user("member"))
    assert "loses a game loses 1.5 points" in client.get(f"{SEASONS}{season.pk}/change/").text
    assert client.post(f"{SEASONS}{season.pk}/change/", form).status_code == 403


def test_an_owner_gives_a_formula_and_reads_it_back_in_sentences(pub, client, form):
    client.force_login(pub.user("owner"))
    typed = '{"points": [{"event": "hands", "hand": "%s", "points": -1}]}'
    form |= {"scoring": "formula"}
    refused = client.post(f"{SEASONS}add/", form | {"formula": typed % 227})
    assert "Line 1: Give three faces" in refused.text
    client.post(f"{SEASONS}add/", form | {"formula": typed % 221})
    page = f"{SEASONS}{Season.objects.get().pk}/change/"
    assert "Whoever throws a 221 loses 1 point." in client.get(page).text
    assert "Give a formula" in client.post(page, form | {"formula": "[1]"}).text


def test_an_owner_closes_and_reopens_with_a_note(pub, client, form):
    new_season(pub)
    page = f"{SEASONS}{Season.objects.get().pk}/change/"
    client.force_login(pub.user("owner"))
    act(client, "close")
    assert "is closed" in client.post(page, form | {"scoring": "loss_rate"}).text
    act(client, "reopen", note="<i>typo</i>")
    assert not Season.objects.get().closed
    assert "&lt;i&gt;typo" in client.get(page).text
    assert "stays on record" in act(client, "discard")


def test_an_owner_deletes_a_mistaken_season(pub, client):
    new_season(pub)
    client.force_login(pub.user("owner"))
    act(client, "discard")
    assert not Season.objects.exists()


def test_a_member_reads_the_tables_and_another_club_does_not(pub, other_pub, client):
    play_january(pub)
    pub.game("AB", "A 111, B 221, B half")
    pub.owner.patch(f"players/{pub.ids['B']}/", {"name": "<b>O'Neil</b>"})
    new_season(pub, best_evenings=2)
    pages = [
        reverse("admin:leagues_standings_season", args=[Season.objects.get().pk]),
        reverse("admin:leagues_standings_all_time", args=[pub.id]),
        reverse("admin:leagues_standings_evening", args=[pub.evening().pk]),
    ]
    index = reverse("admin:leagues_standings_changelist")
    client.force_login(pub.user("member"))
    assert index in client.get("/admin/").text
    for page in pages:
        assert page in client.get(index).text
        shown = client.get(page).text
        assert re.search(r"Games lost: (\d) → -\1", shown)
        assert "first: 1, second: 0" in shown
        assert "not recorded" in shown
        assert "&lt;b&gt;O" in shown
        assert "<b>O" not in shown

    client.force_login(other_pub.user("owner"))
    assert "Zum Anker" not in client.get(index).text
    assert [client.get(page).status_code for page in pages] == [404] * 3
