from datetime import date

from django.urls import reverse

from leagues.planning.excuses import excused_on
from tests.pub import refusal

FRIDAY = date(2027, 3, 12)


def test_a_no_in_time_is_the_excuse_of_the_closing(diary, pub, today_is, client):
    pub.add_player("E")
    fees = {"absence": "flat", "absence_fee": 500, "excused_fee": 100, "prices": []}
    pub.owner.create("tariffs/", club=pub.id, starts_on="2027-01-01", **fees)
    diary.rule()
    diary.answer("03-12", "C", False), diary.answer("03-12", "E", False)
    today_is(FRIDAY)
    for name, coming in [("C", False), ("D", False), ("E", True), ("E", False)]:
        assert diary.answer("03-12", name, coming).status_code == 200
    evening = str(pub.game("AB", "A result", day=FRIDAY).evening_id)

    def owed(**marks):
        pub.treasurer.create("closings/", club=pub.id, evening=evening, **marks)
        rows = pub.member.read(f"clubs/{pub.id}/balances/")["results"]
        amounts = {row["debtor"]: row["amount"] for row in rows}
        return [amounts.get(pub.ids[name], 0) for name in "CDE"]

    client.force_login(pub.treasurer.user)
    page = reverse("web:closing", args=[pub.id, evening])
    fields = client.get(page).context["form"].fields
    assert [fields[pub.ids[name]].initial for name in "CD"] == ["excused", "expected"]
    assert owed() == [100, 500, 100]
    assert owed(excused=[pub.ids["D"]]) == [100, 100, 100]
    assert owed(unexcused=[pub.ids["C"]]) == [500, 500, 100]
    assert owed(present=[pub.ids["C"]]) == [0, 500, 100]
    client.post(page, {pub.ids[name]: "expected" for name in "CDE"})
    assert pub.member.read("closings/")["results"][0]["excused"] == []


def test_a_later_deadline_gives_excuses_and_an_earlier_takes_none(diary, pub, today_is):
    diary.rule()
    today_is(FRIDAY)

    def excused(response, day):
        assert response.status_code == 200
        return diary.on(day)["answers"][0]["excused"]

    def deadline(hours):
        return pub.treasurer.patch(f"clubs/{pub.id}/excuse-deadline/", {"hours": hours})

    assert not excused(diary.answer("03-12", "A", False), "03-12")
    assert excused(diary.change("03-12", time="21:00"), "03-12")
    assert excused(deadline(336), "03-12")
    assert not excused(diary.answer("03-19", "A", False), "03-19")
    assert excused(deadline(2), "03-19")
    assert refusal(deadline(337)) == (400, "max_value", "hours")
    diary.change("03-19", called_off=True)
    assert refusal(diary.answer("03-19", "A", True))[:2] == (409, "takes_no_answers")


def test_a_new_date_asks_again_and_excuses_those_who_do_not_answer(diary, pub, client):
    diary.rule()
    diary.answer("03-12", "A", False), diary.answer("03-12", "B", True)
    diary.answer("03-12", "C", True)
    moved = diary.change("03-12", date="2027-03-27").json()
    assert (moved["answers"], len(moved["outdated_answers"])) == ([], 3)
    assert pub.member.read(f"planned-evenings/{moved['id']}/seats/")["results"] == []
    client.force_login(pub.member.user)
    assert "You had answered for March 12, 2027" in client.get(f"/clubs/{pub.id}/").text

    diary.answer("03-27", "C", True)
    assert excused_on(pub.club, date(2027, 3, 27)) == {pub.players[name].pk for name in "AB"}
    back = diary.change("03-27", date="2027-03-12").json()
    assert [(each["coming"], each["excused"]) for each in back["answers"]] == [
        (False, True),
        (True, False),
    ]
    assert [each["player"] for each in back["outdated_answers"]] == [pub.ids["C"]]


def test_a_date_at_short_notice_leaves_a_day_to_say_no(diary, pub, today_is):
    diary.rule()
    diary.change("03-12", date="2027-03-02", time="10:00")
    assert diary.answer("03-02", "A", False).json()["answers"][0]["excused"]
    assert diary.on("03-02")["deadline"] == diary.on("03-02")["starts_at"]
    single = pub.owner.create("planned-evenings/", club=pub.id, date="2027-03-01", time="20:00")
    assert single["deadline"] == single["starts_at"]

    diary.change("03-19", called_off=True)
    today_is(date(2027, 3, 19))
    diary.change("03-19", called_off=False)
    assert diary.answer("03-19", "A", False).json()["answers"][0]["excused"]


def test_only_a_yes_in_time_gives_an_excuse_up(diary, pub, today_is):
    diary.rule()
    for name, coming in [("A", False), ("B", False), ("C", False), ("C", True)]:
        diary.answer("03-12", name, coming)
    today_is(FRIDAY)
    for name, coming in [("A", True), ("A", False), ("B", True), ("C", False)]:
        diary.answer("03-12", name, coming)
    assert excused_on(pub.club, FRIDAY) == {pub.players["A"].pk}


def test_the_evening_gets_venue_host_and_seats_from_the_plan(diary, pub, today_is):
    known = pub.add_player("Uli", guest=True)
    diary.rule("D", venue="Anker")
    route = f"planned-evenings/{diary.on('03-12')['id']}/"
    diary.answer("03-12", "C", True, guest_name=" uli"), diary.answer("03-12", "B", False)
    for body in ({"coming": True, "guest_name": "Neu"}, {"coming": True}):
        assert pub.member.post(f"{route}answer/", body).status_code == 200
    assert refusal(diary.answer("03-12", "B", False, guest_name="X"))[2] == "guest_name"
    assert refusal(diary.answer("03-12", "C", True, guest_name="b"))[1] == "name_taken"
    assert refusal(pub.owner.post(f"{route}answer/", {"coming": True}))[1] == "no_player"
    seats = [tuple(seat.values()) for seat in pub.member.read(f"{route}seats/")["results"]]
    assert seats == [
        (pub.ids["C"], "C"),
        (str(known.pk), "Uli"),
        (pub.ids["A"], "A"),
        (None, "Neu"),
    ]
    assert pub.club.players.count() == 5
    today_is(FRIDAY)
    opened = pub.scorekeeper.create("evenings/", club=pub.id, date="2027-03-12")
    assert (opened["venue"], opened["host"]) == ("Anker", pub.ids["D"])
    pub.owner.post(f"players/{known.pk}/anonymise/")
    assert diary.on("03-12")["answers"][0]["guest_name"] == "…"
    assert [seat["name"] for seat in pub.member.read(f"{route}seats/")["results"]] == [
        "C",
        "A",
        "Neu",
    ]
