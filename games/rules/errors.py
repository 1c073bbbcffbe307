"""The referee's refusals. They carry a template, so that callers can translate and name players."""

from collections.abc import Callable

PLAYER_PARAMS = frozenset({"player"})


def gettext_noop(message: str) -> str:
    """Marks a message for the catalogue."""
    return message


class RuleError(Exception):
    def __init__(
        self, code: str, template: str, /, *, attr: str | None = None, **params: object
    ) -> None:
        super().__init__(code, template)
        self.code = code
        self.template = template
        self.params = params
        self.attr = attr
        self.line: int | None = None

    def describe(
        self, translate: Callable[[str], str] = str, name_of: Callable[[str], str] = str
    ) -> str:
        """Return the message for a person, without its line."""
        params = dict(self.params)
        for key, value in self.params.items():
            if isinstance(value, RuleError):
                params[key] = value.describe(translate, name_of)
            elif key in PLAYER_PARAMS:
                params[key] = name_of(str(value))
        return translate(self.template) % params

    def __str__(self) -> str:
        return self.describe()


class Malformed(RuleError):
    """Makes no sense at any table."""


class Illegal(RuleError):
    """Well formed, but against the rules at this point of the game."""


class NotLast(RuleError):
    """An undo names an entry that is not the last one in force."""


def excerpt(text: object) -> str:
    """Someone's input, short and printable enough to be quoted in a message."""
    whole = str(text)
    shown = "".join(sign if sign.isprintable() else "\ufffd" for sign in whole[:60])
    return shown if len(whole) <= 60 else shown + "…"
