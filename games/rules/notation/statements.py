"""Turns one statement, such as `Cem round 3 from Anna`, into its entries."""

import re
from collections.abc import Callable, Iterator
from itertools import islice, takewhile

from ..dice import SCHOCK_AUS, Dice
from ..entries import BONUS_THROW, SUDDEN_DEATHS, Entry, read_entry
from ..errors import Malformed, excerpt, gettext_noop
from ..fields import MOST_MATS, MOST_PLAYERS
from ..house_rules import HouseRules
from ..names import read_hand
from .words import ALSO_NAMES, GOES_ON, FindPlayer, Word, joined, known_player, read_player

_ROLL = re.compile(r"(?:([0-9]{1,3})\+)?([0-9]{1,3})")
_MOST_WORDS_IN_A_NAME = 8
_VERBS = (
    *("stand", "hand", "round", "half", "result", "ruling", "penalty"),
    *("leave", "join", "pause", "resume", "roll-off", "tally"),
)

Fields = dict[str, object]


class Statement:
    def __init__(self, words: list[Word], rules: HouseRules, find_player: FindPlayer) -> None:
        self.words = words
        self.position = 0
        self.rules = rules
        self.find_player = find_player

    def entries(self) -> list[Entry]:
        # One roll past the limit is enough for the referee to refuse the turn.
        entries = [read_entry(fields) for fields in islice(self._fields(), BONUS_THROW + 1)]
        if self._rest() or not entries:
            raise self._unreadable()
        return entries

    def _fields(self) -> Iterator[Fields]:
        match None if self._name_with_keyword() else self._skip("void", "sudden-death", "roll-off"):
            case "void":
                yield {"type": "void", "note": self._note()}
            case "sudden-death":
                if not (by := self._skip(*SUDDEN_DEATHS)):
                    raise self._unreadable()
                yield {"type": "sudden_death", "by": by}
            case "roll-off":
                yield {"type": "roll_off", "winner": self._winner()}
            case _:
                yield from self._fields_of(self._subject())

    def _fields_of(self, player: str) -> Iterator[Fields]:
        match kind := self._skip(*_VERBS):
            case "stand" | "leave" | "pause" | "resume":
                yield {"type": kind, "player": player}
            case "round":
                yield {"type": kind, "loser": player, **self._outcome()}
            case "ruling":
                yield {"type": kind, "loser": player, **self._outcome(), "note": self._note()}
            case "half":
                yield {
                    "type": kind,
                    "loser": player,
                    "schock_aus": self._throwers(),
                    "out": self._order(),
                }
            case "roll-off":
                yield {"type": "roll_off", "loser": player, "winner": self._winner()}
            case "tally":
                yield {"type": kind, "player": player, "dice": self._dice(), **self._throws()}
            case "result":
                yield {"type": kind, "loser": player}
            case "penalty":
                yield {"type": kind, "player": player, "note": self._note()}
            case "join":
                after = self._player() if self._skip("after") else None
                yield {"type": kind, "player": player, "after": after}
            case None if all(word.text[:1].isdigit() for word in self._rest()[:1]):
                yield from self._rolls(player)
            case _:
                yield {"type": "hand", "player": player, **self._hand()}

    def _subject(self) -> str:
        """The name ends before the first roll or keyword, unless only another cut is a name."""
        name = self._take_name(lambda word: not re.fullmatch("[0-9+]{3,}", word.text))
        if name and not name[0].quoted and not known_player(name, self.find_player):
            for length in range(min(len(self.words) - 1, _MOST_WORDS_IN_A_NAME), 0, -1):
                if player := known_player(self.words[:length], self.find_player):
                    self.position = length
                    return player
        return read_player(name, self.find_player)

    def _player(self) -> str:
        return read_player(self._take_name(lambda word: True), self.find_player)

    def _rolls(self, player: str) -> Iterator[Fields]:
        rolls = self._take(lambda word: not word.keyword)
        stands = self._skip(GOES_ON, "stand") != GOES_ON
        for number, word in enumerate(rolls, 1):
            found = _ROLL.fullmatch(word.text)
            if not found:
                raise self._unreadable()
            yield {
                "type": "roll",
                "player": player,
                "kept": list(map(int, found[1] or "")),
                "dice": list(map(int, found[2])),
                "stand": stands and number == len(rolls),
            }

    def _hand(self) -> Fields:
        dice, built = self._dice(), self._skip("built")
        return {"dice": dice, **self._throws(), "built": bool(built or self._skip("built"))}

    def _dice(self) -> Dice:
        name = self._take(lambda word: not word.keyword or word.keyword in ALSO_NAMES)
        if not name:
            raise self._unreadable()
        return read_hand(joined(name), self.rules)

    def _throws(self) -> Fields:
        return {"throws": self._number()} if self._skip("in") else {}

    def _outcome(self) -> Fields:
        return {"mats": self._skip("all") or self._number(), "winner": self._winner()}

    def _winner(self) -> str | None:
        return self._player() if self._skip("from") else None

    def _throwers(self) -> list[str]:
        hand = joined(self._take(lambda word: not word.keyword))
        if not hand:
            return []
        if not self._skip("from") or read_hand(hand, HouseRules()) != SCHOCK_AUS:
            raise self._unreadable()
        return self._players()

    def _order(self) -> list[list[str]]:
        order = [self._players()] if self._skip("order") else []
        while 0 < len(order) < MOST_PLAYERS and self._skip("then"):
            order.append(self._players())
        return order

    def _players(self) -> list[str]:
        players = [self._player()]
        while len(players) < MOST_MATS and self._skip("and"):
            players.append(self._player())
        return players

    def _note(self) -> str:
        self._skip("note")
        return joined(self._take(lambda word: True))

    def _number(self) -> int:
        word = joined(self._rest()[:1])
        if not re.fullmatch("[0-9]{1,9}", word):
            raise self._unreadable()
        self.position += 1
        return int(word)

    def _rest(self) -> list[Word]:
        return self.words[self.position :]

    def _skip(self, *keywords: str) -> str | None:
        """Passes the next word if it is one of these keywords, and says which."""
        for word in self.words[self.position : self.position + 1]:
            if word.keyword in keywords:
                self.position += 1
                return word.keyword
        return None

    def _take(self, belongs: Callable[[Word], bool]) -> list[Word]:
        taken = list(takewhile(belongs, self._rest()))
        self.position += len(taken)
        return taken

    def _take_name(self, belongs: Callable[[Word], bool]) -> list[Word]:
        first = self._rest()[:1]
        if first and first[0].quoted:
            self.position += 1
            return first
        if name := self._name_with_keyword():
            self.position += len(name)
            return name
        return self._take(lambda word: not word.quoted and not word.keyword and belongs(word))

    def _name_with_keyword(self) -> list[Word]:
        """The next words, if they are a name such as Hans Scharf."""
        ahead = self.words[self.position : self.position + _MOST_WORDS_IN_A_NAME]
        name = list(takewhile(lambda word: not word.quoted, ahead))
        while any(word.keyword in ALSO_NAMES for word in name):
            if known_player(name, self.find_player):
                return name
            name.pop()
        return []

    def _unreadable(self) -> Malformed:
        return Malformed(
            "unreadable",
            gettext_noop(
                "“%(text)s” cannot be read. Write a name and what happened, such as "
                "“Anna 663 1+41”, “Anna round 3 from Bert” or “Anna half”, with commas between."
            ),
            text=excerpt(joined(self.words)),
        )
