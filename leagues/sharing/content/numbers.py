"""Small numbers as words, as they are written in a story."""

from django.utils.translation import gettext as _


def spelled(count: int) -> str:
    words = _("two three four five six seven eight nine ten eleven twelve").split()
    return words[count - 2] if 2 <= count < len(words) + 2 else str(count)


def times(count: int) -> str:
    if count in (1, 2):
        return _("once") if count == 1 else _("twice")
    number = spelled(count)
    # German joins a word to its “mal”, and digits with a hyphen.
    said = _("%(digits)s times") if number.isdigit() else _("%(word)s times")
    return said % {"digits": number, "word": number}
