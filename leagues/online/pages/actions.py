"""What the table's buttons post. Each answers with JSON: nothing, `advice` or `errors`."""

from collections.abc import Callable
from typing import Any
from uuid import uuid4

from django.http import HttpRequest, JsonResponse, QueryDict
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.base.access import absent
from clubs.base.refusals import Forbidden, Invalid, Refused
from clubs.people.services import players_of
from clubs.ui.visits import id_in
from games import services as games
from games.models import Game
from games.rules.dice import Dice, high_to_low
from games.rules.entries import HandEntry, RollOff, Stand, read_entry
from leagues.online.models import Chair
from leagues.online.pages.reasons import advice_on
from leagues.online.pages.visitors import Visitor, visitor_of
from leagues.online.services import chairs, practice, tables
from leagues.online.services.turns import Play, playing


@require_POST
def act(request: HttpRequest, code: str) -> JsonResponse:
    action, posted = request.POST.get("action", ""), request.POST
    try:
        visitor = visitor_of(request, code)
        if action in MOVES:
            return JsonResponse(_move(visitor, action, posted))
        if action not in OTHERS:
            raise _not_understood()
        OTHERS[action](visitor, posted)
    except Refused as refusal:
        errors = [{"code": refusal.code, "detail": refusal.detail}]
        return JsonResponse({"errors": errors}, status=refusal.status)
    return JsonResponse({})


def _move(visitor: Visitor, action: str, posted: QueryDict) -> dict[str, Any]:
    game = _game_of(visitor)
    with playing(visitor.caller, game.id) as play:
        if posted.get("moment") != play.round.moment:
            # A second tap, or another device, was quicker.
            return {}
        before = play.round.on_table.state
        MOVES[action](play, posted)
    had_choice = action in ("throw", "stand") and before.turn and before.turn.throws
    if not (had_choice and visitor.table.is_practice and posted.get("advise")):
        return {}
    chosen = high_to_low(_faces(posted, "kept")) if action == "throw" else None
    return {"advice": advice_on(chosen, practice.choices_at(before) or ())}


def _faces(posted: QueryDict, name: str) -> Dice:
    digits = "".join(posted.getlist(name))
    if len(digits) > (2 if name == "kept" else 3) or not set(digits) <= set("123456"):
        raise _not_understood()
    return tuple(map(int, digits))


def _throws(posted: QueryDict) -> int:
    if (throws := posted.get("throws", "")) not in ("1", "2", "3", "4"):
        raise _not_understood()
    return int(throws)


def _type_hand(play: Play, posted: QueryDict) -> None:
    fields = {"type": "hand", "player": posted.get("player"), "built": "built" in posted}
    hand = read_entry(fields | {"dice": list(_faces(posted, "dice")), "throws": _throws(posted)})
    assert isinstance(hand, HandEntry)
    play.enter(uuid4(), hand)


def _lift_the_rest(play: Play, posted: QueryDict) -> None:
    for player in play.round.on_table.lifting:
        if player in play.game.virtual:
            play.lift(player)


MOVES: dict[str, Callable[[Play, QueryDict], None]] = {
    "throw": lambda play, posted: play.throw(uuid4(), play.seat or "", _faces(posted, "kept")),
    "stand": lambda play, posted: play.enter(uuid4(), Stand(play.seat or "")),
    "lift": lambda play, posted: play.lift(play.seat or ""),
    "lift_the_rest": _lift_the_rest,
    "play_out": lambda play, posted: play.play_out(posted.get("player", "")),
    "tell": lambda play, posted: play.tell_throws(
        uuid4(), posted.get("player", ""), _throws(posted)
    ),
    "hand": _type_hand,
}


def _start(visitor: Visitor, posted: QueryDict) -> None:
    _require(visitor.is_host)
    tables.start_next_game(visitor.table, id_in(posted.get("after")))


def _plan(visitor: Visitor, posted: QueryDict) -> None:
    """Anybody at the table may let somebody sit out who is not connected."""
    chair = next((c for c in visitor.chairs if c.id == id_in(posted.get("chair"))), None)
    if chair is None or (plan := posted.get("plan", "")) not in Chair.Plan.values:
        raise _not_understood()
    is_absent = plan == Chair.Plan.PAUSE and not chair.is_connected
    _require(chair == visitor.chair or (visitor.is_host and is_absent))
    chairs.set_plan(chair, plan)


def _seat_real(visitor: Visitor, posted: QueryDict) -> None:
    _require(visitor.is_scorekeeper)
    id = id_in(posted.get("player"))
    player = players_of(visitor.table.club_id).filter(id=id).first() if id else None
    if player is None or visitor.user is None:
        raise absent()
    chairs.seat_with_real_dice(visitor.user, visitor.table, player)


def _roll_off(visitor: Visitor, posted: QueryDict) -> None:
    """Real seats that tie among themselves roll off with their own dice."""
    _require(visitor.is_host)
    loser, winner = (id_in(posted.get(name)) for name in ("loser", "winner"))
    entry = RollOff(str(loser) if loser else None, str(winner) if winner else None)
    author = visitor.user if visitor.is_scorekeeper else None
    games.add_entries(author, _game_of(visitor).id, [games.Posted(entry)])


def _void(visitor: Visitor, posted: QueryDict) -> None:
    game = _game_of(visitor)
    _require(visitor.is_scorekeeper or (visitor.is_host and game.apart))
    if id_in(posted.get("game")) == game.id and game.status == Game.Status.PLAYING:
        tables.void_game(visitor.user if visitor.is_scorekeeper else None, game)


def _call(visitor: Visitor, posted: QueryDict) -> None:
    _require(visitor.is_host)
    tables.set_call_url(visitor.table, posted.get("call_url", "").strip())


def _here(visitor: Visitor, posted: QueryDict) -> None:
    if visitor.chair:
        chairs.note_seen(visitor.chair)


def _computer(visitor: Visitor, posted: QueryDict) -> None:
    _require(visitor.chair is not None)
    practice.move_computer(visitor.table, posted.get("moment", ""))


OTHERS: dict[str, Callable[[Visitor, QueryDict], None]] = {
    "start": _start,
    "plan": _plan,
    "seat_real": _seat_real,
    "roll_off": _roll_off,
    "void": _void,
    "call": _call,
    "here": _here,
    "computer": _computer,
}


def _game_of(visitor: Visitor) -> Game:
    if visitor.table.game is None:
        raise absent()
    return visitor.table.game


def _require(is_allowed: bool) -> None:
    if not is_allowed:
        raise Forbidden("permission_denied", _("You cannot do that at this table."))


def _not_understood() -> Invalid:
    return Invalid("invalid", _("That was not understood. Load the page again."))
