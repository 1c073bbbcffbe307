"""A real mail server on loopback."""

import re
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from clubs.auth import mail
from tests.servers import free_port


class Mailbox:
    def __init__(self, **options):
        self.port, self.received = free_port(), []
        self.server = Controller(self, "127.0.0.1", self.port, server_hostname="mail", **options)

    def __enter__(self):
        self.server.start()
        return self

    def __exit__(self, *error):
        self.server.stop()

    async def handle_DATA(self, server, session, envelope):
        self.received.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def take(self):
        """All that this process has sent since the last time."""
        mail.sender.submit(int).result()
        taken, self.received = self.received, []
        return taken

    def link(self):
        """The path in the one mail that came."""
        (message,) = self.take()
        return re.search(r"https://schocken\.example\.org(/\S+)", message.get_content())[1]
