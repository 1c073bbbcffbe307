"""The sheet of one date, as it is stored. All evenings of that date are on it."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from clubs.alphabet import Alphabetical
from clubs.base.refusals import TooLarge
from clubs.models import Club
from clubs.people.services import merged_ids
from games.models import Evening, Game
from games.replay import logs_of
from leagues.money.models import Fine, FineType
from leagues.money.services.fines import fines_of
from leagues.paper.services.rows import SheetGame, row_of

MOST_GAMES = 200
MOST_FINES = 200


@dataclass(frozen=True)
class FineMark:
    id: UUID
    player: UUID
    fine_type: UUID
    quantity: int | None = None
    amount: int | None = None  # only of a fine whose amount is free
    withdrawn: bool = False


@dataclass(frozen=True)
class Guest:
    id: UUID
    name: str


@dataclass(frozen=True)
class ScoreSheet:
    date: date
    # Changes with anything on the sheet. Empty while nothing is.
    version: str = ""
    games: Sequence[SheetGame] = ()
    fines: Sequence[FineMark] = ()
    guests: Sequence[Guest] = ()  # to be added to the club
    host: UUID | None = None
    evening: UUID | None = None


def evenings_on(club: Club, day: date) -> QuerySet[Evening]:
    return club.evenings.filter(date=day).order_by("created_at", "id")


def games_on(club: Club, day: date) -> QuerySet[Game]:
    """Return the date's games as they began, the void ones too, but none of a tournament."""
    games = Game.objects.filter(evening__in=evenings_on(club, day), in_tournament=False)
    return games.order_by("created_at", "number")


def standing_games(club: Club, day: date) -> list[Game]:
    """Return the date's games that are not void, up to one more than a sheet holds."""
    return list(games_on(club, day).exclude(status=Game.Status.VOID)[: MOST_GAMES + 1])


def fines_on(club: Club, day: date) -> list[Fine]:
    given = fines_of(club.pk, day).filter(evening__isnull=False).select_related("fine_type")
    return list(given[: MOST_FINES + 1])


def check_size(games: int, fines: int) -> None:
    if games > MOST_GAMES or fines > MOST_FINES:
        detail = _("A sheet holds at most %(games)s games and %(fines)s fines.")
        raise TooLarge("sheet_too_large", detail % {"games": MOST_GAMES, "fines": MOST_FINES})


def read_sheet(club: Club, day: date) -> ScoreSheet:
    """Read the date's sheet. A merged player appears under the id that counts."""
    games = standing_games(club, day)
    fines = fines_on(club, day)
    check_size(len(games), len(fines))
    evenings = list(evenings_on(club, day))
    host = next((each.host_id for each in evenings if each.host_id), None)
    stored = [*((game.pk, game.version) for game in games), *(fine.pk for fine in fines)]
    who = merged_ids(club.pk)
    return ScoreSheet(
        day,
        hashlib.sha256(repr((stored, host)).encode()).hexdigest()[:20] if stored else "",
        [row_of(game, log).renamed(lambda id: str(who[UUID(id)])) for game, log in logs_of(games)],
        [mark_of(fine, who) for fine in fines],
        host=host and who[host],
        evening=evenings[0].pk if evenings else None,
    )


def mark_of(fine: Fine, who: dict[UUID, UUID]) -> FineMark:
    amount = fine.amount if fine.fine_type.kind == FineType.Kind.FREE else None
    return FineMark(fine.pk, who[fine.player_id], fine.fine_type_id, fine.quantity, amount)


def fine_types_of(club: Club) -> QuerySet[FineType]:
    return FineType.objects.filter(club=club).order_by(Alphabetical("name"))
