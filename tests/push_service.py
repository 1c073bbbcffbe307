"""A push service on loopback, with browsers behind it that decrypt what it is sent."""

import json
import os
import threading
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def _text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


class PushService(ThreadingHTTPServer):
    """`answers` are given first, as (status, headers). It hangs while `answering` is not set."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.browsers, self.answers, self.requests, self.shown = {}, [], [], []
        self.answering = threading.Event()
        self.answering.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.answering.set()
        self.shutdown()
        self.server_close()

    def subscription(self):
        """A new browser's."""
        key, secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        path = f"/push/{_text(os.urandom(9))}"
        self.browsers[path] = key, secret
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _text(point), "auth": _text(secret)}
        return {"endpoint": self.origin + path, "expirationTime": None, "keys": keys}

    def take(self):
        taken, self.shown = self.shown, []
        return taken


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        service.requests.append(self.headers)
        service.answering.wait()
        status, headers = service.answers.pop(0) if service.answers else (201, {})
        if status == 201:
            key, secret = service.browsers[self.path]
            plain = http_ece.decrypt(body, private_key=key, auth_secret=secret)
            service.shown.append(json.loads(plain))
        self.send_response(status)
        for name, value in {**headers, "Content-Length": "0"}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *arguments):
        pass
