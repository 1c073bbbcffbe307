"""Replacing what earlier imports brought, and bringing it back when that is taken back."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _
from more_itertools import batched

from clubs.models import User
from games import services as games
from games.models import Game
from leagues.money.models import Voucher
from leagues.money.services.vouchers import enter_opening_balances, reverse_vouchers
from leagues.transfer.importing.effects import IDS_AT_ONCE
from leagues.transfer.models import Import, ImportedBalance, ImportedGame


def replace(
    user: User | None, record: Import, game_ids: Collection[UUID], voucher_ids: Collection[UUID]
) -> None:
    for ids in batched(game_ids, IDS_AT_ONCE):
        games.void_games(user, record.club, ids, _("A later import replaced it."))
        ImportedGame.objects.filter(game__in=ids).update(replaced_by=record)
    for ids in batched(voucher_ids, IDS_AT_ONCE):
        reverse_vouchers(user, record.club, Voucher.objects.filter(id__in=ids))
        ImportedBalance.objects.filter(voucher__in=ids).update(replaced_by=record)


def pass_on_replaced(record: Import, heir: Import) -> None:
    """What a later import has its own version of stays replaced, as if by that one."""
    days: set[object] = set()
    accounts: set[object] = set()
    later = [Q(replaced_by=heir), *(Q(pk__in=ids) for ids in batched(heir.also_holds, IDS_AT_ONCE))]
    for some in later:
        days.update(record.imported_games.filter(some).values_list("date", flat=True))
        links = record.imported_balances.filter(some).select_related("voucher")
        accounts.update(_account(link.voucher) for link in links)
    for batch in batched(days, IDS_AT_ONCE):
        ImportedGame.objects.filter(replaced_by=record, date__in=batch).update(replaced_by=heir)
    for link in ImportedBalance.objects.filter(replaced_by=record).select_related("voucher"):
        if _account(link.voucher) in accounts:
            link.replaced_by = heir
            link.save()


def _account(voucher: Voucher) -> object:
    return frozenset((voucher.debtor_id, voucher.creditor_id)), voucher.unit


def bring_back_replaced(user: User | None, record: Import) -> None:
    links = ImportedGame.objects.filter(replaced_by=record, source__taken_back_at=None)
    for game_id in list(links.filter(game__status=Game.Status.VOID).values_list("game", flat=True)):
        games.add_entries(user, game_id, [games.read_posted({"type": "undo"})])
    links.update(replaced_by=None)

    # A reversal is final, so each balance is booked anew.
    replaced = ImportedBalance.objects.filter(replaced_by=record, source__taken_back_at=None)
    copies = {link: _copy(link.voucher) for link in replaced.select_related("voucher")}
    if not copies:
        return
    enter_opening_balances(user, record.club, list(copies.values()))
    anew = (
        ImportedBalance(voucher=copy, source_id=link.source_id) for link, copy in copies.items()
    )
    ImportedBalance.objects.bulk_create(anew, batch_size=IDS_AT_ONCE)
    ids = {str(link.voucher_id): str(copy.id) for link, copy in copies.items()}
    for other in Import.objects.filter(club=record.club, taken_back_at=None):
        if not ids.keys().isdisjoint(other.also_holds):
            other.also_holds = [ids.get(id, id) for id in other.also_holds]
            other.save(update_fields=["also_holds"])


def _copy(voucher: Voucher) -> Voucher:
    names = ("club_id", "kind", "date", "debtor_id", "creditor_id", "unit", "amount")
    return Voucher(**{name: getattr(voucher, name) for name in names})
