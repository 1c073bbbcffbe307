"""Follows a page as ui/following.js does."""

import re

# As in following.js.
PIECE = re.compile(r"[^\n}]*[\n}]|[^\n}]+")


def with_changes(text, changes):
    pieces = PIECE.findall(text)
    return "".join(
        each if isinstance(each, str) else "".join(pieces[slice(*each)]) for each in changes
    )


class Follower:
    def __init__(self, client, address):
        self.client, self.address, self.text, self.etag = client, address, "", ""
        assert self.has_news()

    def has_news(self):
        headers = {"Accept": "application/json", "If-None-Match": self.etag}
        self.answer = self.client.get(self.address, headers=headers)
        if self.answer.status_code == 304:
            return False
        self.text = with_changes(self.text, self.answer.json()["changes"])
        self.etag, self.own = self.answer["ETag"], self.answer.json()["own"]
        return True
