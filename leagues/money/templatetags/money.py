from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import urlencode

from django import template

from clubs.models import Club
from leagues.events.recording import not_recorded
from leagues.money.models import CENT, Balance, Fine, FineType, Price, Tariff
from leagues.money.services.statements import KITTY
from leagues.money.services.tariffs import Terms, terms_on
from leagues.money.services.units import format_amount, format_amounts, unit_names
from leagues.money.services.wording import Wording, fine_price, fine_text

register = template.Library()


@register.simple_tag(takes_context=True)
def owed(context: template.Context, amount: int, unit: str) -> str:
    """Reads the club's own units from `units` in the page's context, as do the next two."""
    return format_amount(amount, unit, context.get("units"))


@register.simple_tag(takes_context=True)
def owed_in_all(context: template.Context, amounts: Mapping[str, int]) -> str:
    return format_amounts(amounts, context.get("units")) or "–"


@register.simple_tag(takes_context=True)
def price_of_fine(context: template.Context, listed: FineType) -> str:
    return fine_price(listed, context["units"])


@register.inclusion_tag("money/terms.html")
def tariff_terms(club: Club, tariff: Tariff, prices: Iterable[Price]) -> dict[str, Any]:
    wording, terms = Wording(club), Terms(tariff, list(prices))
    warnings = [not_recorded(line, club.depth) for line in terms.lines]
    sentences = list(zip(wording.sentences(terms), warnings, strict=True))
    return {"sentences": sentences, "fees": list(wording.fees(tariff))}


@register.inclusion_tag("money/statute.html")
def money_statute(club: Club) -> dict[str, Any]:
    """Today's prices, fees and fines, for the club's printed rules."""
    return {
        "club": club,
        "terms": terms_on(club.pk, club.today()),
        "fines": FineType.objects.filter(club=club, active=True).order_by("name"),
        "units": unit_names(club.pk),
    }


@register.filter
def signed_euros(cents: int) -> str:
    return f"{'−' if cents < 0 else '+'}{format_amount(abs(cents), CENT)}"


@register.filter
def with_quantity(fine: Fine) -> str:
    return fine_text(fine)


@register.filter
def negated(amount: int) -> int:
    return -amount


@register.filter
def payment_query(debt: Balance) -> str:
    """What fills in the form for paying this debt."""
    parties = {"debtor": debt.debtor_id or "", "creditor": debt.creditor_id or ""}
    return urlencode({**parties, "unit": debt.unit})


@register.filter
def statement_query(debt: Balance) -> str:
    """What narrows a statement to this debt: the debtor's, or the creditor's if the kitty owes."""
    other = debt.creditor_id if debt.debtor_id else None
    return urlencode({"other": other or KITTY, "unit": debt.unit})
