"""A player's account between two dates, each line with its cause."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from django.db.models import Max, Min, Q, QuerySet, Sum
from django.utils.translation import gettext as _
from more_itertools import batched

from clubs.alphabet import alphabetical
from clubs.base.refusals import Invalid
from clubs.base.snapshot import snapshot
from clubs.models import Player
from clubs.people.services import merged_ids
from leagues.events.base import Facts
from leagues.money.ledger import MergedIds, Party, surviving
from leagues.money.models import Balance, LedgerEntry, Price
from leagues.money.models.ledger import facts_of
from leagues.money.services.tariffs import terms_between
from leagues.money.services.wording import Wording

USUAL_SPAN = datetime.timedelta(days=90)
KITTY: Literal["kitty"] = "kitty"

Owed = Counter[tuple[Party, str]]  # by the other party and the unit


@dataclass(frozen=True)
class StatementLine:
    date: datetime.date
    cause: str
    source: UUID | None
    game: UUID | None
    text: str
    reversal: bool
    other: Party
    other_name: str
    unit: str
    amount: int  # positive: the player owes more


@dataclass(frozen=True)
class CauseSum:
    """The sum of the lines that have one cause."""

    cause: str
    text: str
    rules: list[str]  # the tariff's lines behind it, as sentences
    unit: str
    amount: int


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
    who: MergedIds

    def lines(self, page: Sequence[LedgerEntry] | None = None) -> Iterator[StatementLine]:
        """Yield the lines of a page of `entries`, or of all, reading them in batches."""
        names, wording = _names(self.player.club_id), Wording(self.player.club)
        entries = self.entries.iterator() if page is None else page
        for batch in batched(entries, 500):
            for entry, (text, game) in zip(batch, wording.entries(batch), strict=True):
                debtor = surviving(entry.debtor_id, self.who)
                owes = debtor == self.player.pk
                other = surviving(entry.creditor_id, self.who) if owes else debtor
                yield StatementLine(
                    date=entry.date,
                    cause=entry.cause,
                    source=entry.source,
                    game=game,
                    text=text,
                    reversal=entry.reversal,
                    other=other,
                    other_name=names[other],
                    unit=entry.unit,
                    amount=entry.amount if owes else -entry.amount,
                )

    def parts(self) -> list[CauseSum]:
        """Sum the lines by cause. The largest debt of each unit comes first."""
        sums = (
            self.entries.order_by()
            .values_list("cause", "hand", "filters", "unit", "debtor", "creditor", "reversal")
            .annotate(total=Sum("amount"), since=Min("date"), until=Max("date"))
        )
        totals: Counter[tuple[str, Facts, str]] = Counter()
        rules: defaultdict[tuple[str, Facts, str], list[str | None]] = defaultdict(list)
        dated = terms_between(self.player.club_id, self.first, self.last)
        wording = Wording(self.player.club)
        for cause, hand, filters, unit, debtor, creditor, reversal, total, since, until in sums:
            key = cause, facts_of(hand, filters), unit
            totals[key] += total if surviving(debtor, self.who) == self.player.pk else -total
            for first, last, terms in dated:
                if not reversal and first <= until and since <= last:
                    rules[key].append(wording.fee_rule(cause, terms.tariff))
                    rules[key] += [
                        wording.price(price)
                        for price in terms.prices
                        if (price.cause, price.facts, price.unit) == key
                        and (price.to == Price.To.PLAYERS) == (creditor is not None)
                    ]
        parts = []
        for (cause, facts, unit), amount in totals.items():
            sentences = list(dict.fromkeys(filter(None, rules[cause, facts, unit])))
            parts.append(CauseSum(cause, wording.cause(cause, facts), sentences, unit, amount))
        return sorted(
            (one for one in parts if one.amount), key=lambda p: (p.unit, -p.amount, p.text)
        )


def statement(
    player: Player,
    first: datetime.date | None = None,
    last: datetime.date | None = None,
    other: UUID | Literal["kitty"] | None = None,
    unit: str | None = None,
) -> Statement:
    """Return the statement; without dates, of the last 90 days and whatever is dated ahead.

    `other` and `unit` narrow it to one debt.
    """
    who = merged_ids(player.club_id)
    if who[player.pk] != player.pk:
        player = Player.objects.get(pk=who[player.pk])
    ids = [old for old, new in who.items() if new == player.pk]
    today = player.club.today()
    first = first or max(min(last or today, today), datetime.date.min + USUAL_SPAN) - USUAL_SPAN
    check_span(first, last or first)
    only = _with_party(other, who) & (Q(unit=unit) if unit else Q())
    # Worked back from the balances, so that the years before `first` are never read.
    balances = Balance.objects.filter(_with_others(ids, Q()), only).order_by("pk")
    since = LedgerEntry.objects.filter(_with_others(ids, Q(date__gte=first)), only)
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

    for balance in now:
        add(opening, *balance)
    for debtor, creditor, counted_in, total, within, _newest, _day in sums:
        add(opening, debtor, creditor, counted_in, -total)
        add(closing, debtor, creditor, counted_in, within)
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
    """List what is owed to each party, beginning with the kitty."""
    found = [Position(other, names[other], unit, n) for (other, unit), n in owed.items() if n]
    return sorted(
        found, key=lambda one: (one.other is not None, alphabetical(one.other_name or ""), one.unit)
    )


def _with_others(ids: list[UUID], when: Q) -> Q:
    """Match rows between one player's ids and anyone else, so that each side uses its index."""
    owes, is_owed = Q(debtor__in=ids), Q(creditor__in=ids)
    return (owes & when & ~is_owed) | (is_owed & when & ~owes)


def _with_party(other: UUID | Literal["kitty"] | None, who: MergedIds) -> Q:
    if other is None:
        return Q()
    if not isinstance(other, UUID):
        return Q(debtor=None) | Q(creditor=None)
    ids = [old for old, new in who.items() if new == who.get(other)]
    return Q(debtor__in=ids) | Q(creditor__in=ids)


def check_span(first: datetime.date, last: datetime.date) -> None:
    if last < first:
        raise Invalid("ends_before_start", _("The last day must not lie before the first."), "last")
