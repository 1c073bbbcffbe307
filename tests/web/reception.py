"""A phone's reception, as a relay in front of the live server.

Chromium's own offline switch lets requests slip through after a service worker has served a page.
"""

import select
import socket
import socketserver
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit

DELAY = 0.5


class Reception(socketserver.ThreadingTCPServer):
    """`state` is "good", "slow", "none" (connections drop), "deaf" (requests arrive, and their
    answers are lost) or "stuck" (nothing is ever answered)."""

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), Call)
        self.upstream = (urlsplit(url).hostname, urlsplit(url).port)
        self.url = f"http://localhost:{self.server_address[1]}"
        self.state = "good"
        threading.Thread(target=self.serve_forever, args=[0.05]).start()

    def __exit__(self, *error):
        self.state = "none"
        self.shutdown()
        self.server_close()


class Call(socketserver.BaseRequestHandler):
    def handle(self):
        phone, was_stuck = self.request, False
        with suppress(OSError), socket.create_connection(self.server.upstream) as site:
            while True:
                ready = select.select([phone, site], [], [], 0.05)[0]
                state = self.server.state
                if state == "none" or (was_stuck and state == "good"):
                    return
                was_stuck = state == "stuck"
                for source in ready:
                    if not (data := source.recv(65536)):
                        return
                    if state == "deaf" and source is site:
                        return
                    if state == "slow" and source is phone:
                        time.sleep(DELAY)
                    if state != "stuck":
                        (site if source is phone else phone).sendall(data)
