"""A line of a statute names an event, and may narrow it with filters."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from clubs.base.refusals import Invalid
from games.rules.dice import SCHOCK_AUS, digits, high_to_low
from games.rules.fields import FEWEST_PLAYERS, MOST_PLAYERS
from games.rules.hands import KINDS, usual_kind
from leagues.events.base import FILTERS, Facts, Moment, Occurrence, PlayedEvening
from leagues.events.vocabulary import EVENTS

MOST_LINES = 100
RANGES = {"throws": (1, 4), "players": (FEWEST_PLAYERS, MOST_PLAYERS), "place": (1, MOST_PLAYERS)}
CHOICES = {"kind": KINDS, "in": ("half", "final")}

# As JSON Schema, for the API's description.
FILTER_SHAPES: dict[str, dict[str, Any]] = {
    "hand": {"type": "string", "pattern": "^[1-6]{3}$"},
    **{key: {"type": "string", "enum": list(values)} for key, values in CHOICES.items()},
    **{key: {"type": "integer", "minimum": a, "maximum": b} for key, (a, b) in RANGES.items()},
    "stock": {"type": "boolean"},
    "fine_type": {"type": "string", "format": "uuid"},
}


class Line(NamedTuple):
    event: str
    filters: Facts = Facts()

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> "Line":
        """Read what `as_json` wrote, without checking it. Other keys are passed over."""
        return cls(stored["event"], Facts(*map(stored.get, FILTERS)))

    def as_json(self) -> dict[str, Any]:
        named = zip(FILTERS, self.filters, strict=True)
        return {"event": self.event} | {key: value for key, value in named if value is not None}

    @property
    def key(self) -> str:
        """Name the line's count, such as "hands hand=221", or the event if it has no filter."""
        return _key(self)

    def occurrences(self, evening: PlayedEvening) -> list[tuple[Moment, Occurrence]]:
        """Find what fits this line, in order of play. The moments let two lines be merged."""
        found = EVENTS[self.event].of_evening(evening)
        return sorted((one for one in found if one[1].facts.fit(self.filters)), key=lambda o: o[0])


@lru_cache(maxsize=4096)
def _key(line: Line) -> str:
    _event, *filters = line.as_json().items()
    return " ".join([line.event, *(f"{key}={value}" for key, value in filters)])


def read_line(data: object, fine_types: Collection[str] | None, also: Collection[str] = ()) -> Line:
    """Refuses what makes no sense, and names the key. `also` are keys that the caller reads.

    Without `fine_types`, any id passes.
    """
    if not isinstance(data, Mapping):
        raise Invalid("invalid", _("A line is an object with an event."))
    event = data.get("event")
    if not isinstance(event, str) or event not in EVENTS:
        detail = _("%(event)s is not counted. Choose from: %(events)s.")
        raise Invalid(
            "invalid", detail % {"event": ascii(event)[:60], "events": ", ".join(EVENTS)}, "event"
        )
    known = ["event", *EVENTS[event].filters, *also]
    for key, value in data.items():
        if key not in FILTERS and key not in known:
            detail = _("Unknown field. Known are: %(fields)s.") % {"fields": ", ".join(known)}
            raise Invalid("unknown_field", detail, str(key)[:60])
        if key not in known and value is not None:
            detail = _("The filter “%(filter)s” means nothing for “%(event)s”. Leave it out.")
            raise Invalid("invalid", detail % {"filter": key, "event": EVENTS[event].label}, key)
    filters = Facts(*(_read_filter(key, data.get(key), fine_types) for key in FILTERS))
    _refuse_the_impossible(filters)
    return Line(event, filters)


@contextmanager
def in_line(where: str, index: int) -> Iterator[None]:
    """A refusal from within says which line of the list `where` it is about."""
    try:
        yield
    except Invalid as refusal:
        detail = _("Line %(number)s: %(reason)s") % {"number": index + 1, "reason": refusal.detail}
        raise Invalid(refusal.code, detail, refusal.attr).within(f"{where}.{index}") from None


def _read_filter(key: str, value: object, fine_types: Collection[str] | None) -> Any:
    if value is None:
        return None
    if key in RANGES:
        least, most = RANGES[key]
        if type(value) is int and least <= value <= most:
            return value
        detail = _("Give a whole number from %(least)s to %(most)s.")
        detail %= {"least": least, "most": most}
    elif key in CHOICES:
        if value in CHOICES[key]:
            return value
        detail = _("Choose from: %(choices)s.") % {"choices": ", ".join(CHOICES[key])}
    elif key == "hand":
        if isinstance(value, str) and re.fullmatch("[1-6]{3}", value):
            return digits(high_to_low(map(int, value)))
        detail = _("Give three faces such as 221.")
    elif key == "stock":
        if isinstance(value, bool):
            return value
        detail = _("Give true or false.")
    else:
        fine_type = str(value).lower()
        if re.fullmatch("[-0-9a-f]+", fine_type) and (
            fine_types is None or fine_type in fine_types
        ):
            return fine_type
        detail = _("The club has no such kind of fine.")
    raise Invalid("invalid", detail, key)


def _refuse_the_impossible(filters: Facts) -> None:
    if filters.hand and filters.kind and filters.kind not in _kinds_of(filters.hand):
        detail = _("%(hand)s is never a hand of this kind. Give the dice or the kind.")
        raise Invalid("invalid", detail % {"hand": filters.hand}, "kind")
    if filters.place and filters.players and filters.place > filters.players:
        detail = _("A game of %(players)s has no place %(place)s.") % filters._asdict()
        raise Invalid("invalid", detail, "place")


def _kinds_of(hand: str) -> set[str]:
    """House rules can make any other hand a special one, and a built one a plain number."""
    dice = tuple(map(int, hand))
    return {"schock_aus"} if dice == SCHOCK_AUS else {usual_kind(dice), "special", "plain"}
