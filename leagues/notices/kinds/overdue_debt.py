"""A member is told when more has become overdue. A key is the date of the latest such charge."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from uuid import UUID

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from stdnum import iban

from clubs.models import Club, Player
from leagues.money.models import CENT, LedgerEntry
from leagues.money.services import bank
from leagues.money.services.balances import with_overdue
from leagues.money.services.tariffs import tariff_on
from leagues.money.services.units import format_amount, unit_names
from leagues.notices.kinds.base import MORNING, Cause, Message
from leagues.notices.models import Notice, NoticeKind
from leagues.transfer.models import ImportedBalance, ImportedGame

NEEDS_SETTLEMENT = True
# Shorter than notices are kept, so that a cause ends before it is forgotten that it was told.
NEWS_FOR = timedelta(days=60)
AT_MOST_EVERY = timedelta(days=6)


def causes(club: Club) -> Iterator[Cause]:
    now, today = timezone.now(), club.today()
    due_days = tariff_on(club.pk, today).due_days
    if due_days is None:
        return
    # What fell due at midnight waits for the morning.
    is_night = now.astimezone(club.zone).time() < MORNING
    before = today - timedelta(days=due_days + is_night)
    units: defaultdict[UUID, set[str]] = defaultdict(set)
    for debt in with_overdue(club):
        if debt.overdue and debt.debtor_id:
            units[debt.debtor_id].add(debt.unit)
    lately = Notice.objects.filter(
        club=club, kind=NoticeKind.OVERDUE_DEBT, created_at__gt=now - AT_MOST_EVERY
    )
    told = set(lately.values_list("user", "cause"))
    for debtor in units:
        if day := _last_charged(club, debtor, units[debtor], before):
            yield _cause(day.isoformat(), debtor, told)


def _cause(key: str, debtor: UUID, told_lately: set[tuple[UUID, str]]) -> Cause:
    spared = {user for user, other in told_lately if other != key}
    return Cause(
        key,
        timezone.now() + AT_MOST_EVERY,
        concerns=lambda member: member.player_id == debtor and member.user_id not in spared,
    )


def _last_charged(club: Club, debtor: UUID, units: set[str], before: date) -> date | None:
    """Find the latest charge. Imported debts are left out, because they cause no notice."""
    spellings = club.players.filter(Q(pk=debtor) | Q(merged_into=debtor))
    is_news = Q(date__gte=before - NEWS_FOR) | Q(booked_at__gte=timezone.now() - NEWS_FOR)
    games = ImportedGame.objects.filter(source__club=club)
    vouchers = ImportedBalance.objects.filter(source__club=club)
    imported = Q(source__in=games.values("game")) | Q(source__in=vouchers.values("voucher"))
    of_imported_evening = Q(source=None, date__in=games.values("date"))
    charges = LedgerEntry.objects.filter(
        is_news, debtor__in=spellings, unit__in=units, reversal=False, date__lt=before
    ).exclude(imported | of_imported_evening)
    return charges.order_by("-date").values_list("date", flat=True).first()


def message(club: Club, player: Player | None, key: str) -> Message | None:
    if player is None:
        return None
    debts = [one for one in with_overdue(club, player.pk) if one.debtor == player and one.overdue]
    if not debts:
        return None
    units = unit_names(club.pk)
    lines = [
        f"{debt.creditor or _('Kitty')}: {format_amount(debt.overdue, debt.unit, units)}"
        for debt in debts
    ]
    owes_the_kitty = any(debt.creditor is None and debt.unit == CENT for debt in debts)
    transfer = bank.transfer(player) if owes_the_kitty else None
    if transfer:
        total = {"amount": format_amount(transfer.amount, CENT), "holder": transfer.holder}
        lines += [
            _("To clear all that you owe the kitty, transfer %(amount)s to %(holder)s:") % total,
            f"{iban.format(transfer.iban)} {transfer.bic}".strip(),
            transfer.text,
        ]
    code = transfer.code() if transfer else None
    return Message(_("A debt is overdue"), lines, f"money/players/{player.pk}/", code)
