"""The lines before the first turn: players, starter and rules."""

import json
import re
from collections.abc import Callable

from ..errors import Malformed, excerpt, gettext_noop
from ..house_rules import PRESETS, RULES, HouseRules, resolve
from ..referee import start
from ..state import State
from .words import SMART_QUOTES, FindPlayer, at_line, read_player, statements, written_name

_HEADINGS = {
    "players": "players",
    "spieler": "players",
    "starter": "starter",
    "beginnt": "starter",
    "rules": "rules",
    "regeln": "rules",
}
_HEADING = re.compile(r"\s*+(\w++)\s*+:(.*)")
_SETTING = re.compile(r"[\s,;]*+(?:(?:#.*)?$|(?P<key>\w++)\s*+(?P<has_value>=\s*+)?)")
_STRAIGHT_QUOTES = str.maketrans(dict.fromkeys(SMART_QUOTES, '"') | {"\xa0": " "})


def split_heading(line: str) -> tuple[str, str] | None:
    found = _HEADING.match(line)
    heading = found and _HEADINGS.get(found[1].casefold())
    return (heading, found[2]) if found and heading else None


def read_header(
    header: dict[str, tuple[int, str]], find_player: FindPlayer, rules: HouseRules
) -> State:
    """`header` has the line number and the text of each heading."""
    if "rules" in header:
        number, text = header["rules"]
        with at_line(number):
            rules = _read_rules(text, rules)
    number, text = header.get("players", (1, ""))
    with at_line(number):
        players = [read_player(words, find_player) for words in statements(text)]
        if not players:
            message = gettext_noop("Begin with the players in seat order: “players: Anna, Bert”.")
            raise Malformed("unreadable", message)
        state = start(rules, players)
    if "starter" in header:
        number, text = header["starter"]
        with at_line(number):
            name = [word for words in statements(text) for word in words]
            state = start(rules, players, read_player(name, find_player))
    return state


def write_header(state: State, name_of: Callable[[str], str], *, german: bool) -> list[str]:
    rules = state.rules
    settings = [
        f"{key}={value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"
        for key, value in rules.overrides(PRESETS[rules.preset]).items()
    ]
    headings = ("Spieler", "Beginnt", "Regeln") if german else ("players", "starter", "rules")
    texts = [
        ", ".join(written_name(name_of(player)) for player in state.players),
        written_name(name_of(state.leader)),
        ", ".join([rules.preset, *settings]),
    ]
    return [f"{heading}: {text}" for heading, text in zip(headings, texts, strict=True)]


def _read_rules(text: str, base: HouseRules) -> HouseRules:
    settings = _read_settings(text)
    try:
        return resolve(settings, base)
    except Malformed as reason:
        message = gettext_noop("House rule “%(key)s”: %(reason)s")
        raise Malformed(
            reason.code, message, attr=reason.attr, key=reason.attr, reason=reason
        ) from reason


def _read_settings(text: str) -> dict[str, object]:
    """Reads `jule, mats=15, keep=ones`. A value is a bare word or JSON."""
    settings: dict[str, object] = {}
    position = 0
    while (found := _SETTING.match(text, position)) and found["key"]:
        key, position = found["key"].lower(), found.end()
        if found["has_value"]:
            value, position = _read_value(text, position)
        else:
            key, value = "preset", key
        if key in settings:
            raise _unreadable(text[found.start("key") :])
        settings[key] = value
        if len(settings) > len(RULES):
            return settings  # one of them is unknown, which `resolve` will say
    if not found:
        raise _unreadable(text[position:])
    return settings


def _read_value(text: str, position: int) -> tuple[object, int]:
    for spelling in (text, text.translate(_STRAIGHT_QUOTES)):
        try:
            return json.JSONDecoder().raw_decode(spelling, position)
        except (ValueError, RecursionError):
            continue
    if word := re.match(r"\w+", text[position:]):
        return word[0].lower(), position + word.end()
    raise _unreadable(text)


def _unreadable(text: str) -> Malformed:
    return Malformed(
        "unreadable",
        gettext_noop("“%(text)s” cannot be read. Write rules like “jule, mats=15, keep=ones”."),
        text=excerpt(text.strip()),
    )
