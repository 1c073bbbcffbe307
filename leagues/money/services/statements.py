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
from clubs.base.snapshot import snapshot
from clubs.models import Player
from clubs.people.services import survivors
from games.models import Game
from games.rules.names import renamed
from leagues.money.ledger import Party, Survivors, surviving
from leagues.money.models.fines import Fine
from leagues.money.models.ledger import Balance, LedgerEntry, Voucher

USUAL_SPAN = datetime.timedelta(days=90)

Owed = Counter[tuple[Party, str]]  # by the other party and the unit


@dataclass(frozen=True)
class StatementLine:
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
class Position:
    """What the player owes one other party; negative when it is owed to the player."""

    other: Party
    other_name: str
    unit: str
    amount: int


@dataclass(frozen=True)
class Statement:
    """`opening` and `closing` add up the positions of `opening_with` and `closing_with` by unit."""

    player: Player
    first: datetime.date
    last: datetime.date
    opening: dict[str, int]
    closing: dict[str, int]
    opening_with: list[Position]
    closing_with: list[Position]
    entries: QuerySet[LedgerEntry]
    who: Survivors

    def lines(self, page: Sequence[LedgerEntry] | None = None) -> Iterator[StatementLine]:
        """For a page of `entries`, or for all: in batches, so that an export stays small."""
        names = _names(self.player.club_id)
        entries = self.entries.iterator() if page is None else page
        for batch in batched(entries, 500):
            texts = describe(batch, self.player.club.hand_names)
            for entry, text in zip(batch, texts, strict=True):
                debtor = surviving(entry.debtor_id, self.who)
                owes = debtor == self.player.pk
                other = surviving(entry.creditor_id, self.who) if owes else debtor
                yield StatementLine(
                    date=entry.date,
                    cause=entry.cause,
                    source=entry.source,
                    text=text,
                    reversal=entry.reversal,
                    other=other,
                    other_name=names[other],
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
    with snapshot():
        now = list(balances.values_list("debtor", "creditor", "unit", "amount"))
        sums = list(
            since.values_list("debtor", "creditor", "unit").annotate(
                total=Sum("amount"),
                within=Sum("amount", filter=until, default=0),
                newest=Max("id"),
                day=Max("date"),
            )
        )
        names = _names(player.club_id)
    opening: Owed = Counter()
    closing: Owed = Counter()

    def add(owed: Owed, debtor: Party, creditor: Party, unit: str, amount: int) -> None:
        other, sign = (creditor, 1) if debtor in ids else (debtor, -1)
        owed[surviving(other, who), unit] += sign * amount

    for debtor, creditor, unit, amount in now:
        add(opening, debtor, creditor, unit, amount)
    for debtor, creditor, unit, total, within, _newest, _day in sums:
        add(opening, debtor, creditor, unit, -total)
        add(closing, debtor, creditor, unit, within)
    closing.update(opening)
    # A club's rows are appended under one lock, so the id leaves out what is booked from now on.
    entries = since.filter(until, id__lte=max((row[5] for row in sums), default=0))
    return Statement(
        player=player,
        first=first,
        last=last or max([today, first, *(row[6] for row in sums)]),
        opening=_by_unit(opening),
        closing=_by_unit(closing),
        opening_with=_positions(opening, names),
        closing_with=_positions(closing, names),
        entries=entries.order_by("date", "id"),
        who=who,
    )


def _names(club_id: UUID) -> dict[Party, str]:
    return {None: _("Kitty"), **dict(Player.objects.filter(club=club_id).values_list("pk", "name"))}


def _by_unit(owed: Owed) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for (_other, unit), amount in owed.items():
        totals[unit] += amount
    return dict(sorted(totals.items()))


def _positions(owed: Owed, names: dict[Party, str]) -> list[Position]:
    """The kitty comes first."""
    found = [Position(other, names[other], unit, n) for (other, unit), n in owed.items() if n]
    return sorted(found, key=lambda one: (one.other is not None, one.other_name, one.unit))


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
