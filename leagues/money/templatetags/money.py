from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import urlencode

from django import template
from django.utils.translation import gettext as _
from stdnum import iban

from clubs.alphabet import Alphabetical
from clubs.models import Club
from leagues.events.recording import not_recorded
from leagues.money.models import (
    CENT,
    Balance,
    Category,
    Cause,
    Fine,
    FineType,
    Price,
    Tariff,
    Voucher,
)
from leagues.money.services.bank import BankTransfer
from leagues.money.services.statements import KITTY
from leagues.money.services.tariffs import Terms, terms_on
from leagues.money.services.units import format_amount, format_amounts, typed_amount, unit_names
from leagues.money.services.wording import Wording, fine_price, fine_text

register = template.Library()


@register.simple_tag(takes_context=True)
def owed(context: template.Context, amount: int, unit: str) -> str:
    """Write an amount. The names of the club's own units are `units` in the page's context."""
    sign = "\N{MINUS SIGN}" if amount < 0 else ""
    return sign + format_amount(abs(amount), unit, context.get("units"))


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
    """Show today's prices, fees and fines on the club's printed rules."""
    return {
        "club": club,
        "terms": terms_on(club.pk, club.today()),
        "fines": FineType.objects.filter(club=club, active=True).order_by(Alphabetical("name")),
        "units": unit_names(club.pk),
    }


@register.simple_tag(takes_context=True)
def standing(context: template.Context, balance: int, unit: str) -> str:
    """Say in words what a balance means for the player whose statement it is."""
    if not balance:
        return _("square")
    said = _("%(amount)s open") if balance > 0 else _("%(amount)s in credit")
    return said % {"amount": owed(context, abs(balance), unit)}


@register.filter
def name_of(units: Mapping[str, str], unit: str) -> str:
    return units.get(unit, unit)


@register.filter
def title_of(voucher: Voucher) -> str:
    has_category = voucher.kind == Cause.EXPENSE and voucher.category != Category.OTHER
    title = voucher.get_category_display() if has_category else voucher.get_kind_display()
    return _("Reversed: %(cause)s") % {"cause": title} if voucher.reverses_id else title


@register.filter
def transfer_lines(transfer: BankTransfer) -> list[tuple[str, str]]:
    """Return what a banking app asks for, each as it is to be pasted there."""
    lines = {
        _("Recipient"): transfer.holder,
        _("IBAN"): iban.format(transfer.iban),
        _("BIC"): transfer.bic,
        _("Amount in euros"): typed_amount(transfer.amount, CENT),
        _("Reference"): transfer.text,
    }
    return [(label, value) for label, value in lines.items() if value]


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
    """Return the query that fills in the form for paying this debt."""
    parties = {"debtor": debt.debtor_id or "", "creditor": debt.creditor_id or ""}
    return urlencode({**parties, "unit": debt.unit})


@register.filter
def statement_query(debt: Balance) -> str:
    """Return the query that narrows a player's statement to this debt."""
    other = debt.creditor_id if debt.debtor_id else None
    return urlencode({"other": other or KITTY, "unit": debt.unit})
