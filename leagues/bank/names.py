"""Finds members' names in what a bank has written, however it spelt and cut them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from uuid import UUID

from anyascii import anyascii

from clubs.names import fold_umlauts

# In a purpose these are a month, even where a member is called so.
MONTHS = {"jan", "mai", "april", "juni", "juli", "august", "may", "june"}
# A name this long is seldom part of another word by chance.
LONG_NAME = 9


def _words(text: str) -> list[str]:
    """MT940 drops blanks, as in "fürKäthe", so a capital after a small letter begins a word."""
    return re.findall(r"[A-Z]+[a-z]*|[a-z]+|[0-9]+", anyascii(text))


@lru_cache(maxsize=4096)
def key_of(text: str) -> str:
    """Give the same letters for "Jörg Weiß", "JOERG WEISS" and "Jorg Wei ss"."""
    return fold_umlauts("".join(_words(text)))


class MemberNames:
    def __init__(self, names: Iterable[tuple[UUID, str]]) -> None:
        self.players: dict[str, set[UUID]] = defaultdict(set)
        self.full: set[str] = set()
        for player, name in names:
            *first, last = name.split() or [""]
            for key in {key_of(name), key_of(" ".join([last, *first]))} - {""}:
                self.players[key].add(player)
                self.full |= {key} if first else set()
        self.long = {key for key in self.full if len(key) >= LONG_NAME}
        self.beginnings = {key[:end] for key in self.players for end in range(len(key) + 1)}

    def called(self, name: str) -> set[UUID]:
        return self.players.get(key_of(name), set())

    def in_purpose(self, text: str) -> set[UUID]:
        whole, inside = self._keys_in(text)
        return self._players(whole - MONTHS | inside)

    def in_full(self, text: str) -> set[UUID]:
        """Leave out what may be a stranger's name: a lone "Anna", or "Lenz" within "Lenzen"."""
        return self._players(self._keys_in(text)[0] & self.full)

    def in_name(self, text: str) -> set[UUID]:
        return self._players(set.union(*self._keys_in(text)))

    def _players(self, keys: set[str]) -> set[UUID]:
        return {player for key in keys for player in self.players[key]}

    def _keys_in(self, text: str) -> tuple[set[str], set[str]]:
        """Give the names that are whole words, and the long ones inside the other words.

        The longest name counts at each place: "Anna Berg" does not name an Anna too.
        """
        words, found, rest, start = _words(text), set(), "", 0
        while start < len(words):
            longest, after = "", start + 1
            for end in range(start + 1, len(words) + 1):
                key = fold_umlauts("".join(words[start:end]))
                if key not in self.beginnings:
                    break
                if key in self.players:
                    longest, after = key, end
            found |= {longest} - {""}
            rest += " " if longest in self.full else "".join(words[start:after])
            start = after
        rest = fold_umlauts(rest) if self.long else ""
        return found, {key for key in self.long if key in rest}
