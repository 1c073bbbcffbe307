"""Taking an import back. Logs and the ledger only grow, so games are voided and sums reversed."""

from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from more_itertools import batched

from clubs.base.access import require
from clubs.base.changes import note_days
from clubs.base.locks import lock_club, lock_games
from clubs.models import Club, Membership, Role, User
from clubs.people.services import merged_ids, withdraw_players
from games import services as games
from games.models import Evening, Game, Seat
from games.services.evenings import require_open_days
from leagues.money.models import Closing, Fine, Voucher
from leagues.money.services.vouchers import reverse_vouchers
from leagues.transfer.importing.drafts import GAMES_AT_ONCE
from leagues.transfer.importing.replacing import bring_back_replaced, pass_on_replaced
from leagues.transfer.models import Import, ImportedGame


@transaction.atomic
def take_back(user: User | None, record: Import) -> Import:
    """Leaves the club as if it had never happened. Asking twice changes nothing more."""
    require(user, record.club_id, Role.OWNER)
    imported = Game.objects.filter(imported__source=record)
    lock_games(
        Game.objects.filter(
            id__in=ImportedGame.objects.filter(Q(source=record) | Q(replaced_by=record)).values(
                "game"
            )
        )
    )
    lock_club(record.club_id)
    record.refresh_from_db()
    if record.taken_back_at:
        return record
    record.taken_back_at = timezone.now()
    made = Evening.objects.filter(games__in=imported, created_at__gte=record.created_at)
    record.added_evenings = sorted(map(str, set(made.values_list("id", flat=True))))
    record.save()
    standing = Import.objects.filter(club=record.club_id, taken_back_at=None)
    for heir in standing.order_by("created_at"):
        pass_on_replaced(record, heir)
        _hand_over(record, heir)
    for batch in batched(list(imported.values_list("id", flat=True)), GAMES_AT_ONCE):
        games.void_games(user, record.club, batch, _("The import was taken back."))
    reverse_vouchers(user, record.club, Voucher.objects.filter(imported__source=record))
    bring_back_replaced(user, record)
    _withdraw_leftovers(user, record.club)
    _set_games_aside(user, record)
    return record


def _hand_over(record: Import, heir: Import) -> None:
    """What a later file holds too stays, as if that file had brought it."""
    for ids in batched(heir.also_holds, GAMES_AT_ONCE):
        links = record.imported_games.filter(game__in=ids)
        other_debts = Game.objects.filter(imported__in=links).exclude(
            creates_debts=heir.creates_debts
        )
        if days := set(other_debts.values_list("evening__date", flat=True)):
            require_open_days(record.club_id, days)
            other_debts.update(creates_debts=heir.creates_debts)
            note_days(record.club_id, days)
        heir.games += links.update(source=heir)
        heir.balances += record.imported_balances.filter(voucher__in=ids).update(source=heir)
    heir.save(update_fields=["games", "balances"])


def _withdraw_leftovers(user: User | None, club: Club) -> None:
    """Withdraw what any taken-back import added: this one may have been the last to need it."""
    taken_back = Import.objects.filter(club=club).exclude(taken_back_at=None)
    players: set[UUID] = set()
    evenings: set[UUID] = set()
    for added_players, added_evenings in taken_back.values_list("added_players", "added_evenings"):
        players.update(map(UUID, added_players))
        evenings.update(map(UUID, added_evenings))
    for model in (Fine, Closing):
        in_force = model.objects.filter(club=club, withdrawn_at=None)
        evenings -= set(in_force.values_list("evening", flat=True))
    for batch in batched(evenings, GAMES_AT_ONCE):
        games.withdraw_evenings(user, club, batch)
    present = club.players.filter(merged_into=None, withdrawn=False).values_list("id", flat=True)
    added = players.intersection(present)
    if unneeded := added - _needed(club, added, players):
        withdraw_players(user, club.id, unneeded)


def _set_games_aside(user: User | None, record: Import) -> None:
    """An evening that stays must not list the void games, so they go to a withdrawn twin of it."""
    void = Game.objects.filter(imported__source=record)
    for evening in Evening.objects.filter(id__in=void.values("evening")):
        twin = games.save_evening(user, Evening(club=record.club, date=evening.date))
        void.filter(evening=evening).update(evening=twin)
        games.withdraw_evenings(user, record.club, [twin.id])


def _needed(club: Club, added: set[UUID], imported: set[UUID]) -> set[UUID | None]:
    """Whoever has a game, money or a phone, or was merged with a player added by hand."""
    who = merged_ids(club.id)
    vouchers = Voucher.objects.filter(club=club, reverses=None, reversed_by=None)
    seats = Seat.objects.exclude(game__status=Game.Status.VOID)
    seated = {id for id in who if who[id] in added and seats.filter(player=id).exists()}
    named = (
        Membership.objects.filter(club=club).values_list("player", flat=True),
        Fine.objects.filter(club=club, withdrawn_at=None).values_list("player", flat=True),
        vouchers.values_list("debtor", flat=True),
        vouchers.values_list("creditor", flat=True),
    )
    ids = {player for rows in named for player in rows.order_by().distinct()}
    return {who.get(player) for player in seated | ids | (who.keys() - imported)}
