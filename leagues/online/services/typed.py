"""Entries that people type into a game with virtual seats. None may touch the server's dice."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from clubs.base.access import require_role
from clubs.base.refusals import AgainstTheRules, Conflict
from clubs.models import Role, User
from games.replay import log_of, refereed
from games.rules import entries as kinds
from games.rules.log import Log
from games.services.entries import LockedGame, Posted, stored_entries
from leagues.online.cups import TurnEntry
from leagues.online.services.dealing import Dealing
from leagues.online.services.turns import Play, caller_of, virtual_seat

OUTCOMES = kinds.RoundEntry | kinds.HalfEntry | kinds.Result
# These leave the running round as it is. A voided game keeps its cups for an undo.
BESIDE_THE_ROUND = kinds.Void | kinds.Tally | kinds.Withdraw | kinds.SuddenDeath


def add_entries(
    user: User | None, locked: LockedGame, posted: Sequence[Posted], numbered: bool
) -> int:
    """Take typed entries for a game with virtual seats, and return how many were no repeats."""
    dealing, new = Dealing(locked), 0
    play = Play(dealing, caller_of(user, locked))
    locked.known = stored_entries([one.id for one in posted])
    for position, one in enumerate(posted):
        with refereed(locked.game.club_id, within=position if numbered else None):
            is_new = dealing.earlier(one.id) is None
            if isinstance(one.entry, TurnEntry):
                play.enter(one.id, one.entry)
                if is_new:
                    _require_version(locked, one.version)
            else:
                require_role(locked.role, Role.SCOREKEEPER)
                _take(dealing, one)
            new += is_new
    dealing.store()
    return new


def _require_version(locked: LockedGame, seen: int | None) -> None:
    if seen is not None and not locked.game.version <= seen <= locked.writer.version:
        detail = _("The game has moved on. Look at it again, then enter what is missing.")
        raise Conflict("stale_version", detail, "version")


def _take(dealing: Dealing, posted: Posted) -> None:
    if posted.id in dealing.locked.known:
        dealing.locked.take(posted)
        return
    meant = _meant(dealing, posted.entry)
    if _touches_virtual_dice(dealing, posted.entry, meant):
        raise virtual_seat()
    if dealing.round.moves and not isinstance(meant, BESIDE_THE_ROUND):
        raise AgainstTheRules("mid_round", _("This comes between rounds. Finish the round first."))
    dealing.locked.take(posted)
    dealing.follow_log()


def _meant(dealing: Dealing, entry: kinds.Entry) -> kinds.Entry:
    """Return what an undo or amendment changes. Where that is nothing, the log will refuse it."""
    if not isinstance(entry, kinds.Undo | kinds.Amend):
        return entry
    log = _log(dealing)
    id = log.last_id if isinstance(entry, kinds.Undo) else entry.entry
    while id and log.in_force(id) and isinstance(target := log.entry(id), kinds.Amend):
        id = target.entry
    return log.entry(id) if id and log.in_force(id) else entry


def _log(dealing: Dealing) -> Log:
    log = log_of(dealing.game)
    for new in dealing.writer.entries:
        log.append(str(new.id), new.entry)
    return log


def _touches_virtual_dice(dealing: Dealing, entry: kinds.Entry, meant: kinds.Entry) -> bool:
    virtual = set(dealing.game.virtual)

    def is_real_turn(one: kinds.Entry) -> bool:
        return isinstance(one, TurnEntry) and one.player not in virtual

    match entry:
        case kinds.Amend():
            return not (is_real_turn(entry.with_) and (meant is entry or is_real_turn(meant)))
        case kinds.Undo() if isinstance(meant, kinds.RollOff):
            log = _log(dealing)
            tie = log.state_before(len(log.steps) - 1).roll_off
            return not tie or bool(virtual & {*tie.lowest, *tie.highest})
        case kinds.Undo():
            # The log may hold no virtual throw yet, and still one waits that nobody takes back.
            is_waiting = bool(dealing.round.moves) and not isinstance(meant, BESIDE_THE_ROUND)
            return is_waiting or (isinstance(meant, TurnEntry) and meant.player in virtual)
        case kinds.Tally():
            return entry.player in virtual
        case kinds.Ruling():
            ruled = dealing.writer.state.unsettled
            return bool(ruled and virtual.intersection(ruled.playing))
    return isinstance(entry, OUTCOMES) and bool(virtual.intersection(dealing.writer.state.playing))
