import pytest
from django.test import Client

from clubs.models import Membership, User
from tests.pub import Api, refusal


@pytest.fixture
def founder(pub):
    user = pub.user("owner", "A")
    User.objects.filter(pk=user.pk).update(is_superuser=True, is_staff=True)
    return User.objects.get(pk=user.pk)


@pytest.fixture
def heir(pub):
    user = pub.user("member", "B")
    user.set_password("three ones")
    user.save()
    return user


def hand_over(founder, heir, keeps):
    path = f"memberships/{heir.memberships.get().pk}/hand-over/"
    return Api(founder).post(path, {"keeps": keeps})


def superusers():
    return list(User.objects.filter(is_superuser=True))


def page_for(user, pub):
    client = Client()
    client.force_login(user)
    return client.get(f"/clubs/{pub.id}/hand-over/").text


def test_on_an_install_of_one_club_the_founders_rights_pass_on(pub, founder, heir):
    assert "Those rights pass on too" in page_for(founder, pub)
    old = Api(founder)
    link = old.create("invitations/", club=pub.id, role="owner")
    assert hand_over(founder, heir, "member").status_code == 200
    assert superusers() == [heir]
    assert list(Membership.objects.values_list("role", flat=True)) == ["member", "owner"]
    assert old.patch(f"clubs/{pub.id}/", {"name": "Meins"}).status_code == 403
    assert Api().post("auth/join/", {"code": link["code"]}).status_code == 404


def test_a_founder_who_leaves_is_out(pub, founder, heir):
    founder.set_password("three sixes")
    founder.save()
    assert hand_over(founder, heir, None).status_code == 200
    assert Api(founder).get(f"clubs/{pub.id}/").status_code == 404


def test_the_operator_of_several_clubs_stays_one_and_is_told_so(pub, other_pub, founder, heir):
    assert "you can still see and change everything" in page_for(founder, pub)
    assert hand_over(founder, heir, None).status_code == 200
    assert superusers() == [founder]


def test_the_site_passes_only_to_another_person_with_a_password(pub, founder):
    assert refusal(hand_over(founder, pub.user("member"), "member"))[1] == "no_password"
    assert refusal(hand_over(founder, pub.user("screen"), "member"))[1] == "invalid"
    assert refusal(hand_over(founder, founder, "member"))[1] == "invalid"
    assert (superusers(), Membership.objects.filter(role="owner").count()) == ([founder], 1)


@pytest.mark.parametrize("keeps", [None, "member"])
def test_a_founder_whom_another_owner_puts_out_runs_the_site_no_more(pub, founder, keeps):
    founder.set_password("three sixes")
    founder.save()
    link = Api(founder).create("invitations/", club=pub.id, role="owner")
    path = f"memberships/{founder.memberships.get().pk}/"
    answer = pub.owner.patch(path, {"role": keeps}) if keeps else pub.owner.delete(path)
    assert answer.status_code < 300
    assert superusers() == []
    assert Api(founder).patch(f"clubs/{pub.id}/", {"name": "Meins"}).status_code in (403, 404)
    assert Api().post("auth/join/", {"code": link["code"]}).status_code == 404


def test_no_owner_puts_out_the_operator_of_several_clubs(pub, other_pub, founder):
    assert pub.owner.delete(f"memberships/{founder.memberships.get().pk}/").status_code == 204
    assert superusers() == [founder]
