"""The signs on a sheet stay right, whenever it was printed."""

from datetime import timedelta

import pytest

from leagues.paper.services.numbering import numbering_on


@pytest.fixture
def columns(pub):
    def on(day):
        members = numbering_on(pub.club, day).members
        return " ".join(f"{sign}:{player.name}" for player, sign in members.items())

    return on


def test_joining_retiring_and_merging_shift_no_number(pub, columns, today_is):
    guest, twin = pub.add_player("Gerd", guest=True), pub.add_player("Aa")
    pub.add_player("E")
    first = pub.club.today()
    today_is(later := first + timedelta(weeks=1))
    pub.owner.patch(f"players/{pub.ids['B']}/", {"active": False})
    pub.owner.post(f"players/{twin.pk}/merge/", {"into": pub.ids["A"]})
    pub.add_player("F")
    today_is(last := later + timedelta(weeks=1))
    pub.owner.patch(f"players/{guest.pk}/", {"guest": False})
    assert columns(first) == "1:A 2:B 3:C 4:D 6:E"
    assert columns(later) == "1:A 2:B 3:C 4:D 6:E 7:F"
    assert columns(last) == "1:A 3:C 4:D 6:E 7:F 8:Gerd"


def test_a_number_is_given_out_again_after_a_year(pub, columns, today_is):
    pub.owner.patch(f"players/{pub.ids['B']}/", {"active": False})
    today_is(day := pub.club.today() + timedelta(days=366))
    pub.add_player("E")
    assert columns(day) == "1:A 2:E 3:C 4:D"


def test_a_club_that_types_in_its_past_gets_all_its_members(pub, columns):
    assert columns(pub.club.today() - timedelta(days=100)) == "1:A 2:B 3:C 4:D"
