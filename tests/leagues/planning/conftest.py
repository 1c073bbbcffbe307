from datetime import date

import pytest


class Diary:
    """The pub's calendar, through the API."""

    def __init__(self, pub):
        self.pub = pub

    def rule(self, hosts="", **fields):
        usual = {
            "weekday": "friday",
            "rhythm": "weekly",
            "starts_on": "2027-03-06",
            "time": "19:30",
        }
        fields = {**usual, "hosts": [self.pub.ids[name] for name in hosts], **fields}
        return self.pub.scorekeeper.create("calendar-rules/", club=self.pub.id, **fields)["id"]

    def evenings(self, **query):
        return self.pub.member.read("planned-evenings/", page_size=200, **query)["results"]

    def days(self, **query):
        return [each["date"][5:] for each in self.evenings(**query)]

    def hosts(self, **query):
        names = {id: name for name, id in self.pub.ids.items()}
        return "".join(names.get(each["host"], "-") for each in self.evenings(**query))

    def on(self, day):
        (evening,) = self.evenings(date=f"2027-{day}")
        return evening

    def change(self, day, **fields):
        return self.pub.scorekeeper.patch(f"planned-evenings/{self.on(day)['id']}/", fields)

    def answer(self, day, name, coming, **more):
        body = {"player": self.pub.ids[name], "coming": coming, **more}
        return self.pub.scorekeeper.post(f"planned-evenings/{self.on(day)['id']}/answer/", body)


@pytest.fixture
def diary(pub, today_is):
    """Today is Monday, 1 March 2027. Summer time begins on the 28th."""
    today_is(date(2027, 3, 1))
    assert pub.owner.patch(f"clubs/{pub.id}/", {"calendar": True}).status_code == 200
    pub.club.refresh_from_db()
    return Diary(pub)
