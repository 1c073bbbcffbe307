"""What every member may read: who owes whom, a player's statement, and the cash report."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe
from stdnum import iban

from clubs.models import Player
from clubs.ui.visits import Visit, club_page, id_in
from leagues.money.dues import Dues
from leagues.money.forms.spans import SpanForm
from leagues.money.models import Balance
from leagues.money.services import bank, cash, statements
from leagues.money.services.balances import with_overdue
from leagues.money.services.cash_span import CashSpan
from leagues.money.services.pickers import earlier_guests, payers
from leagues.money.services.units import unit_names
from leagues.seasons.pages.choice import choose
from leagues.settlement.services import wait_until_settled

LINES_A_PAGE = 50


@dataclass
class Debtor:
    player: Player | None  # None: the kitty
    debts: list[Balance] = field(default_factory=list)
    in_credit: bool = False

    @property
    def totals(self) -> list[tuple[str, int]]:
        totals: Counter[str] = Counter()
        for debt in self.debts:
            totals[debt.unit] += debt.amount
        return sorted(totals.items())

    @property
    def is_overdue(self) -> bool:
        return any(debt.overdue for debt in self.debts)


def _books(visit: Visit) -> dict[str, Any]:
    """Comes first in a view, because it waits for the settlement."""
    club_id = visit.club.pk
    return {
        "section": "money",
        "up_to_date": wait_until_settled(club_id),
        "units": unit_names(club_id),
    }


def _account(player: Player, debts: list[Balance]) -> dict[str, Any]:
    transfer = bank.transfer(player)
    return {
        "owes": Debtor(player, [debt for debt in debts if debt.debtor_id == player.pk]),
        "is_owed": [debt for debt in debts if debt.creditor_id == player.pk],
        "transfer": transfer,
        "iban": transfer and iban.format(transfer.iban),
    }


@require_safe
@club_page()
def money(visit: Visit) -> HttpResponse:
    context = _books(visit)
    debts = with_overdue(visit.club)
    debtors: dict[UUID | None, Debtor] = {}
    for debt in debts:
        debtors.setdefault(debt.debtor_id, Debtor(debt.debtor)).debts.append(debt)
    players, creditors = payers([visit.club]), {debt.creditor_id for debt in debts}
    for player in players.exclude(pk__in=earlier_guests(players) - creditors):
        debtors.setdefault(player.pk, Debtor(player, in_credit=player.pk in creditors))
    context |= {
        "debtors": debtors.values(),
        "any_debts": bool(debts),
        "dues_are_stopped": visit.is_treasurer and Dues.so_far(visit.club).are_too_many(),
        "evening": visit.club.evenings.filter(date__lte=visit.club.today()).first(),
    }
    if visit.player:
        context |= _account(visit.player, debts)
    return visit.render("money/money.html", context)


@require_safe
@club_page()
def statement(visit: Visit, player: UUID) -> HttpResponse:
    """`?other=&unit=` narrows it to one debt."""
    context, form = _books(visit), SpanForm(visit.request.GET)
    span = form.days()
    only = _asked_debt(visit, context["units"])
    found = statements.statement(get_object_or_404(visit.club.players, pk=player), **span, **only)
    page = Paginator(found.entries.reverse(), LINES_A_PAGE).get_page(visit.request.GET.get("page"))
    form.initial = {"first": found.first, "last": found.last}
    debts = with_overdue(visit.club, found.player.pk)
    if only:
        other = None if only["other"] == statements.KITTY else only["other"]
        debts = [one for one in debts if other in (one.debtor_id, one.creditor_id)]
        context["debt"] = next((one for one in debts if one.unit == only["unit"]), None)
    else:
        context |= _account(found.player, debts)
    context |= {"statement": found, "page": page, "lines": found.lines(list(page)), "form": form}
    context |= {"only": only, "year_before": found.first - timedelta(days=365)}
    return visit.render("money/statement.html", context, status=400 if form.errors else 200)


def _asked_debt(visit: Visit, units: Mapping[str, str]) -> dict[str, Any]:
    other, unit = visit.request.GET.get("other"), visit.request.GET.get("unit")
    if unit not in units:
        return {}
    if other == statements.KITTY:
        return {"other": other, "unit": unit}
    return {"other": get_object_or_404(visit.club.players, pk=id_in(other)).pk, "unit": unit}


@require_safe
@club_page()
def cash_report(visit: Visit) -> HttpResponse:
    """Of the dates asked for, else of a season, else of this year."""
    context, form = _books(visit), SpanForm(visit.request.GET)
    choice, today = choose(visit.request, visit.club), visit.club.today()
    if choice.season and not form.days():
        first, last = choice.season.starts_on, choice.season.ends_on
    else:
        first, last = form.days_or_year(today)
    form.initial = {"first": first, "last": last}
    report = cash.cash_report(visit.club.pk, first, last)
    context |= {"report": report, "form": form, "seasons": choice.seasons}
    if (span := CashSpan.of(visit.club, first, last)).closed:
        context |= {"closed": span.closed, "since_closing": cash.cash_since_closing(span)}
        context["today"] = today
    return visit.render("money/cash_report_page.html", context, status=400 if form.errors else 200)
