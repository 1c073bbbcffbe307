"""A covered round on a really running server."""

import pytest

from tests.operations.phones import Club, Phone
from tests.operations.processes import Site
from tests.operations.waiting import waiting

pytestmark = pytest.mark.processes


def test_a_round_goes_on_with_the_same_dice_after_the_server_is_killed(new_install):
    install = new_install("sqlite")
    site = Site(install).start()
    owner = Phone(site).sign_in()
    club = Club(owner)
    owner.ask("PATCH", f"clubs/{club.id}/", b'{"online": true}')
    a, b, phones = club.ids["A"], club.ids["B"], {}
    for player in (a, b):
        invited = owner.create(
            "invitations/", {"club": club.id, "role": "member", "player": player}
        )
        token = Phone(site).post("auth/join/", {"code": invited["code"]}).json()["token"]
        phones[player] = Phone(site, {"Authorization": f"Bearer {token}"})
    evening = owner.create("evenings/", {"club": club.id, "date": "2026-01-09"})["id"]
    new = {"evening": evening, "players": [a, b], "virtual": [a, b]}
    game = f"games/{owner.create('games/', new)['id']}/"

    follower = waiting(phones[b], game)
    thrown = phones[a].create(f"{game}throws/", {"player": a})["turn"]
    assert follower.answer().json()["turn"] == thrown | {"dice": None, "keeps": []}
    site.kill()
    site = Site(install).start()
    for phone in phones.values():
        phone.site = site

    assert phones[a].read(game)["turn"] == thrown
    phones[a].create(f"{game}entries/", {"type": "stand", "player": a})
    phones[b].create(f"{game}throws/", {"player": b})
    lifted = [phones[player].create(f"{game}lifts/", {"player": player}) for player in (a, b)]
    assert lifted[-1]["last_round"]["hands"][0]["dice"] == thrown["dice"]
