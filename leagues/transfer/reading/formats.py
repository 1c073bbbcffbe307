"""A game's format, as an export names it in any language."""

from functools import cache

from django.conf import settings
from django.utils import translation

from games.rule_words import in_words
from games.rules.house_rules import CHOICES


def format_in(cell: str) -> str:
    """The house rule's value, or nothing."""
    return _formats().get(cell.casefold(), "")


@cache
def _formats() -> dict[str, str]:
    formats = {key: key for key in CHOICES["format"]}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            formats |= {in_words("format", key).casefold(): key for key in CHOICES["format"]}
    return formats
