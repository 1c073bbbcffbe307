"""Reads from an answer whether the caller got through, and what its form would send."""

from collections import defaultdict
from html.parser import HTMLParser
from urllib.parse import urlsplit

from django.contrib import messages
from django.forms import BaseForm


def let_in(answer, request):
    assert answer.status_code < 500, request
    if answer.status_code != 302 or request.endswith(("logout/", "sign-out/", "login/")):
        return answer.status_code < 400
    # The admin sends whoever asks for a row that is not there back to its front page.
    return urlsplit(answer.url).path not in ("/sign-in/", "/admin/login/", "/admin/")


def error_messages(answer):
    said = messages.get_messages(answer.wsgi_request)
    return [str(message) for message in said if message.level >= messages.ERROR]


def form_errors(answer):
    if not answer.context or answer.wsgi_request.method != "POST":
        return []
    contexts = answer.context if isinstance(answer.context, list) else [answer.context]
    shown = {id(each): each for context in contexts for each in context.flatten().values()}
    forms = [each for each in shown.values() if isinstance(each, BaseForm)]
    # The admin collects the errors of its inline forms in a list of its own.
    return [form.errors for form in forms if form.errors] + list(contexts[0].get("errors") or [])


class UntouchedForm(HTMLParser):
    """`fields` is what a browser sends from a page on which nothing was changed."""

    def __init__(self, page):
        super().__init__()
        self.fields, self.select, self.textarea = defaultdict(list), {}, None
        self.feed(page.content.decode())

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, kind = attrs.get("name"), attrs.get("type")
        if tag == "select":
            self.select = attrs
        elif tag == "option" and "name" in self.select:
            chosen = self.fields[self.select["name"]]
            if "multiple" in self.select:
                chosen += [attrs["value"]] if "selected" in attrs else []
            elif "selected" in attrs or not chosen:
                chosen[:] = [attrs["value"]]
        elif tag == "textarea":
            self.textarea = name
        elif tag == "input" and name and kind in ("checkbox", "radio"):
            self.fields[name] += [attrs.get("value", "on")] if "checked" in attrs else []
        elif tag == "input" and name and kind not in ("submit", "file"):
            self.fields[name].append(attrs.get("value") or "")

    def handle_data(self, data):
        if self.textarea:
            self.fields[self.textarea].append(data.removeprefix("\n"))

    def handle_endtag(self, tag):
        self.textarea = None
