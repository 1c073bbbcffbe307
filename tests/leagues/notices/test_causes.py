from datetime import date

import pytest

from leagues.notices.models import CHOOSABLE, Notice
from leagues.notices.services.restoring import drop_pending_notices
from leagues.settlement.services import rebuild
from tests.leagues.transfer.uploads import imported
from tests.pub import Api


@pytest.fixture
def priced(pub):
    prices = [{"event": "lost_game", "amount": 150, "unit": "cent", "to": "kitty"}]
    pub.owner.create("tariffs/", club=pub.id, starts_on="2026-01-01", prices=prices, due_days=7)
    pub.owner.create("bank-accounts/", club=pub.id, holder="Anker", iban="DE89370400440532013000")


def play(pub, day, losers, *, close=True):
    games = [pub.game("AB", f"{loser} result", day=date(2027, 3, day)) for loser in losers]
    if close:
        pub.treasurer.create("closings/", club=pub.id, evening=str(games[0].evening_id))
    return games


def opens(client, pub, shown):
    client.force_login(pub.member.user)
    return client.get(shown["url"]).status_code == 200


def test_the_coming_evening_is_told_once_and_again_for_each_change(post, pub, client):
    declining = Api(pub.user("member", "B"))
    post.subscribe(declining)
    for phone in (pub.member, declining):
        post.choose(phone, push=["coming_evening"])
    fields = {"date": "2027-03-05", "time": "19:30", "venue": "Anker", "host": pub.ids["C"]}
    route = (
        f"planned-evenings/{pub.owner.create('planned-evenings/', club=pub.id, **fields)['id']}/"
    )
    declining.post(f"{route}answer/", {"coming": False})
    assert post.pushed(3, 19) == []
    (shown,) = post.pushed(3, 19, 40)
    assert shown["body"].splitlines() == [
        "Friday, March 5, 2027, 7:30 p.m.",
        "Anker",
        "Host: C",
        "Are you coming?",
        "Deadline for an excused no: March 4, 2027, 7:30 p.m.",
    ]
    assert opens(client, pub, shown)
    for change, titles in [
        ({"host": pub.ids["D"]}, []),
        ({"venue": "Krone"}, ["The evening has a new time or place"] * 2),
        ({"called_off": True}, ["Called off"]),
        ({"called_off": False}, ["It takes place after all"]),
        ({"called_off": True}, ["Called off"]),
        ({"date": "2027-03-26", "called_off": False}, ["The evening has a new time or place"] * 2),
    ]:
        pub.owner.patch(route, change)
        assert post.titles() == titles
    assert post.titles(25, 12) == ["The coming evening"] * 2
    assert post.titles(26, 12) == []


def test_who_has_answered_hears_of_a_change_at_once_however_far_away_it_is(post, pub, service):
    silent = Api(pub.user("member", "B"))
    post.subscribe(silent)
    for phone in (pub.member, silent):
        post.choose(phone, push=["coming_evening"])
    routes = []
    for day, coming in ("2027-05-07", False), ("2027-05-14", True):
        planned = pub.owner.create("planned-evenings/", club=pub.id, date=day, time="19:30")
        routes.append(f"planned-evenings/{planned['id']}/")
        pub.member.post(f"{routes[-1]}answer/", {"coming": coming})
    assert post.pushed() == []

    pub.owner.patch(routes[0], {"date": "2027-05-08"})
    (moved,) = post.pushed()
    assert moved["body"].splitlines() == [
        "Saturday, May 8, 2027, 7:30 p.m.",
        "You had answered for May 7, 2027. Are you coming on the new date?",
    ]
    assert int(service.requests[-1]["TTL"]) == 28 * 24 * 3600
    pub.owner.patch(routes[1], {"called_off": True})
    assert post.titles() == ["Called off"]
    assert post.titles(2, 12) == []
    pub.owner.patch(routes[1], {"called_off": False})
    assert post.titles() == ["It takes place after all"]


def test_an_absent_member_is_told_what_is_to_come_and_then_what_was_booked(post, pub):
    fees = {"absence": "flat", "absence_fee": 500, "prices": []}
    pub.owner.create("tariffs/", club=pub.id, starts_on="2026-01-01", **fees)
    absent = Api(pub.user("member", "C"))
    post.subscribe(absent)
    for phone in (pub.member, absent):
        post.choose(phone, push=["evening_result"])
    (game,) = play(pub, 1, "B", close=False)
    assert sorted(shown["body"].splitlines()[-1] for shown in post.pushed(2, 10, 10)) == [
        "This evening cost you nothing.",
        "You did not play. What absence costs you is booked when the evening is closed.",
    ]
    post.set_clock(12, 12)
    for marks, bill in [
        ({}, "You owe the kitty 5.00\xa0€."),
        ({"present": [pub.ids["C"]]}, "This evening cost you nothing."),
        ({}, "You owe the kitty 5.00\xa0€."),
    ]:
        pub.treasurer.create("closings/", club=pub.id, evening=str(game.evening_id), **marks)
        (shown,) = post.pushed()
        assert shown["title"] == "Zum Anker: Your bill has changed"
        assert shown["body"].splitlines()[-1] == bill
    assert post.pushed(13, 12) == []


def test_the_bill_sets_drinks_off_as_the_balances_do(post, pub):
    post.choose(push=["evening_result"])
    play(pub, 1, "AAB")
    (balance,) = pub.member.read(f"clubs/{pub.id}/balances/")["results"]
    assert (balance["debtor"], balance["amount"]) == (pub.ids["A"], 1)
    assert post.pushed()[0]["body"].splitlines()[2:] == ["You owe the others 1 drink."]


def test_result_and_record_come_when_the_evening_is_over(post, pub, priced, client):
    play(pub, 1, "AB")
    post.choose(push=CHOOSABLE)
    assert post.pushed() == []
    post.set_clock(2, 20)
    play(pub, 2, "AAB")
    record, result = sorted(post.pushed(), key=lambda shown: shown["title"])
    assert (
        result["body"] == "March 2, 2027: 3 games\nLost: A 2×, B 1×\nYou owe the kitty 3.00\xa0€."
    )
    assert "Most games lost in a row: A (2)" in record["body"].splitlines()
    assert opens(client, pub, result)
    assert opens(client, pub, record)
    pub.treasurer.create("closings/", club=pub.id, evening=str(pub.club.evenings.first().pk))
    rebuild(pub.club.pk)
    assert post.pushed(3, 11) == []

    play(pub, 3, "BA", close=False)
    assert post.titles(4, 9) == []
    assert post.titles(4, 10, 10) == ["The evening's result"]


def test_an_overdue_debt_is_told_once_with_the_bank_code(post, pub, priced, mailbox, client):
    post.choose(push=["overdue_debt"], mail=["overdue_debt"], language="de")
    play(pub, 1, "AAB")
    post.set_clock(3, 20)
    play(pub, 3, "A")
    assert post.pushed(9, 9) == []
    (shown,) = post.pushed(9, 10, 10)
    (mail,) = mailbox.take()
    for text in (shown["body"], mail.get_body().get_content()):
        assert "Kasse: 3,00\xa0€" in text
        assert "DE89 3704 0044 0532 0130 00" in text
    (code,) = mail.iter_attachments()
    assert code.get_content().startswith(b"\x89PNG")
    assert opens(client, pub, shown)
    assert post.pushed(12, 12) == []
    assert "Kasse: 4,50\xa0€" in post.pushed(15, 12)[0]["body"]
    assert post.pushed(20, 12) == []

    play(pub, 20, "A")
    paid = {"debtor": pub.ids["A"], "creditor": None, "unit": "cent", "amount": 600}
    post.service.answers = [(500, {})]
    assert post.pushed(28, 12) == []
    pub.treasurer.create("payments/", club=pub.id, **paid)
    assert post.pushed(28, 13) == []
    assert Notice.objects.get(channel="push", cause="2027-03-20").state == "dropped"


def test_imports_and_restored_backups_are_no_news(post, pub, priced):
    post.choose(push=CHOOSABLE)
    post.set_clock(20, 12)
    rows = ["2027-03-01,A,B", "2027-03-19,A,B", "2027-03-19,A,B"]
    imported(pub, "\n".join(["date,loser,players", *rows]), create_debts=True)
    imported(pub, "Name;Betrag;Datum\nA;12,50 €;2.3.27")
    balances = pub.member.read(f"clubs/{pub.id}/balances/")["results"]
    assert [row["overdue"] for row in balances] == [1400]
    assert post.pushed(20, 14) == []

    play(pub, 20, "B")
    drop_pending_notices()
    assert post.pushed() == post.pushed(20, 15) == []
    post.set_clock(21, 20)
    play(pub, 21, "B")
    assert post.titles() == ["The evening's result"]
