from datetime import date, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from clubs.base.feed import FeedKind
from clubs.models import Club, Membership, Player
from leagues.feed import numbering, triggers
from leagues.feed.kinds import kinds
from leagues.feed.models import FeedEntry
from leagues.settlement.services import settle
from schocken_site.hosting.deleting import delete_club
from tests.leagues.feed.following import Follower
from tests.pub import refusal


@pytest.fixture
def app(pub):
    return Follower(pub.member, pub.id)


def test_a_game_is_listed_when_it_begins_is_corrected_and_ends(pub, app):
    start = pub.member.read(app.feed)
    assert start == {"cursor": app.cursor, "more": False, "results": []}
    game = pub.game("ABC")
    listed = ("game", str(game.id), False)
    assert listed in app.news()

    stored = FeedEntry.objects.count()
    pub.play(game, "A 663 1+41 11+5, B 421, C 221")
    assert (app.news(), FeedEntry.objects.count()) == ([], stored)

    for entry in [{"type": "undo"}, {"type": "result", "loser": pub.ids["A"]}, {"type": "undo"}]:
        pub.scorekeeper.create(f"games/{game.id}/entries/", **entry)
        assert app.news().count(listed) == 1


def test_standings_and_balances_are_listed_when_they_are_fresh(pub, messages_lost):
    settle(pub.club.id)
    app = Follower(pub.member, pub.id)
    pub.game("AB", "A result")
    debt = {"debtor": pub.ids["A"], "creditor": None, "unit": "cent", "amount": 5}
    pub.treasurer.create("payments/", club=pub.id, **debt)
    assert app.kinds() == {"evening", "game", "payment", "ledger_entry"}
    settle(pub.club.id)
    assert app.kinds() == {"ledger_entry", "standings", "balances"}


def test_a_caller_is_shown_only_what_they_may_read(pub, other_pub, app):
    owner = Follower(pub.owner, pub.id)
    invitation = pub.owner.create("invitations/", club=pub.id, role="member")["id"]
    other_pub.game("AB", "A result")
    assert (app.news(), owner.news()) == ([], [("invitation", invitation, False)])

    membership = Membership.objects.filter(user=pub.member.user)
    membership.update(role="owner")
    assert {("invitation", invitation, False), ("club", pub.id, False)} <= set(app.news())

    idle = f"{app.feed}?after={app.cursor}"
    assert [phone.get(idle).status_code for phone in (pub.member, other_pub.owner)] == [200, 404]
    assert Client().get(f"/api/v1/{idle}").status_code == 401
    Club.objects.update(suspended=True)
    assert pub.member.get(idle).status_code == 404


def test_a_kind_may_be_personal_and_behind_a_switch(pub, app, request):
    own = FeedKind("own", "", Membership, user_path="user", switch="calendar")
    kinds().append(own)
    request.addfinalizer(lambda: (kinds().remove(own), triggers._wanted.cache_clear()))
    triggers._wanted.cache_clear()
    triggers.install()
    assert refusal(pub.member.get(app.feed, {"after": app.cursor}))[0] == 410

    app, mine = Follower(pub.member, pub.id), str(pub.member.user.memberships.get().id)
    pub.user("member")
    for is_on in (True, False):
        Club.objects.update(calendar=is_on)
        assert [one for one in app.news() if one[0] == "own"] == [("own", mine, not is_on)]


def test_pages_end_with_the_last_change(pub, app):
    made = Player.objects.bulk_create(Player(club=pub.club, name=n, key=n) for n in "wxyz")
    first = pub.member.read(app.feed, after=app.cursor, page_size=3)
    last = pub.member.read(app.feed, after=first["cursor"], page_size=1)
    assert (first["more"], last["more"]) == (True, False)
    assert [one["id"] for one in first["results"] + last["results"]] == [str(p.id) for p in made]


def test_old_entries_go_and_only_a_cursor_that_would_miss_one_expires(pub, app, today_is):
    expired = app.cursor
    pub.add_player("Early")
    app.news()
    pub.add_player("Unread")
    numbering.tidy()
    unread, today = app.cursor, timezone.localdate()

    today_is(today + timedelta(28))
    numbering.tidy()
    assert pub.member.read(app.feed, after=expired)["results"]
    app.news()

    today_is(today + timedelta(32))
    late = pub.add_player("Late")
    numbering.tidy()
    for cursor in (expired, unread):
        answer = pub.member.get(app.feed, {"after": cursor})
        assert refusal(answer) == (410, "cursor_expired", "after")
    assert ("player", str(late.id), False) in app.news()

    today_is(date(today.year + 1, today.month, 1))
    numbering.tidy()
    assert (FeedEntry.objects.count(), app.news()) == (1, [])


def test_a_cursor_from_elsewhere_is_refused(pub, other_pub, app):
    foreign = Follower(other_pub.member, other_pub.id).cursor
    from_before_a_restore = f"{int(app.cursor, 16) + 1:x}"
    for cursor in (foreign, from_before_a_restore, "0"):
        assert refusal(pub.member.get(app.feed, {"after": cursor}))[:2] == (410, "cursor_expired")
    for cursor in ("", "soon", "f" * 16, "-1"):
        assert refusal(pub.member.get(app.feed, {"after": cursor})) == (400, "invalid", "after")


def test_without_changes_the_cursor_stays(pub, app):
    answer = pub.member.read(app.feed, after=app.cursor)
    assert answer == {"cursor": app.cursor, "more": False, "results": []}


def test_an_erased_club_leaves_no_entry(pub, app):
    pub.game("AB", "A result")
    delete_club(None, pub.club, pub.club.name)
    assert not FeedEntry.objects.exists()
