"""Who the names in a file are: players of the club, or new ones."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from uuid import UUID

from django.utils.translation import gettext as _

from clubs.base.ids import new_id
from clubs.base.refusals import Invalid, TooLarge
from clubs.models import Club, Player
from clubs.names import MAX_NAME, name_key, tidy
from clubs.people.services import merged_ids, players_by_key
from clubs.sheets.questions import LabelledChoice, Question
from clubs.sheets.remarks import Place, Unreadable
from clubs.sheets.rows import clean
from leagues.transfer.importing.near_misses import NearMisses
from leagues.transfer.models import Import

MAX_NEW_PLAYERS = 1000
MAX_SUGGESTIONS = 3


@dataclass(frozen=True)
class Suggestion:
    """A new name that may be a slip."""

    name: str
    like: list[str]
    place: Place

    def as_question(self) -> Question:
        message = _("“%(name)s” is new. Who is it?")
        remark = Unreadable("near_miss", message, name=self.name).at(self.place)
        new = LabelledChoice(self.name, _("A new player"))
        return Question(remark, ("names", self.name), [*self.like, new])


def _is_better(spelling: str, than: str) -> bool:
    """A new player is stored as "Anna" if any row says so, whichever came first."""
    return (than.islower() or than.isupper()) and not (spelling.islower() or spelling.isupper())


class Roster:
    def __init__(self, club: Club, names: Mapping[str, str]) -> None:
        """`names` says whom a spelling means: a player, a new name, or itself."""
        self.club = club
        self.survivors = merged_ids(club.id)
        self._key = lru_cache(maxsize=4096)(name_key)
        self._known = players_by_key(club.id)
        self._meant = {name_key(name): tidy(meant) for name, meant in names.items()}
        if not all(0 < len(n) <= MAX_NAME and clean(n) == n for n in self._meant.values()):
            raise Invalid("invalid", _("Give a name of up to 60 characters for each."), "names")
        self._earlier: dict[str, Player] = {}
        self._dormant: set[UUID] = set()
        # What the owner said about the layout of earlier files.
        self.answers: dict[str, str] = {}
        self._remember_imports()
        self._found: dict[str, Player] = {}
        self._new: dict[str, tuple[Player, Place]] = {}
        self._doubted: set[UUID] = set()
        self._tables: dict[UUID, set[UUID]] = {}

    def _remember_imports(self) -> None:
        by_id = {player.id: player for player in self._known.values()}
        for earlier in (
            Import.objects.filter(club=self.club).defer("also_holds").order_by("created_at")
        ):
            if earlier.taken_back_at:
                added = (by_id.get(UUID(player)) for player in earlier.added_players)
                self._dormant |= {p.id for p in added if p and not p.active and not p.anonymised_at}
                continue
            self.answers |= earlier.answers
            for digest, player in earlier.spellings.items():
                if meant := by_id.get(self.survivors[UUID(player)]):
                    self._earlier[digest] = meant

    def digest(self, key: str) -> str:
        # The name itself must not outlive its player's wish to be anonymised.
        return hashlib.sha256(f"{self.club.id}{key}".encode()).hexdigest()[:16]

    def _member(self, key: str) -> Player | None:
        if key in self._known or not self._earlier:
            return self._known.get(key)
        return self._earlier.get(self.digest(key))

    def is_player(self, name: str) -> bool:
        key = self._key(name)
        return key in self._meant or self._member(key) is not None

    def identity(self, name: str) -> str:
        """Return the id of the player who is meant, or the key of a new name."""
        key = self._key(name)
        key = self._key(self._meant[key]) if key in self._meant else key
        member = self._member(key)
        return str(member.id) if member else key

    def lookup(self, name: str) -> Player | None:
        """Return the player for a name that was passed to `player` before, or None."""
        return self._found.get(self._key(name))

    def player(self, name: str, place: Place) -> Player:
        key = self._key(name)
        if key not in self._found:
            meant = self._meant.get(key, name)
            self._found[key] = self._member(name_key(meant)) or self._newcomer(meant, place)
        player = self._found[key]
        if player._state.adding and key not in self._meant and _is_better(name, player.name):
            player.name = tidy(name)
        return player

    def _newcomer(self, name: str, place: Place) -> Player:
        fresh = Player(id=new_id(), club=self.club, name=tidy(name))
        player, _place = self._new.setdefault(name_key(name), (fresh, place))
        if len(self._new) > MAX_NEW_PLAYERS:
            detail = _("One import may bring up to 1,000 new players. Check the columns of names.")
            raise TooLarge("too_many_players", detail, "file")
        return player

    def seat_together(self, players: Iterable[Player]) -> None:
        """Two who share a table or a debt are two people, however alike their names."""
        table = {player.id for player in players}
        for player in table:
            self._tables.setdefault(player, set()).update(table)

    def doubt(self, player: Player) -> None:
        """Of two new names that are alike, only one is asked about."""
        self._doubted.add(player.id)

    def newcomers(self) -> list[Player]:
        """Return the players to add, and the inactive ones whom a taken-back import had added."""
        met = {player.id: player for player in self._found.values()}
        return [p for p in met.values() if p._state.adding or p.id in self._dormant]

    def names(self) -> dict[UUID, str]:
        return {p.id: p.name for p in (*self._known.values(), *self._found.values())}

    def spellings(self) -> dict[str, str]:
        stored = {key: p for key, p in self._found.items() if not p._state.adding}
        return {self.digest(key): str(player.id) for key, player in stored.items()}

    def suggestions(self) -> list[Suggestion]:
        alike, owners = NearMisses(), {}
        for player in {p.id: p for p in self._known.values()}.values():
            if player.id not in self._dormant and not player.anonymised_at:
                for name in (player.name, *player.nicknames):
                    alike.add(name)
                    alike.add_initials(name)
                    owners[name] = player
        confirmed = set(map(name_key, self._meant.values()))
        found = []
        doubted_last = sorted(self._new.items(), key=lambda new: new[1][0].id in self._doubted)
        for key, (player, place) in doubted_last:
            met = self._tables.get(player.id, set())
            like = [owners[name] for name in alike.of(player.name) if owners[name].id not in met]
            if like and key not in confirmed:
                like.sort(key=lambda other: other._state.adding)
                names = list(dict.fromkeys(other.name for other in like))[:MAX_SUGGESTIONS]
                found.append(Suggestion(player.name, names, place))
            alike.add(player.name)
            owners[player.name] = player
        return found
