"""Services for a club's players."""

from collections.abc import Collection
from copy import copy
from datetime import date, timedelta
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.auth.memberships import revoke_membership
from clubs.base.access import absent, require, require_same_club
from clubs.base.changes import merging, note_change, note_days_of
from clubs.base.locks import lock_club
from clubs.base.refusals import Conflict, Invalid, save_checked
from clubs.models import Invitation, JoinRequest, Merge, Period, Player, Role, User
from clubs.names import MAX_NAME, name_key, tidy, validate_text
from clubs.people import notes, periods, traces

MAX_NICKNAMES = 20


def players_of(club_id: UUID) -> QuerySet[Player]:
    """Return each player once, without spellings that were merged away or players withdrawn."""
    return Player.objects.filter(club_id=club_id, merged_into=None, withdrawn=False)


def merged_ids(club_id: UUID, entrants: Collection[UUID | str] = ()) -> dict[UUID, UUID]:
    """Map every player id of the club, and these entrants, to the id that it counts for."""
    players = Player.with_entrants.filter(Q(entrant=False) | Q(id__in=entrants), club_id=club_id)
    rows = players.values_list("id", "merged_into")
    return {player: kept or player for player, kept in rows}


def players_by_key(club_id: UUID) -> dict[str, Player]:
    """Index the club's players by the `name_key` of each name and nickname."""
    return {
        name_key(name): player
        for player in players_of(club_id)
        for name in (*player.nicknames, player.name)
    }


@transaction.atomic
def save_player(user: User | None, player: Player) -> Player:
    require(user, player.club_id, Role.SCOREKEEPER)
    lock_club(player.club_id)
    before = None if player._state.adding else _editable(player)
    _check_names(player)
    if before and (before.guest, before.active) != (player.guest, player.active):
        with periods.noting_changes(player.id):
            save_checked(player)
            if before.guest != player.guest:
                _follow_guest_tick(user, player)
            if before.active != player.active:
                (periods.come_back if player.active else periods.retire)(player)
    else:
        save_checked(player)
    if before:
        player.merged.update(name=player.name, key=player.key)
    elif not player.guest:
        if not player.active:
            periods.retire(player)
        note_change(player.club_id, days=False, dues=True)
    return player


@transaction.atomic
def make_member(user: User | None, player: Player, since: date | None = None) -> Player:
    require(user, player.club_id, Role.SCOREKEEPER)
    lock_club(player.club_id)
    player = _editable(player)
    if not player.guest:
        raise Conflict("already_member", _("%(name)s is a member already.") % {"name": player})
    today = player.club.today()
    if since and since < today:
        # That books dues for the past.
        require(user, player.club_id, Role.TREASURER)
    with periods.noting_changes(player.id):
        periods.admit(player, since or today)
    return player


@transaction.atomic
def save_period(user: User | None, period: Period) -> Period:
    """Periods decide the dues, so they are the treasurer's."""
    require(user, period.player.club_id, Role.TREASURER)
    lock_club(period.player.club_id)
    _editable(period.player)
    period.ended_by_retiring = False
    with periods.noting_changes(period.player_id):
        save_checked(period)
        periods.check_no_overlap(period)
    return period


@transaction.atomic
def delete_period(user: User | None, period: Period) -> None:
    require(user, period.player.club_id, Role.TREASURER)
    lock_club(period.player.club_id)
    player = _editable(period.player)
    is_last = not player.periods.exclude(pk=period.pk).exists()
    if is_last and period.ends_on and not (player.guest or player.active):
        detail = _(
            "Without any period %(name)s would be a member again, and owe dues for all the time "
            "since. Change its dates instead."
        )
        raise Conflict("last_period", detail % {"name": player})
    with periods.noting_changes(period.player_id):
        period.delete()


@transaction.atomic
def merge_players(user: User | None, merged: Player, kept: Player) -> Player:
    """Two spellings become one player, with the games and balances of both."""
    require(user, merged.club_id, Role.OWNER)
    require_same_club(merged.club_id, into=kept)
    lock_club(kept.club_id)
    merged, kept = _editable(merged), _editable(kept)
    if merged == kept:
        raise Invalid("same_player", _("Choose two different players."), "into")
    merging.send(Player, kept=kept, merged=merged)

    kept.nicknames = [*kept.nicknames, merged.name, *merged.nicknames][:MAX_NICKNAMES]
    note_days_of(merged)
    with periods.noting_changes(kept.id):
        periods.unite(kept, merged)
        kept.active = kept.active or merged.active
        kept.save()
    ids, now = _spellings_of(merged), timezone.now()
    Merge.objects.bulk_create(
        Merge(player_id=each, counted_as=merged, name=merged.name, at=now) for each in ids
    )
    Player.objects.filter(id__in=ids).update(
        merged_into=kept, name=kept.name, key=kept.key, nicknames=[], active=False
    )
    merged.memberships.update(player=kept)
    Invitation.objects.filter(player=merged).update(player=kept)
    return kept


@transaction.atomic
def anonymise(user: User | None, player: Player) -> Player:
    """Forgets who this was. Games and money stay, since they are the others' history too."""
    require(user, player.club_id, Role.OWNER)
    lock_club(player.club_id)
    player = _editable(player, even_an_entrant=True)
    taken, number = players_by_key(player.club_id), 1
    while name_key(name := _("Anonymous %(number)s") % {"number": number}) in taken:
        number += 1
    _erase_names(player, name)
    for membership in player.memberships.all():
        revoke_membership(user, membership, forget=True)
    Invitation.objects.filter(player=player).delete()
    JoinRequest.objects.filter(player__in=_spellings_of(player)).delete()
    player.name, player.nicknames, player.fingerprint = name, [], ""
    player.active, player.anonymised_at = False, timezone.now()
    player.save()
    player.merged.update(name=player.name, key=player.key, fingerprint="")
    Merge.objects.filter(player__merged_into=player).update(name=player.name)
    if not player.entrant:
        with periods.noting_changes(player.id):
            if periods.has_membership(player):
                periods.end_today(player)
    return player


@transaction.atomic
def forget_former_name(user: User | None, player: Player, name: str) -> Player:
    """Take a name that the club no longer stores out of old notes."""
    require(user, player.club_id, Role.OWNER)
    lock_club(player.club_id)
    _erase_names(formerly_called(player, name), player.name)
    return player


def formerly_called(player: Player, name: str) -> Player:
    """Return a copy of an anonymised player under that name. It is never saved."""
    if not player.anonymised_at:
        raise Invalid("invalid", _("Anonymise this player first."), "former_name")
    if not name_key(name):
        raise Invalid("required", _("Type the name."), "former_name")
    former = copy(player)
    former.name, former.key = tidy(name), name_key(name)
    return former


def _erase_names(player: Player, new_name: str) -> None:
    names = notes.Names(player)
    notes.blank_mentions(player, names, new_name)
    traces.blank_admin_history(player, names)
    if not player.entrant:
        traces.forget_authors(player, names)


@transaction.atomic
def withdraw_players(user: User | None, club_id: UUID, ids: Collection[UUID]) -> None:
    """Take players out of every list and charge them nothing, as if they had never been added."""
    require(user, club_id, Role.OWNER)
    lock_club(club_id)
    players = Player.objects.filter(Q(id__in=ids) | Q(merged_into__in=ids), club=club_id)
    Invitation.objects.filter(player__in=players).delete()
    JoinRequest.objects.filter(player__in=players).delete()
    players.update(withdrawn=True, active=False)
    for player in players.filter(merged_into=None):
        note_days_of(player)
    note_change(club_id, days=False, dues=True)


def _spellings_of(player: Player) -> list[UUID]:
    return [player.id, *player.merged.values_list("id", flat=True)]


def _follow_guest_tick(user: User | None, player: Player) -> None:
    """Ends or begins the membership, after `guest` was ticked or cleared."""
    if player.created_at > timezone.now() - timedelta(days=1) and not player.periods.exists():
        # So soon after adding the player, it only mends a wrong tick.
        return
    if player.guest:
        require(user, player.club_id, Role.TREASURER)
        periods.end_today(player)
    else:
        periods.admit(player, player.club.today())


def _editable(player: Player, *, even_an_entrant: bool = False) -> Player:
    stored = Player.with_entrants.get(id=player.id)
    if stored.withdrawn or (stored.entrant and not even_an_entrant):
        raise absent()
    if stored.merged_into_id:
        raise Conflict("merged", _("This player was merged. Use the one that remains."))
    if stored.anonymised_at:
        raise Conflict("anonymised", _("This player was anonymised and cannot be changed."))
    return stored


def _check_names(player: Player) -> None:
    player.name = tidy(player.name)
    nicknames = {name_key(name): tidy(name) for name in player.nicknames}
    player.nicknames = [n for key, n in nicknames.items() if key not in ("", name_key(player.name))]
    if len(player.nicknames) > MAX_NICKNAMES or any(len(n) > MAX_NAME for n in player.nicknames):
        detail = _("Give at most %(count)s nicknames of at most %(length)s characters.")
        raise Invalid(
            "max_length", detail % {"count": MAX_NICKNAMES, "length": MAX_NAME}, "nicknames"
        )
    taken = players_by_key(player.club_id)
    for attr, name in [("name", player.name), *(("nicknames", n) for n in player.nicknames)]:
        try:
            validate_text(name)
        except ValidationError as error:
            raise Invalid("invalid", error.messages[0], attr) from error
        other = taken.get(name_key(name))
        if other and other.id != player.id:
            detail = _("“%(name)s” already means %(other)s in this club. Choose another name.")
            raise Invalid("name_taken", detail % {"name": name, "other": other}, attr)
