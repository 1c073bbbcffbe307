from datetime import date

import pytest

from tests.leagues.money.till import Till, result
from tests.pub import DAY


class Season:
    """The pub's season of 2026, in which A, B, C and D play every game."""

    def __init__(self, pub):
        self.pub, self.till = pub, Till(pub)
        terms = {"name": "2026", "starts_on": "2026-01-01", "ends_on": "2026-12-31"}
        self.id = pub.owner.create("seasons/", club=pub.id, **terms)["id"]

    def evening(self, losers, day=DAY, players="ABCD"):
        for loser in losers:
            self.till.play(players, result(loser), day=day)
        return self.pub.evening(day).pk

    def three_evenings(self):
        """A leads at first. C takes over in February, and A ends last."""
        for month, losers in enumerate(["BCD", "AABD", "AAD"], start=1):
            self.evening(losers, date(2026, month, 9))

    def switch(self, **switches):
        assert self.pub.owner.patch(f"clubs/{self.pub.id}/", switches).status_code == 200

    def text(self, route, **query):
        return self.pub.member.read(f"{route}/text/", **query)["text"].replace("\xa0", " ")


@pytest.fixture
def season(pub):
    return Season(pub)
