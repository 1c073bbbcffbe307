"""A pasted list of entrants: previewing it, entering it, and taking it back as a whole."""

from collections.abc import Collection
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from more_itertools import map_reduce

from clubs.base.access import absent, require
from clubs.base.refusals import Conflict, Invalid, Refused
from clubs.base.room import count_rows_added_in_bulk
from clubs.models import Membership, Player, Role, User
from clubs.people.services import withdraw_players
from clubs.sheets.name_lists import EntryMapping, PastedList, read_list
from clubs.sheets.remarks import Unreadable
from games.models import Seat
from leagues.money.models import Fine, Voucher
from leagues.tournaments.models import Entrant, Table, Tournament
from leagues.tournaments.recounts import note_recount
from leagues.tournaments.services.entering import EntryList
from leagues.tournaments.services.entrants import entrants_of
from leagues.tournaments.services.tournaments import forget_unentered, locked


def preview_list(
    user: User | None, tournament: Tournament, text: str, mapping: EntryMapping | None = None
) -> PastedList:
    require(user, tournament.club_id, Role.SCOREKEEPER)
    try:
        return read_list(text, mapping or EntryMapping())
    except Unreadable as fault:
        raise _in_line(fault.line, Invalid("invalid", str(fault))) from None


@transaction.atomic
def enter_list(
    user: User | None,
    tournament: Tournament,
    text: str,
    mapping: EntryMapping | None = None,
    *,
    checked_in: bool = False,
) -> list[Entrant]:
    """Enters all or none, and none while a question about the list is open."""
    pasted = preview_list(user, tournament, text, mapping)
    entries = EntryList(user, tournament)
    unclear = sum(len(each.subjects) for each in pasted.questions if each.path == ("rows",))
    entries.require_room(len(pasted.entries) + unclear)
    if pasted.questions:
        remark = pasted.questions[0].remark
        raise _in_line(remark.line, Invalid("unanswered", remark.message))
    if not pasted.entries:
        raise Invalid("required", _("Give at least one name, each on a line of its own."), "text")
    # The entrants of a list share this moment, by which the list is found again.
    now, entered = timezone.now(), []
    for each in pasted.entries:
        try:
            entered.append(entries.add(each.name, each.team, checked_in=checked_in, created_at=now))
        except Refused as refusal:
            raise _in_line(each.line, refusal) from None
    newcomers = [each.player for each in entered if each.player._state.adding]
    Player.with_entrants.bulk_create(newcomers)
    Entrant.objects.bulk_create(entered)
    count_rows_added_in_bulk(tournament.club_id)
    note_recount(tournament.club_id, tournament.id)
    return entered


def _in_line(line: int, refusal: Refused) -> Refused:
    detail = _("Line %(line)s: %(reason)s") % {"line": line, "reason": refusal.detail}
    return type(refusal)(refusal.code, detail, f"line.{line}")


def lists_of(tournament: Tournament) -> list[list[Entrant]]:
    """Return the lists that can still be taken back, the latest first."""
    lists = map_reduce(entrants_of(tournament), lambda entrant: entrant.created_at)
    drawn = _drawn(tournament)
    return [
        entrants
        for _moment, entrants in sorted(lists.items(), reverse=True)
        if len(entrants) > 1 and drawn.isdisjoint(str(each.player_id) for each in entrants)
    ]


@transaction.atomic
def take_back_list(user: User | None, tournament: Tournament, entrant_id: UUID | None) -> None:
    """Removes this entrant, and all who came by the same list."""
    tournament = locked(user, tournament)
    one = tournament.entrants.filter(id=entrant_id).first() if entrant_id else None
    if one is None:
        raise absent("entrant")
    listed = entrants_of(tournament).filter(created_at=one.created_at)
    drawn = _drawn(tournament)
    if seated := next((each for each in listed if str(each.player_id) in drawn), None):
        detail = _("%(name)s has been drawn, and can only withdraw.") % {"name": seated}
        raise Conflict("already_drawn", detail)
    players = [each.player for each in listed]
    listed.delete()
    forget_unentered([player.id for player in players])
    added = [p.id for p in players if p.guest and not p.entrant and p.created_at >= one.created_at]
    if unused := _unused(added):
        # Whoever may bring these guests into the club may take them out again.
        withdraw_players(None, tournament.club_id, unused)
    note_recount(tournament.club_id, tournament.id)


def _drawn(tournament: Tournament) -> set[str]:
    tables = Table.objects.filter(session__tournament=tournament)
    return {player for players in tables.values_list("players", flat=True) for player in players}


def _unused(ids: Collection[UUID]) -> list[UUID]:
    used = Q(id__in=Voucher.objects.filter(debtor__in=ids).values("debtor"))
    used |= Q(id__in=Voucher.objects.filter(creditor__in=ids).values("creditor"))
    for model in (Entrant, Seat, Fine, Membership):
        used |= Q(id__in=model._base_manager.filter(player__in=ids).values("player"))
    guests = Player.objects.filter(id__in=ids, merged_into=None, merged=None, periods=None)
    return list(guests.exclude(used).values_list("id", flat=True))
