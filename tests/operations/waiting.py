"""A request that has been sent, and whose answer is read later."""

import http.client
import select
from contextlib import closing

from tests.operations.phones import Answer

# A request that nothing wakes outlasts this, so a lost wake-up fails the test.
PATIENCE = 40


class Waiter:
    def __init__(self, phone, path, seen=None, seconds=60, connection=None):
        """`seen` is the last answer. Without a `connection` it asks the phone's site."""
        headers = {**phone.headers, "Prefer": f"wait={seconds}"}
        if seen:
            headers["If-None-Match"] = seen.headers["ETag"]
        self.connection = connection or http.client.HTTPConnection("127.0.0.1", phone.site.port)
        self.connection.timeout = PATIENCE
        self.connection.request("GET", f"/api/v1/{path}", headers=headers)

    def is_answered(self):
        return bool(select.select([self.connection.sock], [], [], 0)[0])

    def answer(self):
        with closing(self.connection):
            response = self.connection.getresponse()
            return Answer(response.status, response.headers, response.read())


def waiting(phone, path):
    """Return a waiter that has seen the present answer, once the server has looked at it."""
    waiter = Waiter(phone, path, phone.get(path))
    # This one is behind it in the queue, and has no ETag to wait with.
    Waiter(phone, "clubs/").answer()
    assert not waiter.is_answered()
    return waiter
