"""Reading and filling in pages without a browser."""

import html
import re

from django.urls import reverse

from tests.pub import committed


def url(pub, name, *args):
    return reverse(f"web:{name}", args=[pub.id, *args])


def text_of(response, status=200):
    """What the page says, with single spaces."""
    assert response.status_code == status, response.content.decode()
    main = response.content.decode().partition('<main id="main">')[2].partition("</main>")[0]
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", main)).split())


def send(client, path, status=200, **fields):
    """Posts a form and reads the page that follows."""
    with committed():
        response = client.post(path, fields)
    return text_of(client.get(response.url) if response.status_code == 302 else response, status)
