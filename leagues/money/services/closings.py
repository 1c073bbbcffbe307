"""Closing an evening. It fixes who the members were; who came is read from the games each time."""

import datetime
from collections.abc import Collection, Sequence
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Min, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.base.access import absent, require, require_same_club
from clubs.base.changes import note_change
from clubs.base.features import feature_modules
from clubs.base.refusals import Invalid, save_checked
from clubs.models import Club, Player, Role, User
from clubs.people.services import merged_ids, players_of
from games.models import Evening, Game, Seat
from games.services.evenings import locked_date
from leagues.money.dates import refuse_future
from leagues.money.ledger import MergedIds
from leagues.money.models import Closing, RosterPlace
from leagues.money.withdrawal import withdraw
from leagues.seasons.services.guard import refuse_if_closed
from leagues.settlement.played import PlayedGame

Mark = RosterPlace.Mark


class Attendance(NamedTuple):
    """The roster in three parts; all are empty until the evening is closed."""

    present: set[UUID]
    excused: set[UUID]
    absent: set[UUID]


@transaction.atomic
def close_evening(
    user: User | None,
    closing: Closing,
    excused: Collection[UUID] = (),
    present: Collection[UUID] = (),
    unexcused: Collection[UUID] = (),
) -> Closing:
    """`present` came without playing. Closing a date again keeps its roster, with new marks.

    Whoever was excused beforehand stays so, unless named as `present` or `unexcused`.
    """
    club_id = closing.club_id
    require(user, club_id, Role.TREASURER)
    require_same_club(club_id, evening=closing.evening)
    day = locked_date(closing.club_id, closing.evening_id)
    refuse_if_closed(club_id, day, day, _("To charge an absence, give a fine for a later day."))
    refuse_future(day, closing.club.today(), "evening")
    who = merged_ids(club_id)
    roster = {who[place.player_id] for place in _places(club_id, day)} or members_on(club_id, day)
    marks = dict.fromkeys(roster, Mark.EXPECTED)
    for mark, players in ((Mark.EXCUSED, excused), (Mark.PRESENT, present)):
        for player in players:
            if player not in who:
                raise absent(mark.value)
            if marks.get(who[player]) not in (Mark.EXPECTED, mark):
                detail = _("Name only members of that evening, as excused or present but not both.")
                raise Invalid("not_on_roster", detail, mark.value)
            marks[who[player]] = mark
    if any(player not in who for player in unexcused):
        raise absent("unexcused")
    for player in excused_beforehand(closing.club, day) - {who[each] for each in unexcused}:
        if marks.get(player) == Mark.EXPECTED:
            marks[player] = Mark.EXCUSED
    # A game that is never finished reaches no settlement, but its players were there.
    unfinished = _seats(club_id, day).filter(game__status="playing")
    marks |= dict.fromkeys(roster & {who[seat.player_id] for seat in unfinished}, Mark.PRESENT)
    withdraw(user, _closings(club_id, day))
    closing.entered_by = user
    save_checked(closing)
    RosterPlace.objects.bulk_create(
        RosterPlace(closing=closing, player_id=player, mark=mark) for player, mark in marks.items()
    )
    note_change(club_id, day, day)
    return closing


@transaction.atomic
def reopen_evening(user: User | None, closing: Closing) -> Closing:
    """Take back the closing, and with it what absence cost on its date."""
    require(user, closing.club_id, Role.TREASURER)
    day = locked_date(closing.club_id, closing.evening_id)
    refuse_if_closed(closing.club_id, day, day)
    if withdraw(user, Closing.objects.filter(pk=closing.pk)):
        withdraw(user, _closings(closing.club_id, day))
        note_change(closing.club_id, day, day)
    closing.refresh_from_db()
    return closing


def excused_beforehand(club: Club, day: datetime.date) -> set[UUID]:
    """Ask each feature that has an `excuses.py`, such as the calendar, who is excused."""
    return {player for each in feature_modules("excuses") for player in each.excused_on(club, day)}


def proposed_marks(club: Club, day: datetime.date) -> dict[UUID, Mark]:
    """Return the marks of the closing. Before it, whoever is not excused is expected."""
    if marks := marks_on(club.pk, day):
        return marks
    members = members_on(club.pk, day)
    excused = members & excused_beforehand(club, day)
    return dict.fromkeys(members, Mark.EXPECTED) | dict.fromkeys(excused, Mark.EXCUSED)


def closing_of(club_id: UUID, day: datetime.date) -> Closing | None:
    return _closings(club_id, day).order_by("created_at").last()


def marks_on(club_id: UUID, day: datetime.date) -> dict[UUID, Mark]:
    """Return the roster as it was marked at closing. It is empty while the evening is open."""
    roster = attendance(club_id, day, [], merged_ids(club_id))
    return (
        dict.fromkeys(roster.absent, Mark.EXPECTED)
        | dict.fromkeys(roster.excused, Mark.EXCUSED)
        | dict.fromkeys(roster.present, Mark.PRESENT)
    )


def members_on(club_id: UUID, day: datetime.date) -> set[UUID]:
    """Return the active members of that day, whom a first closing would expect."""
    players = players_of(club_id).filter(active=True).prefetch_related("periods")
    evenings = Evening.objects.filter(club_id=club_id, date=day)
    opened = evenings.aggregate(at=Min("created_at"))["at"] or timezone.now()
    return {
        player.pk
        for player in players.select_related("club")
        if player.is_member_on(day) and not _came_later(player, day, opened)
    }


def _came_later(player: Player, day: datetime.date, opened: datetime.datetime) -> bool:
    """A club that types in its past adds the players first, so the date alone does not tell."""
    return not player.periods.all() and player.added_on > day and player.created_at > opened


def attendance(
    club_id: UUID, day: datetime.date, games: Sequence[PlayedGame], who: MergedIds
) -> Attendance:
    places = [(who[place.player_id], place.mark) for place in _places(club_id, day)]
    seated = {player for game in games for player in game.players}
    present = {player for player, mark in places if mark == Mark.PRESENT or player in seated}
    excused = {player for player, mark in places if mark == Mark.EXCUSED} - present
    return Attendance(present, excused, {player for player, _mark in places} - present - excused)


def came_to_nothing(club_id: UUID, day: datetime.date) -> bool:
    """Whether a game of that date is void and none is finished. Absence then costs nothing."""
    games = Game.objects.filter(evening__club_id=club_id, evening__date=day)
    statuses = set(games.values_list("status", flat=True))
    return Game.Status.VOID in statuses and Game.Status.FINISHED not in statuses


def _closings(club_id: UUID, day: datetime.date) -> QuerySet[Closing]:
    """A date has several only when a closed evening has moved onto it."""
    return Closing.objects.filter(evening__club_id=club_id, evening__date=day, withdrawn_at=None)


def _places(club_id: UUID, day: datetime.date) -> QuerySet[RosterPlace]:
    return RosterPlace.objects.filter(closing__in=_closings(club_id, day), player__withdrawn=False)


def _seats(club_id: UUID, day: datetime.date) -> QuerySet[Seat]:
    return Seat.objects.filter(game__evening__club_id=club_id, game__evening__date=day)
