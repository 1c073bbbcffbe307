import logging
from datetime import date
from zoneinfo import ZoneInfo

from icalendar import Calendar

from clubs.auth.memberships import bring_clubs, revoke_membership
from clubs.models import User
from leagues.planning.models import CalendarLink
from schocken_site.serving.logs import WithoutSecrets


def events(client, url):
    response = client.get(url)
    assert response["Content-Type"].startswith("text/calendar")
    return {str(each["uid"]): each for each in Calendar.from_ical(response.content).events}


def test_the_hour_holds_across_summer_time_and_a_moved_date_moves(diary, pub, client):
    diary.rule("B", venue="Anker; hinten,\nBEGIN:VEVENT")
    url = pub.member.create(f"clubs/{pub.id}/calendar-link/")["url"]
    before = events(client, url)
    assert len(before) == 51
    local = {
        f"{each.start.astimezone(ZoneInfo('Europe/Berlin')):%a %H:%M}" for each in before.values()
    }
    assert local == {"Fri 19:30"}
    assert {each.start.hour for each in before.values()} == {17, 18}
    assert {each["location"] for each in before.values()} == {"Anker; hinten, BEGIN:VEVENT"}

    diary.change("03-26", date="2027-03-29"), diary.change("04-02", called_off=True)
    after = events(client, url)
    assert after.keys() == before.keys()
    moved, off = (after[uid] for uid in after if after[uid]["sequence"] > before[uid]["sequence"])
    assert (moved.start.date(), moved.start.hour) == (date(2027, 3, 29), 17)
    assert (moved["status"], off["status"]) == ("CONFIRMED", "CANCELLED")


def test_whatever_changes_an_event_makes_it_newer(diary, pub, client, time_machine):
    diary.rule("B", ends_on="2027-03-12")
    url = pub.member.create(f"clubs/{pub.id}/calendar-link/")["url"]
    for change in [
        lambda: diary.answer("03-12", "A", True),
        lambda: diary.answer("03-12", "A", False),
        lambda: pub.owner.patch(f"players/{pub.ids['B']}/", {"name": "Bert"}),
        lambda: pub.owner.patch(f"clubs/{pub.id}/", {"name": "Anker"}),
        lambda: pub.owner.patch(f"clubs/{pub.id}/", {"timezone": "Europe/London"}),
    ]:
        (before,) = events(client, url).values()
        time_machine.shift(60)
        assert change().status_code == 200
        (after,) = events(client, url).values()
        assert after["sequence"] > before["sequence"]
        assert after["last-modified"].dt > before["last-modified"].dt


def test_an_empty_calendar_is_valid_and_one_evening_is_a_file(diary, pub, client):
    url = pub.member.create(f"clubs/{pub.id}/calendar-link/")["url"]
    empty = Calendar.from_ical(client.get(url).content)
    assert [each.name for each in empty.walk()] == ["VCALENDAR", "VTIMEZONE", "STANDARD"]
    diary.rule(), diary.answer("03-12", "A", True)
    client.force_login(pub.member.user)
    single = events(client, f"/clubs/{pub.id}/calendar/{diary.on('03-12')['id']}/evening.ics")
    ((uid, event),) = single.items()
    assert "You are coming." in event["description"]
    assert event["dtstart"] == events(client, url)[uid]["dtstart"]


def test_a_link_is_secret_and_ends_with_the_access(diary, pub, client):
    route = f"clubs/{pub.id}/calendar-link/"
    old, url = (pub.member.create(route)["url"] for _ in range(2))
    code = url.split("/")[-1].removesuffix(".ics")
    assert code not in str([CalendarLink.objects.values().get(), pub.member.read(route)])
    assert code not in WithoutSecrets().format(logging.makeLogRecord({"msg": f"Not Found: {url}"}))
    assert [client.get(each).status_code for each in (old, url)] == [404, 200]
    pub.member.delete(route)
    assert client.get(url).status_code == 404

    url, account = pub.member.create(route)["url"], User.objects.create_user("anna")
    bring_clubs(pub.member.user, account)
    assert client.get(url).status_code == 200
    revoke_membership(None, account.memberships.get())
    assert client.get(url).status_code == 404
    assert not CalendarLink.objects.exists()
