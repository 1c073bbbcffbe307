"""What the owner is told about invitations, devices and public links."""

import re

import pytest
from django.test import Client

from clubs.models import Invitation, Membership
from leagues.seasons.models import PublicLink


def sending_of(page):
    return {"sending": re.search('name="sending" value="(.+?)"', page.text)[1]}


def questions_on(page):
    return re.findall('data-confirm="(.+?)"', page.text)


@pytest.mark.parametrize(
    ("path", "model"),
    [
        ("/clubs/{}/invite/", Invitation),
        ("/admin/clubs/invitation/add/", Invitation),
        ("/clubs/{}/public-links/", PublicLink),
    ],
)
def test_a_reload_makes_no_second_link(pub, signed_in, path, model):
    owner, path = signed_in("owner"), path.format(pub.id)
    form = {"club": pub.id, "role": "member", **sending_of(owner.get(path, follow=True))}
    assert re.search("http://testserver/(join|public)/", owner.post(path, form).text)
    again = owner.post(path, form, follow=True)
    assert "made before" in again.text
    assert not re.search("http://testserver/(join|public)/", again.text)
    assert model.objects.count() == 1
    if "admin" not in path:
        assert "Revoke this link for good?" in questions_on(again)[0]
    owner.post(path, form | sending_of(owner.get(path, follow=True)))
    assert model.objects.count() == 2


def test_an_invitation_with_the_defaults_says_whom_it_is_for_and_what_it_allows(pub, signed_in):
    owner, path = signed_in("owner"), f"/clubs/{pub.id}/invite/"
    made = owner.post(path, {"role": owner.get(path, follow=True).context["form"]["role"].value()})
    assert "For anybody who has the link" in made.text
    assert "See games, standings and debts.</p>" in made.text

    named, unnamed, url = Client(), Client(HTTP_USER_AGENT="Linux; Android"), made.context["url"]
    assert "See games, standings and debts." in named.get(url).text
    named.post(url, {"name": " <b>Jörg\0"})
    unnamed.post(url)
    assert "<strong>&lt;b&gt;Jörg</strong>" in named.get("/admin/").text
    assert "<strong>Member</strong>" in unnamed.get("/admin/").text
    assert [each.name for each in Membership.objects.all()][1:] == ["<b>Jörg", "Android"]
    for page in (f"/clubs/{pub.id}/members/", "/admin/clubs/membership/"):
        assert "&lt;b&gt;Jörg" in owner.get(page).text
        assert not re.search("device-[0-9a-f]{12}", owner.get(page).text)

    for_b = owner.post(path, {"role": "member", "player": pub.ids["B"]})
    assert ("For B" in for_b.text, "own throws" in for_b.text) == (True, True)
    named.post(for_b.context["url"])
    assert "<strong>B</strong>" in named.get("/admin/").text


def test_an_invitation_takes_no_player_of_another_club(pub, other_pub, signed_in):
    body = {"role": "member", "player": other_pub.ids["A"]}
    refused = signed_in("owner").post(f"/clubs/{pub.id}/invite/", body, follow=True)
    assert ("Choose a role" in refused.text, Invitation.objects.exists()) == (True, False)


def test_the_question_before_revoking_names_what_will_happen(pub, signed_in):
    owner, path = signed_in("owner"), f"/clubs/{pub.id}/invite/"
    alone = owner.get(path, follow=True)
    assert (questions_on(alone), "You are the only owner" in alone.text) == ([], True)

    Client().post(owner.post(path, {"role": "owner"}).context["url"])
    save_mine, revoke_mine, revoke_other = questions_on(owner.get(path, follow=True))
    assert save_mine.startswith("This is you.")
    assert revoke_mine.startswith("This is you. You will be out of the club")
    assert revoke_other == "Take this device’s access away?"
    Client().post(owner.post(path, {"role": "member"}).context["url"])
    assert (
        "The links that it made or joined by close" in questions_on(owner.get(path, follow=True))[1]
    )

    mine = f"/clubs/{pub.id}/devices/{owner.user.memberships.get().pk}/revoke/"
    assert "You have left the club." in owner.post(mine, follow=True).text


def test_a_superuser_is_not_told_that_access_ends(admin_client, admin_user, pub):
    mine = pub.club.memberships.create(user=admin_user, role="owner")
    (question,) = questions_on(admin_client.get(f"/clubs/{pub.id}/members/"))
    done = admin_client.post(f"/clubs/{pub.id}/devices/{mine.pk}/revoke/", follow=True)
    assert ("keeps its access" in question, "keeps its access" in done.text) == (True, True)


def test_the_admin_asks_before_it_revokes(pub, signed_in):
    owner, device = signed_in("owner"), pub.user("member").memberships.get()
    path, action = "/admin/clubs/membership/", {"action": "revoke", "_selected_action": device.pk}
    assert "access away?" in owner.post(path, action).text
    assert Membership.objects.count() == 2
    owner.post(path, action | {"answered": "1"})
    assert Membership.objects.get().user == owner.user
