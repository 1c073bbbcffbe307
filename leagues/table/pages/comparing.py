"""What a phone is told when another has got in first: both accounts in words, and its choices."""

import json
from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.http import JsonResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.base.refusals import Invalid, id_reused
from clubs.ui.visits import Visit, club_page
from games.comparing import NEXT_THROWER, Logged, Side, Way, compare
from games.models import Game
from games.replay import namer, start_of
from games.rules.entries import MOST_ENTRIES, Entry, read_entry, write_entry
from games.rules.state import State
from games.services import read_posted
from games.services.entries import check_replays
from leagues.table.pages.answering import refusals_as_json
from leagues.table.pages.wording import entry_in_words

Json = dict[str, Any]
Namer = Callable[[str], str]


@require_POST
@club_page()
@refusals_as_json
def with_stored(visit: Visit, game: UUID) -> JsonResponse:
    found = get_object_or_404(Game.with_tournaments, club=visit.club, pk=game)
    try:
        posted = json.loads(visit.request.body)
    except (ValueError, RecursionError):
        posted = None
    return JsonResponse(answer(found, posted, may_undo=visit.is_scorekeeper))


def answer(game: Game, posted: object, *, may_undo: bool) -> Json:
    """`posted` holds the phone's waiting `entries`, and the `version` that they follow."""
    seen, queue = _read_queue(posted)
    rows = game.entries.filter(number__lte=game.version).values_list("id", "data")
    log = [(str(id), read_entry(data)) for id, data in rows]
    if len(dict([*log[:seen], *queue])) < len(log[:seen]) + len(queue):
        raise id_reused()
    check_replays([entry for _id, entry in queue], game.version)
    found = compare(start_of(game), log, seen, queue)
    # A tournament's card must not learn the name of anybody who is not at its table.
    seated = {*found.stored.state.players}
    known = namer(game.club_id)

    def name(player: str) -> str:
        return known(player) if player in seated or not game.in_tournament else "?"

    def way(way: Way | None) -> Json | None:
        return way and {"entries": _to_send(way.entries, name), "then": _outcome(way.state, name)}

    return {
        "game": game.pk,
        "version": game.version,
        "stored": _told(found.stored, name),
        "phone": _told(found.phone, name),
        "agreed": None if found.agreed is None else _to_send(found.agreed, name),
        "instead": way(found.instead) if may_undo else None,
        "both": way(found.both),
    }


def _read_queue(posted: object) -> tuple[int, list[Logged]]:
    match posted:
        case {"version": int(seen), "entries": list(sent)} if len(sent) <= MOST_ENTRIES:
            return max(seen, 0), [_read(each) for each in sent]
    detail = _("Send a version and at most %(most)s entries.") % {"most": MOST_ENTRIES}
    raise Invalid("invalid", detail)


def _read(sent: object) -> Logged:
    if isinstance(sent, dict) and sent.get("type") in ("roll", "stand", "hand"):
        sent = {"player": NEXT_THROWER, **sent}
    posted = read_posted(sent)
    return str(posted.id), posted.entry


def _to_send(entries: list[Logged], name: Namer) -> list[Json]:
    return [
        {"body": {"id": id, **write_entry(entry)}, "what": entry_in_words(entry, name)}
        for id, entry in entries
    ]


def _told(account: Side, name: Namer) -> Json:
    def undone(entry: Entry) -> str:
        return _("Undo “{what}”").format(what=entry_in_words(entry, name))

    lines = [*map(undone, reversed(account.undone))]
    lines += [entry_in_words(entry, name) for entry in account.entries]
    return {"lines": lines, "then": _outcome(account.state, name)}


def _outcome(state: State, name: Namer) -> str:
    if state.status == "void":
        return _("This game does not count.")
    if state.loser is None:
        return _("The game goes on.")
    loser = {"name": name(state.loser)}
    if state.durchmarsch:
        return _("%(name)s loses by Durchmarsch.") % loser
    return _("%(name)s loses the game.") % loser
