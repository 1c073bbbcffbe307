"""A player's statement and the cash report, which every member may read."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from clubs.ui.visits import Visit, club_page, id_in
from leagues.money.forms.spans import SpanForm
from leagues.money.models import CENT
from leagues.money.pages.forms import books
from leagues.money.pages.overview import Account
from leagues.money.services import cash, statements
from leagues.money.services.balances import with_overdue
from leagues.money.services.by_evening import by_evening, days_of
from leagues.money.services.cash_span import CashSpan
from leagues.seasons.pages.choice import choose

DAYS_A_PAGE = 30


@require_safe
@club_page()
def statement(visit: Visit, player: UUID) -> HttpResponse:
    """`?other=&unit=` narrows it to one debt."""
    context, form = books(visit), SpanForm(visit.request.GET)
    span = form.days()
    only = _asked_debt(visit, context["units"])
    found = statements.statement(get_object_or_404(visit.club.players, pk=player), **span, **only)
    page = Paginator(days_of(found), DAYS_A_PAGE).get_page(visit.request.GET.get("page"))
    form.initial = {"first": found.first, "last": found.last}
    debts = with_overdue(visit.club, found.player.pk)
    if only:
        other = None if only["other"] == statements.KITTY else only["other"]
        debts = [one for one in debts if other in (one.debtor_id, one.creditor_id)]
        context["debt"] = next((one for one in debts if one.unit == only["unit"]), None)
    else:
        context["account"] = account = Account.of(found.player, debts)
        owes_kitty = any(one.creditor_id is None and one.unit == CENT for one in account.debts)
        context["pays_kitty"] = owes_kitty and found.player == visit.player
    context |= {
        "statement": found,
        "page": page,
        "tabs": by_evening(found, list(page)),
        "form": form,
    }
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
    """Show the dates that are asked for, or else a season, or else this year."""
    context, form = books(visit), SpanForm(visit.request.GET)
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
