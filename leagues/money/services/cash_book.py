"""All vouchers by date, each with what box and bank held after it."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q, QuerySet

from leagues.money.models import Receipt, Voucher
from leagues.money.services.treasury import holdings


@dataclass(frozen=True)
class CashBookLine:
    voucher: Voucher
    box: int
    bank: int
    receipt: UUID | None


def cash_book(club_id: UUID) -> QuerySet[Voucher]:
    """Return the vouchers, the latest first."""
    found = Voucher.objects.filter(club=club_id).order_by("-date", "-created_at", "-id")
    return found.prefetch_related("debtor", "creditor", "reversed_by")


def with_balances(page: Sequence[Voucher]) -> list[CashBookLine]:
    """Add the running balances to consecutive vouchers of the `cash_book`."""
    if not page:
        return []
    top = page[0]
    up_to_top = (
        Q(date__lt=top.date)
        | Q(date=top.date, created_at__lt=top.created_at)
        | Q(date=top.date, created_at=top.created_at, id__lte=top.id)
    )
    box, bank = holdings(Voucher.objects.filter(up_to_top, club=top.club_id))
    receipts = dict(Receipt.objects.filter(voucher__in=page).values_list("voucher", "id"))
    lines = []
    for voucher in page:
        lines.append(CashBookLine(voucher, box, bank, receipts.get(voucher.pk)))
        box, bank = box - voucher.boxed, bank - voucher.banked
    return lines
