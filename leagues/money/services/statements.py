"""A player's account between two dates, each line with its cause."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Max, Q, QuerySet, Sum
from django.utils.translation import gettext as _
from more_itertools import batched

from clubs.base.refusals import Invalid
from clubs.models import Player
from clubs.people.services import survivors
from games.models import Game
from games.rules.names import renamed
from leagues.money.ledger import Party, Survivors, surviving
from leagues.money.models.fines import Fine
from leagues.money.models.ledger import Balance, LedgerEntry, Voucher

USUAL_SPAN = datetime.timedelta(days=90)


@dataclass(frozen=True)
class Line:
    date: datetime.date
    cause: str
    source: UUID | None
    text: str
    reversal: bool
    other: Party
    other_name: str
    unit: str
    amount: int  # positive: the player owes more


@dataclass(frozen=True)
class Statement:
    """`opening` and `closing` are what the player owes per unit; negative when in credit."""

    player: Player
    first: datetime.date
    last: datetime.date
    opening: dict[str, int]
    closing: dict[str, int]
    entries: QuerySet[LedgerEntry]
    who: Survivors

    def lines(self, page: Sequence[LedgerEntry] | None = None) -> Iterator[Line]:
        """For a page of `entries`, or for all: in batches, so that an export stays small."""
        names = dict(Player.objects.filter(club=self.player.club_id).values_list("pk", "name"))
        entries = self.entries.iterator() if page is None else page
        for batch in batched(entries, 500):
            texts = describe(batch, self.player.club.hand_names)
            for entry, text in zip(batch, texts, strict=True):
                debtor = surviving(entry.debtor_id, self.who)
                owes = debtor == self.player.pk
                other = surviving(entry.creditor_id, self.who) if owes else debtor
                yield Line(
                    date=entry.date,
                    cause=entry.cause,
                    source=entry.source,
                    text=text,
                    reversal=entry.reversal,
                    other=other,
                    other_name=names[other] if other else _("Kitty"),
                    unit=entry.unit,
                    amount=entry.amount if owes else -entry.amount,
                )


def statement(
    player: Player, first: datetime.date | None = None, last: datetime.date | None = None
) -> Statement:
    """Without dates: the last 90 days, and whatever is dated ahead."""
    who = survivors(player.club_id)
    if who[player.pk] != player.pk:
        player = Player.objects.get(pk=who[player.pk])
    ids = [old for old, new in who.items() if new == player.pk]
    today = player.club.today()
    first = first or max(min(last or today, today), datetime.date.min + USUAL_SPAN) - USUAL_SPAN
    check_span(first, last or first)
    # Worked back from the balances, so that the years before `first` are never read.
    balances = Balance.objects.filter(_with_others(ids, Q())).order_by("pk")
    since = LedgerEntry.objects.filter(_with_others(ids, Q(date__gte=first)))
    until = Q(date__lte=last or datetime.date.max)
    while True:
        now = list(balances.values_list("pk", "debtor", "unit", "amount"))
        sums = list(
            since.values_list("debtor", "unit").annotate(
                total=Sum("amount"),
                within=Sum("amount", filter=until, default=0),
                newest=Max("id"),
                day=Max("date"),
            )
        )
        # Else something was booked between the two.
        if now == list(balances.values_list("pk", "debtor", "unit", "amount")):
            break
    opening: Counter[str] = Counter()
    moved: Counter[str] = Counter()
    for _pk, debtor, unit, amount in now:
        opening[unit] += amount if debtor in ids else -amount
    for debtor, unit, total, within, _newest, _day in sums:
        opening[unit] -= total if debtor in ids else -total
        moved[unit] += within if debtor in ids else -within
    # A club's rows are appended under one lock, so the id leaves out what is booked from now on.
    entries = since.filter(until, id__lte=max((row[4] for row in sums), default=0))
    return Statement(
        player=player,
        first=first,
        last=last or max([today, first, *(row[5] for row in sums)]),
        opening=dict(sorted(opening.items())),
        closing={unit: opening[unit] + moved[unit] for unit in sorted(opening)},
        entries=entries.order_by("date", "id"),
        who=who,
    )


def _with_others(ids: list[UUID], when: Q) -> Q:
    """Rows between these spellings of one player and anyone else; each side has its index."""
    owes, is_owed = Q(debtor__in=ids), Q(creditor__in=ids)
    return (owes & when & ~is_owed) | (is_owed & when & ~owes)


def check_span(first: datetime.date, last: datetime.date) -> None:
    if last < first:
        raise Invalid("ends_before_start", _("The last day must not lie before the first."), "last")


def describe(entries: Sequence[LedgerEntry], hand_names: str) -> list[str]:
    """Each row's cause in words, with its game, fine or note."""
    sources = {entry.source for entry in entries if entry.source}
    details = dict(Voucher.objects.filter(pk__in=sources).values_list("pk", "note"))
    for pk, number in Game.objects.filter(pk__in=sources).values_list("pk", "number"):
        details[pk] = _("game %(number)d") % {"number": number}
    for fine in Fine.objects.filter(pk__in=sources):
        name = f"{fine.quantity} × {fine.name}" if fine.quantity else fine.name
        details[fine.pk] = f"{name}, {fine.note}" if fine.note else name
    texts = []
    for entry in entries:
        text = f"{renamed(entry.get_cause_display(), hand_names)} {entry.hand}".strip()
        if entry.source and details.get(entry.source):
            text = f"{text} ({details[entry.source]})"
        texts.append(_("Reversed: %(cause)s") % {"cause": text} if entry.reversal else text)
    return texts
