from datetime import date

import pytest

from clubs.base.api import views
from leagues.planning.models import CalendarRule, PlannedEvening
from leagues.planning.recurrence import days_of
from tests.pub import refusal

APRIL = {"until": "2027-04-16"}


@pytest.mark.parametrize(
    ("rhythm", "days"),
    [
        ("every_2_weeks", "03-12 03-26 04-09 04-23"),
        ("every_3_weeks", "03-12 04-02 04-23"),
        ("first_of_month", "04-02"),
        ("second_of_month", "03-12 04-09"),
        ("fourth_of_month", "03-26 04-23"),
        ("last_of_month", "03-26 04-30"),
    ],
)
def test_a_rule_begins_with_the_first_day_that_fits(rhythm, days):
    rule = CalendarRule(weekday="friday", rhythm=rhythm, starts_on=date(2027, 3, 6))
    found = days_of(rule, date(2027, 1, 1), date(2027, 4, 30))
    assert " ".join(f"{day:%m-%d}" for day in found) == days


def test_a_rule_plans_a_year_ahead_and_goes_on_in_step(diary, pub, today_is):
    diary.rule("ABC", rhythm="every_2_weeks")
    assert (diary.days()[-1], diary.hosts()) == ("02-25", ("ABC" * 9)[:26])
    today_is(date(2027, 6, 1))
    assert (diary.days()[-1], diary.hosts()) == ("05-19", ("ABC" * 11)[:32])
    assert not pub.club.evenings.exists()
    assert pub.member.read(f"clubs/{pub.id}/balances/")["results"] == []


def test_an_edited_rule_keeps_what_was_set_on_one_evening(diary, pub):
    route = f"calendar-rules/{diary.rule('AB', venue='Anker')}/"
    diary.change("03-12", date="2027-03-13", time="18:00")
    diary.change("03-19", called_off=True)
    diary.change("03-26", host=pub.ids["D"], venue="Garten")
    diary.answer("04-02", "A", True)
    pub.scorekeeper.patch(route, {"time": "20:00", "venue": "Krone"})
    shown = [(e["date"][5:], e["time"][:2], e["venue"], e["called_off"]) for e in diary.evenings()]
    assert shown[:4] == [
        ("03-13", "18", "Krone", False),
        ("03-19", "20", "Krone", True),
        ("03-26", "20", "Garten", False),
        ("04-02", "20", "Krone", False),
    ]
    assert diary.hosts(**APRIL) == "ABDBAB"
    pub.scorekeeper.patch(route, {"weekday": "thursday", "rhythm": "every_2_weeks"})
    assert diary.days(called_off=False, **APRIL) == ["03-13", "03-25", "04-08"]
    assert diary.on("03-25")["venue"] == "Garten"
    assert diary.days(called_off=True) == ["03-19", "04-02"]
    assert pub.scorekeeper.delete(route).status_code == 204
    assert diary.days(called_off=False) == ["03-13"]


def test_another_weekday_moves_each_weeks_evening_and_undoing_it_moves_them_back(diary, pub):
    route = f"calendar-rules/{diary.rule('AB')}/"
    diary.answer("03-12", "A", True), diary.change("03-19", called_off=True)
    diary.change("03-26", date="2027-03-27")
    before = diary.evenings(**APRIL)
    pub.scorekeeper.patch(route, {"weekday": "thursday"})
    assert diary.days(called_off=False, **APRIL) == ["03-11", "03-27", "04-01", "04-08", "04-15"]
    assert len(diary.on("03-11")["outdated_answers"]) == 1
    pub.scorekeeper.patch(route, {"weekday": "friday"})
    assert kept_of(diary.evenings(**APRIL)) == kept_of(before)


def kept_of(evenings):
    names = ["id", "date", "venue", "host", "called_off", "answers"]
    return [[each[name] for name in names] for each in evenings]


@pytest.mark.parametrize("way", ["ended and resumed", "deleted and made", "made and deleted"])
def test_a_rule_that_comes_back_finds_its_evenings_as_they_were(diary, pub, way):
    route = f"calendar-rules/{diary.rule()}/"
    diary.answer("03-12", "A", True), diary.change("03-19", called_off=True, venue="Garten")
    diary.change("03-26", date="2027-03-27"), diary.change("04-02", venue="Krone")
    before = diary.evenings()
    if way == "ended and resumed":
        for ends_on in ("2027-03-07", None):
            pub.scorekeeper.patch(route, {"ends_on": ends_on})
    elif way == "deleted and made":
        pub.scorekeeper.delete(route), diary.rule()
    else:
        diary.rule(), pub.scorekeeper.delete(route)
    after = diary.evenings()
    assert (kept_of(after[:4]), len(after)) == (kept_of(before[:4]), len(before))


def test_an_evening_that_is_brought_back_against_its_rule_stays(diary, pub):
    route = f"calendar-rules/{diary.rule()}/"
    diary.answer("03-19", "A", True)
    diary.change("03-26", called_off=True), diary.change("03-26", called_off=False)
    pub.scorekeeper.patch(route, {"ends_on": "2027-03-12"})
    diary.change("03-19", called_off=False)
    pub.scorekeeper.patch(route, {"venue": "Krone"})
    assert diary.days() == diary.days(called_off=False) == ["03-12", "03-19"]


def test_hosts_who_retire_or_are_merged_leave_no_gap(diary, pub):
    rule = diary.rule("ABC")
    pub.owner.patch(f"players/{pub.ids['B']}/", {"active": False})
    assert diary.hosts(**APRIL) == "ACACAC"
    diary.answer("03-12", "D", True), diary.answer("03-12", "C", False)
    assert (
        pub.owner.post(f"players/{pub.ids['C']}/merge/", {"into": pub.ids["D"]}).status_code == 200
    )
    assert diary.hosts(**APRIL) == "ADADAD"
    assert [(a["player"], a["coming"]) for a in diary.on("03-12")["answers"]] == [
        (pub.ids["D"], False)
    ]
    pub.owner.patch(f"calendar-rules/{rule}/", {"hosts": [pub.ids["D"], pub.ids["A"]]})
    assert diary.hosts(**APRIL) == "DADADA"


def test_a_second_rule_does_not_fill_a_date_that_was_cleared(diary, today_is):
    diary.rule(), diary.rule(rhythm="first_of_month")
    diary.change("04-02", called_off=True), diary.change("05-07", date="2027-05-08")
    today_is(date(2027, 3, 20))
    for day in ("2027-04-02", "2027-05-07"):
        assert diary.evenings(date=day, called_off=False) == []


def test_the_admin_plans_through_the_same_services(diary, pub, client):
    client.force_login(pub.owner.user)
    rule = {"club": pub.id, "weekday": "friday", "rhythm": "weekly", "starts_on": "2027-03-06"}
    rule |= {"time": "20:00", "rotation": [pub.ids["A"], pub.ids["B"]], "next_host": pub.ids["B"]}
    client.post("/admin/planning/calendarrule/add/", rule)
    assert diary.hosts(**APRIL) == "BABABA"
    page = f"/admin/planning/plannedevening/{diary.on('03-12')['id']}/change/"
    assert (
        "planned for this date" in client.post(page, {"date": "2027-03-19", "time": "20:00"}).text
    )
    client.post(page, {"date": "2027-03-13", "time": "20:00"})
    client.post("/admin/planning/deadline/add/", {"club": pub.id, "hours": 2})
    assert diary.on("03-13")["deadline"] == "2027-03-13T18:00:00+01:00"


def test_what_cannot_be_planned_is_refused(diary, pub, today_is):
    diary.rule(), diary.rule(rhythm="first_of_month")
    assert len(diary.days(**APRIL)) == 6
    assert refusal(diary.change("03-12", date="2027-03-19")) == (409, "date_taken", "date")
    for day in ("2027-02-28", "2029-03-01"):
        assert refusal(diary.change("03-12", date=day)) == (400, "out_of_range", "date")
    today_is(date(2027, 3, 12))
    pub.game("AB", day=date(2027, 3, 12))
    assert refusal(diary.change("03-12", called_off=True))[:2] == (409, "played")
    for _ in range(8):
        diary.rule(ends_on="2027-03-07")
    with pytest.raises(AssertionError, match="at most 10 rules"):
        diary.rule()


def test_a_rule_that_is_deleted_while_an_edit_waits_for_the_lock_is_not_found(
    diary, pub, monkeypatch
):
    route = f"calendar-rules/{diary.rule()}/"
    monkeypatch.setattr(views, "lock_club", lambda club: CalendarRule.objects.all().delete())
    assert refusal(pub.scorekeeper.patch(route, {"venue": "Krone"}))[:2] == (404, "not_found")


def test_a_club_without_the_calendar_sees_none_of_it(diary, pub, client):
    diary.rule()
    evening = PlannedEvening.objects.first()
    link = pub.member.create(f"clubs/{pub.id}/calendar-link/")["url"]
    client.force_login(pub.owner.user)
    pages = [f"/clubs/{pub.id}/", f"/clubs/{pub.id}/evenings/", "/admin/"]
    assert all("alendar" in client.get(page).text for page in pages)
    pub.owner.patch(f"clubs/{pub.id}/", {"calendar": False})
    assert not any("alendar" in client.get(page).text for page in pages)
    assert diary.evenings() == []
    assert refusal(pub.owner.get(f"planned-evenings/{evening.pk}/"))[:2] == (404, "switched_off")
    for address in (link, f"/clubs/{pub.id}/calendar/"):
        assert client.get(address).status_code == 404
