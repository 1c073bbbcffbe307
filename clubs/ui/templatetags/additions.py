"""Lets a feature add to another's page, which need not know of it."""

from contextlib import suppress
from functools import cache

from django import template
from django.conf import settings
from django.template import Context, Engine, Template, TemplateDoesNotExist
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def additions(context: Context, place: str) -> SafeString:
    """Includes each feature's `FEATURE/on_PLACE.html`."""
    with context.push():
        return SafeString("".join(each.render(context) for each in _templates(place)))


@cache
def _templates(place: str) -> list[Template]:
    found = []
    for feature in reversed(settings.FEATURES):
        folder = feature.rpartition(".")[2]
        with suppress(TemplateDoesNotExist):
            found.append(Engine.get_default().get_template(f"{folder}/on_{place}.html"))
    return found
