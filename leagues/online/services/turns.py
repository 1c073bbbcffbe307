"""What a player may do in a round: throw, stand, lift, and act for somebody who is missing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil
from uuid import UUID, uuid4

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.base.access import membership_in, require_role
from clubs.base.features import require_switched_on
from clubs.base.refusals import AgainstTheRules, Conflict, Forbidden, id_reused
from clubs.models import Role, User
from games.models import Game
from games.replay import refereed
from games.rules.dice import Dice, high_to_low
from games.rules.entries import HandEntry, Roll, Stand
from games.rules.state import Turn
from games.rules.turns import turn_of
from games.services.entries import LockedGame
from leagues.online import dice
from leagues.online.choices import usual_choice
from leagues.online.cups import UNTYPED, Move, Onlooker, TurnEntry
from leagues.online.rounds import RunningRound
from leagues.online.services.dealing import Dealing


@dataclass(frozen=True)
class Caller:
    """A guest has a player and the key of a chair, but needs no user."""

    player_id: UUID | None
    user_id: UUID | None = None
    role: Role | None = None
    guest_chair: UUID | None = None

    @property
    def is_scorekeeper(self) -> bool:
        return self.role is not None and self.role.includes(Role.SCOREKEEPER)

    def looking_at(self, round: RunningRound) -> Onlooker:
        """An owner can make their own sign-in stand for anybody, so it sees only its own throws."""
        seat = None if self.role == Role.OWNER else round.seat_of(self.player_id)
        return Onlooker(self.guest_chair or self.user_id, seat)


def caller_of(user: User | None, locked: LockedGame) -> Caller:
    require_role(locked.role, Role.MEMBER)
    player = locked.own_player
    if user and user.is_superuser and (membership := membership_in(user, locked.game.club_id)):
        player = membership.player_id
    return Caller(player, user.id if user else None, locked.role)


@contextmanager
def playing(who: User | Caller, game_id: UUID | str) -> Iterator["Play"]:
    """Lock the game, and store what the block plays. Whoever gives a `Caller` vouches for it."""
    with transaction.atomic():
        locked = LockedGame(who if isinstance(who, User) else None, game_id, [])
        play = Play(Dealing(locked), caller_of(who, locked) if isinstance(who, User) else who)
        with refereed(locked.game.club_id):
            yield play
            play.dealing.store()


class Play:
    def __init__(self, dealing: Dealing, caller: Caller) -> None:
        self.dealing, self.round, self.game = dealing, dealing.round, dealing.game
        self.caller, self.seat = caller, dealing.round.seat_of(caller.player_id)

    def throw(self, id: UUID, player: str, kept: Sequence[int], number: int | None = None) -> None:
        """`number` is which throw of the turn this is meant to be."""
        self._require_own_cup(player)
        aside = high_to_low(kept)
        if earlier := self.dealing.earlier(id):
            game_id, roll = earlier
            is_same = isinstance(roll, Roll) and (roll.player, roll.kept) == (player, aside)
            if game_id != self.game.id or not is_same:
                raise id_reused()
            return
        if number not in (None, self._turn_of(player).throws + 1):
            raise Conflict("stale_version", _("That throw has been made already."), "throw")
        self._turn_of(player)
        cup, onlooker = self.round.on_table.cups.get(player), self.caller.looking_at(self.round)
        if cup and cup.dice_for(onlooker) is None:
            # What may be kept would tell what lies there.
            detail = _("These dice were thrown under another sign-in. Go on there, or stand.")
            raise Forbidden("permission_denied", detail, "player")
        self._throw(id, player, aside, onlooker.sign_in)

    def _throw(self, id: UUID, player: str, kept: Dice, thrower: UUID | None = None) -> None:
        roll = Roll(player, dice.cast(3 - len(kept)), kept)
        self._move(id, roll, thrower, is_covered=self.game.cups == Game.Cups.COVERED)

    def tell_throws(self, id: UUID, player: str, throws: int) -> None:
        """A real seat keeps its cup down, and says only how often it threw."""
        if player in self.game.virtual:
            raise virtual_seat()
        self._require_to_type_for(player)
        if self.game.cups == Game.Cups.OPEN:
            raise AgainstTheRules("real_seat", _("The cups are open, so type the hand."), "throws")
        told = HandEntry(player, UNTYPED, throws)
        if not self._is_repeat(id, told):
            self._turn_of(player)
            self._move(id, told, is_covered=True)

    def enter(self, id: UUID, entry: TurnEntry) -> None:
        """Take anybody's stand, and what a real seat types."""
        is_virtual = entry.player in self.game.virtual
        if is_virtual and not isinstance(entry, Stand):
            raise virtual_seat()
        (self._require_own_cup if is_virtual else self._require_to_type_for)(entry.player)
        if self._is_repeat(id, entry):
            return
        if isinstance(entry, HandEntry) and entry.player in self.round.on_table.lifting:
            self._type_hand(id, entry)
        else:
            self._turn_of(entry.player)
            self._move(id, entry, is_covered=is_virtual and self.game.cups == Game.Cups.COVERED)

    def _type_hand(self, id: UUID, hand: HandEntry) -> None:
        said = self.round.on_table.cups[hand.player].hand.throws
        if hand.throws != said:
            detail = _("The number of throws was given as %(throws)d.") % {"throws": said}
            raise AgainstTheRules("other_throws", detail, "throws")
        self.dealing.type_hand(Move(id, hand, False, self.caller.user_id, timezone.now()))

    def lift(self, player: str) -> None:
        self._require_running()
        self._require_seat()
        on_table = self.round.on_table
        if not on_table.have_all_thrown or player not in on_table.cups:
            detail = _("A cup is lifted once all have thrown.")
            raise AgainstTheRules("nothing_to_lift", detail, "player")
        if player not in on_table.lifting:
            return
        if player not in self.game.virtual:
            detail = _("These are real dice. Type the hand to lift the cup.")
            raise AgainstTheRules("real_seat", detail, "player")
        if player != self.seat:
            self._require_overdue()
        self.dealing.lift([player])

    def play_out(self, player: str) -> None:
        """Finish a missing player's turn in the usual way. Their cup lifts with the last throw."""
        self._require_seat()
        self._turn_of(player)
        self._require_virtual(player)
        self._require_overdue()
        self.round.row.missing = sorted({*self.round.row.missing, player})
        is_covered = self.game.cups == Game.Cups.COVERED
        while True:
            if (kept := usual_choice(self.round.on_table.state)) is None:
                self._move(uuid4(), Stand(player), is_covered=is_covered)
            else:
                self._throw(uuid4(), player, kept)
            # The same player may lead the next round, with no throw made yet.
            if not ((turn := self.round.on_table.turn) and turn.throws):
                return

    def _move(
        self, id: UUID, entry: TurnEntry, thrower: UUID | None = None, *, is_covered: bool
    ) -> None:
        row = self.round.row
        row.missing = [player for player in row.missing if player != self.seat]
        self.dealing.add(Move(id, entry, is_covered, self.caller.user_id, timezone.now(), thrower))

    def _is_repeat(self, id: UUID, entry: TurnEntry) -> bool:
        earlier = self.dealing.earlier(id)
        if earlier and earlier != (self.game.id, entry):
            raise id_reused()
        return earlier is not None

    def _turn_of(self, player: str) -> Turn:
        self._require_running()
        if self.round.on_table.have_all_thrown:
            raise AgainstTheRules("cups_are_down", _("All have thrown. Lift the cups."))
        return turn_of(self.round.on_table.state, player)

    def _require_running(self) -> None:
        require_switched_on(self.game.club, "online")
        if self.round.logged.status != Game.Status.PLAYING:
            raise AgainstTheRules("game_over", _("This game is over."))

    def _require_virtual(self, player: str) -> None:
        if player not in self.game.virtual:
            detail = _("The server casts no dice for this seat.")
            raise AgainstTheRules("real_seat", detail, "player")

    def _require_own_cup(self, player: str) -> None:
        if player != self.seat:
            raise Forbidden("permission_denied", _("Only its player handles a cup."), "player")
        self._require_virtual(player)

    def _require_to_type_for(self, player: str) -> None:
        if player != self.seat and not self.caller.is_scorekeeper:
            self._require_seat()
            if not self.round.is_overdue:
                require_role(Role.MEMBER, Role.SCOREKEEPER)

    def _require_seat(self) -> None:
        if self.seat not in self.round.logged.seated and not self.caller.is_scorekeeper:
            raise Forbidden("permission_denied", _("Only the game's players can do that."))

    def _require_overdue(self) -> None:
        if (due_at := self.round.due_at) and (left := due_at - timezone.now()).total_seconds() > 0:
            refusal = Conflict("too_early", _("Give them a moment longer."), "player")
            refusal.retry_after = ceil(left.total_seconds())
            raise refusal


def virtual_seat() -> AgainstTheRules:
    detail = _(
        "The server casts these dice. Nobody types or changes them; the game can only be voided."
    )
    return AgainstTheRules("virtual_seat", detail)
