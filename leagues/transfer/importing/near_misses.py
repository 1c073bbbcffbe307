"""Names that look like a slip for another, found without comparing every pair."""

import re
from collections import defaultdict

from clubs.sheets.headings import fold


def _traits(name: str) -> tuple[set[str], set[str]]:
    """What a name is filed under, and what it is looked up by."""
    plain = fold(name)
    # "Spieler 1" and "Spieler 2" differ on purpose, so digits must agree.
    digits, letters = re.sub(r"\D", "", plain), re.sub(r"\d", "", plain)
    forms = {letters} if letters else set()
    if len(letters) >= 3:
        forms |= {letters[:index] + letters[index + 1 :] for index in range(len(letters))}
    slips = {f"{digits}:{form}" for form in forms}
    first, *more = name.split() or [""]
    if more:
        return slips | {f"begins:{fold(first)}"}, slips | {f"is:{fold(first)}"}
    return slips | {f"is:{plain}"}, slips | {f"begins:{plain}"}


class NearMisses:
    """One letter more, less, changed or swapped; another accent; a first name alone."""

    def __init__(self) -> None:
        self._filed: dict[str, list[str]] = defaultdict(list)

    def add(self, name: str) -> None:
        for trait in _traits(name)[0]:
            self._filed[trait].append(name)

    def add_initials(self, name: str) -> None:
        initials = "".join(fold(word)[:1] for word in name.split())
        self._filed[f"initials:{initials}"].append(name)

    def of(self, name: str) -> list[str]:
        traits = _traits(name)[1] | {f"initials:{fold(name)}"}
        found = {other for trait in traits for other in self._filed.get(trait, ())}
        return sorted(found - {name})
