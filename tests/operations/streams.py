"""A site whose one route is a stream that a test steers by files in the data folder."""

import threading

from django.conf import settings
from django.http import StreamingHttpResponse
from django.urls import path

from clubs.base.snapshot import snapshot
from clubs.models import User
from tests.servers import wait_for

MEGABYTE = b"x" * 1024 * 1024


def pieces(kind, thread_of_the_view):
    try:
        with snapshot():
            yield f"{User.objects.count()} user\n"
            wait_for((settings.DATA_DIR / f"{kind}-may-go-on").exists)
            if kind == "failing":
                raise ValueError("in mid-stream")
            while kind == "endless":
                yield "x"
            yield from [MEGABYTE] * 30
    finally:
        if threading.get_ident() == thread_of_the_view:
            (settings.DATA_DIR / f"{kind}-closed").touch()


def stream(request, kind):
    return StreamingHttpResponse(pieces(kind, threading.get_ident()))


urlpatterns = [path("stream/<kind>/", stream)]
