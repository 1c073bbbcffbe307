"""Finished games, a row each, in a shape that the importer reads."""

from collections.abc import Iterator
from datetime import date
from itertools import chain
from uuid import UUID

from django.db.models import Max, QuerySet
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _
from more_itertools import batched

from clubs.models import Player
from games.models import Game, Half, Seat
from games.replay import logs_of
from games.rule_words import values_of
from games.rules import notation
from games.rules.entries import HalfEntry, Result
from games.rules.log import Log
from leagues.transfer.exporting.sheets import LONGEST_CELL, ExportedTable, Value

GAMES_AT_ONCE = 25


def games_sheet(club_id: UUID, first: date, last: date) -> ExportedTable:
    games = Game.objects.filter(
        club=club_id, status=Game.Status.FINISHED, evening__date__range=(first, last)
    )
    seats = Seat.objects.filter(game__in=games).aggregate(most=Max("position", default=2))["most"]
    halves = Half.objects.filter(game__in=games, final=False).aggregate(most=Max("number"))["most"]
    halves = max(halves or 0, 2)
    header = [
        pgettext("read by the importer", "Date"),
        pgettext("read by the importer", "Loser"),
        # A column a seat, because a name may hold a comma or an "and".
        *(
            pgettext("read by the importer", "Player %(number)s") % {"number": number + 1}
            for number in range(seats)
        ),
        *(
            pgettext("read by the importer", "Half %(number)s") % {"number": number + 1}
            for number in range(halves)
        ),
        pgettext("read by the importer", "Final"),
        pgettext("read by the importer", "Venue"),
        pgettext("read by the importer", "Game format"),
        pgettext("read by the importer", "Play by play"),
    ]
    return ExportedTable(_("Games"), header, _rows(club_id, games, seats, halves))


def _rows(club_id: UUID, games: QuerySet[Game], seats: int, halves: int) -> Iterator[list[Value]]:
    stored = {p.id: p for p in Player.objects.filter(club=club_id).prefetch_related("periods")}
    players = {str(id): stored[player.merged_into_id or id] for id, player in stored.items()}

    german, formats = (get_language() or "").startswith("de"), values_of("format")

    def name(player: str | None) -> str:
        return players[player].name if player else ""

    def seat(player: str, day: date) -> str:
        guest = players[player].is_guest_on(day)
        return (
            pgettext("read by the importer", "%(name)s (guest)") % {"name": name(player)}
            if guest
            else name(player)
        )

    order = ("evening__date", "evening__created_at", "evening_id", "number")
    in_order = games.select_related("evening").defer("state").order_by(*order).iterator(250)
    for game, log in chain.from_iterable(map(logs_of, batched(in_order, GAMES_AT_ONCE))):
        end, day = log.state, game.evening.date
        play = "" if _halves_say_all(log) else notation.write_log(log, name, german=german).strip()
        yield [
            day,
            name(end.loser),
            *_padded([seat(player, day) for player in end.players], seats),
            *_padded([name(half.loser) for half in end.halves if not half.final], halves),
            name(end.half.loser) if end.half.final else "",
            game.evening.venue,
            formats[end.rules.format],
            play if len(play) <= LONGEST_CELL else "",
        ]


def _halves_say_all(log: Log) -> bool:
    return all(
        isinstance(step.entry, Result)
        or (isinstance(step.entry, HalfEntry) and not step.entry.schock_aus)
        for step in log.steps
    )


def _padded(cells: list[str], length: int) -> list[str]:
    return cells + [""] * (length - len(cells))
