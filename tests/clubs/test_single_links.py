"""A link for an owner, a treasurer or a named player lets one phone in."""

import pytest
from django.test import Client

from tests.pub import Api, refusal


def link(pub, role, player=None):
    return pub.owner.create("invitations/", club=pub.id, role=role, player=pub.ids.get(player))


@pytest.mark.parametrize(
    ("role", "player", "once"),
    [
        ("owner", None, True),
        ("treasurer", None, True),
        ("member", "B", True),
        ("scorekeeper", None, False),
        ("member", None, False),
    ],
)
def test_which_links_work_once(pub, role, player, once):
    made = link(pub, role, player)
    first, second = (Api().post("auth/join/", {"code": made["code"]}) for _ in range(2))
    assert (made["works_once"], first.status_code) == (once, 200)
    assert second.status_code == (404 if once else 200)
    assert bool(pub.owner.read(f"invitations/{made['id']}/")["used_at"]) == once


def test_trying_a_link_out_does_not_use_it_up(pub):
    path, owner = f"/join/{link(pub, 'treasurer')['code']}/", Client()
    owner.force_login(pub.owner.user)
    owner.post(path)
    Client().get(path)
    assert Client().post(path).url == f"/clubs/{pub.id}/"
    assert "has been used" in Client().get(path).text


def test_a_double_tap_joins_once_and_the_used_link_leads_to_the_club(pub):
    code, phone = link(pub, "member", "B")["code"], Client()
    form = {"sending": phone.get(f"/join/{code}/").context["sending"]}
    # The answer to the first tap, and its cookie, never arrive.
    Client().post(f"/join/{code}/", form)
    assert "Cheers, B!" in phone.post(f"/join/{code}/", form, follow=True).text
    assert pub.players["B"].memberships.count() == 1
    assert phone.get(f"/join/{code}/").url == f"/clubs/{pub.id}/"
    another = Api().post("auth/join/", {"code": code, "sending": "another phone's secret"})
    assert refusal(another) == (404, "invalid_invitation", "code")
