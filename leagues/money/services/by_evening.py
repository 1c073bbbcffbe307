"""A statement as a member reads it: a line for each evening, with a running balance."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet, Sum
from django.utils.translation import gettext as _

from leagues.money.ledger import surviving
from leagues.money.models import CENT
from leagues.money.models.causes import EVENING_CAUSES
from leagues.money.services.statements import Statement, StatementLine

# The unit, and whether it is owed to the kitty or among the players.
Purse = tuple[str, bool]


@dataclass(frozen=True)
class TabLine:
    date: datetime.date
    text: str
    is_evening: bool
    amount: int
    balance: int
    charges: list[StatementLine]


@dataclass(frozen=True)
class RunningTab:
    unit: str
    with_kitty: bool
    opening: int
    closing: int
    lines: list[TabLine]


def days_of(statement: Statement) -> "QuerySet[Any, datetime.date]":
    """Return the statement's dates, the latest first, so that a page can end between two."""
    return statement.entries.order_by("-date").values_list("date", flat=True).distinct()


def by_evening(statement: Statement, days: Sequence[datetime.date]) -> list[RunningTab]:
    """Return a tab for each unit over these consecutive `days_of`, the latest line first."""
    first, last = min(days, default=statement.first), max(days, default=statement.last)
    balances = Counter[Purse]()
    for position in statement.opening_with:
        balances[position.unit, position.other is None] += position.amount
    earlier = statement.entries.filter(date__lt=first).order_by()
    sums = earlier.values_list("debtor", "creditor", "unit").annotate(total=Sum("amount"))
    for debtor, creditor, unit, total in sums:
        owes = surviving(debtor, statement.who) == statement.player.pk
        balances[unit, None in (debtor, creditor)] += total if owes else -total
    evenings = set(
        statement.player.club.evenings.filter(date__in=days).values_list("date", flat=True)
    )
    groups: defaultdict[Purse, dict[object, list[StatementLine]]] = defaultdict(dict)
    for line in statement.lines(list(statement.entries.filter(date__range=(first, last)))):
        of_evening = line.cause in EVENING_CAUSES and line.date in evenings
        key = line.date if of_evening else object()
        groups[line.unit, line.other is None].setdefault(key, []).append(line)
    purses = {*groups, *(purse for purse, amount in balances.items() if amount)}
    return [
        _tab(purse, balances[purse], groups[purse])
        for purse in sorted(purses, key=lambda one: (one[0] != CENT, one[0], not one[1]))
    ]


def _tab(purse: Purse, opening: int, groups: dict[object, list[StatementLine]]) -> RunningTab:
    balance, lines = opening, []
    for key, charges in groups.items():
        amount, first = sum(one.amount for one in charges), charges[0]
        balance += amount
        is_evening = key == first.date
        text = _("Evening") if is_evening else first.text
        lines.append(TabLine(first.date, text, is_evening, amount, balance, charges))
    return RunningTab(*purse, opening, balance, lines[::-1])
