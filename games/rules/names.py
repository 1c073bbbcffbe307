"""What the regions call their hands. These are names, so they are not translated."""

import re
import unicodedata

from .dice import SCHOCK_AUS, Dice, high_to_low
from .errors import Malformed, excerpt, gettext_noop
from .hands import usual_kind
from .house_rules import HouseRules

NAMES = {
    "standard": {
        "schock_aus": "Schock aus",
        "schock": "Schock",
        "general": "General",
        "straight": "Straße",
        "plain": "Hausnummer",
    },
    "rhineland": {
        "schock_aus": "Schock Out",
        "schock": "Schock",
        "general": "Bombe",
        "straight": "Straße",
        "plain": "Hausnummer",
    },
    "hesse": {
        "schock_aus": "Aus",
        "schock": "Max",
        "general": "Drei Dicke",
        "straight": "Straße",
        "plain": "Einfacher Wurf",
    },
}


def hand_name(dice: Dice, kind: str, rules: HouseRules, names: str) -> str:
    if kind == "special" and (special := rules.special_hand(high_to_low(dice))):
        return special.name
    name = NAMES[names][kind]
    return f"{name} {max(dice)}" if kind == "schock" else name


def renamed(label: object, names: str) -> str:
    """Our own labels say “Schock aus” in every language; this puts the club's word in."""
    return str(label).replace(NAMES["standard"]["schock_aus"], NAMES[names]["schock_aus"])


def _folded(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().replace("-", " ").split())


_KIND_BY_NAME = {
    _folded(name): kind for names in NAMES.values() for kind, name in names.items()
} | {"jenny": "general", "zahl": "plain"}


def read_hand(text: str, rules: HouseRules) -> Dice:
    """Read the dice of `653`, `Schock 5`, `Straße 432` or `Jule`, in any region's words."""
    typed = _folded(text)
    if re.fullmatch("[1-6]{3}", typed):
        return high_to_low(map(int, typed))
    specials = [hand.dice for hand in rules.special_hands if _folded(hand.name) == typed]
    if len(specials) == 1:
        return specials[0]
    name = typed.rstrip("123456")
    kind = _KIND_BY_NAME.get(name)
    faces = high_to_low(map(int, typed[len(name) :]))
    # In Hesse a bare "Schock" is 111.
    if not faces and (kind == "schock_aus" or name == "schock"):
        return SCHOCK_AUS
    if specials or (kind and not faces):
        raise Malformed(
            "ambiguous_hand",
            gettext_noop("“%(text)s” can be several hands. Give its three dice."),
            text=excerpt(text),
        )
    if len(faces) == 1 and kind in ("schock", "general"):
        faces = (*faces, 1, 1) if kind == "schock" else faces * 3
    if len(faces) != 3 or usual_kind(faces) != kind:
        raise Malformed(
            "unknown_hand",
            gettext_noop("“%(text)s” is not a hand. Give three dice such as 653, or “Schock 4”."),
            text=excerpt(text),
        )
    return faces
