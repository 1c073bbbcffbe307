"""Drinks, cents and a club's own units: which exist, which amounts are sane, how they read."""

import re
from collections.abc import Mapping
from decimal import Decimal
from uuid import UUID

from django.db import transaction
from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.base.access import require
from clubs.base.locks import lock_club
from clubs.base.refusals import Invalid, save_checked
from clubs.models import Role, User
from clubs.names import tidy
from leagues.money.models import CENT, DRINK, Unit

MOST_CENTS = 10_000_000
MOST_PIECES = 10_000
# A point or a comma groups thousands only if the other one follows; a space always does.
GROUPED_EUROS = (
    r"[1-9][0-9]{0,2}(?P<mark>[\s']|\.(?=.*,)|,(?=.*\.))[0-9]{3}((?!(?P=mark))[.,][0-9]{1,2})?"
)


@transaction.atomic
def save_unit(user: User | None, unit: Unit) -> Unit:
    require(user, unit.club_id, Role.TREASURER)
    lock_club(unit.club_id)
    unit.code, unit.name = unit.code.lower(), tidy(unit.name)
    if unit._state.adding and unit.code in unit_names(unit.club_id):
        raise Invalid("unit_exists", _("The club has this unit already."), "code")
    if not unit._state.adding and Unit.objects.get(pk=unit.pk).code != unit.code:
        raise Invalid("fixed", _("The ledger uses this code. Change only the name."), "code")
    save_checked(unit)
    return unit


def built_in_units() -> dict[str, str]:
    return {DRINK: _("Drinks"), CENT: _("Money")}


def unit_names(club_id: UUID) -> dict[str, str]:
    """Return the name of each unit of the club by its code."""
    own = Unit.objects.filter(club_id=club_id).order_by("code").values_list("code", "name")
    return {**built_in_units(), **dict(own)}


def check_unit(unit: str, known: Mapping[str, str], attr: str = "unit") -> None:
    if unit not in known:
        detail = _("Choose one of the club's units: %(units)s.") % {"units": ", ".join(known)}
        raise Invalid("unknown_unit", detail, attr)


def check_amount(amount: object, unit: str, attr: str = "amount") -> int:
    most = MOST_CENTS if unit == CENT else MOST_PIECES
    if type(amount) is int and 0 < amount <= most:
        return amount
    if unit == CENT:
        detail = _("Give an amount in whole cents from %(least)s to %(most)s.")
        limits = {"least": format_amount(1, CENT), "most": format_amount(most, CENT)}
        raise Invalid("invalid_amount", detail % limits, attr)
    raise _no_count(attr)


def _no_count(attr: str) -> Invalid:
    detail = _("Give a whole number from 1 to %(most)d.") % {"most": MOST_PIECES}
    return Invalid("invalid_amount", detail, attr)


def format_amount(amount: int, unit: str, names: Mapping[str, str] | None = None) -> str:
    """Write an amount in the active language. `names` are the club's `unit_names`."""
    if unit == CENT:
        euros = number_format(Decimal(amount).scaleb(-2), 2, force_grouping=True)
        return f"{euros}\N{NO-BREAK SPACE}€"
    if not amount:
        return _("nothing")
    if unit == DRINK:
        return ngettext("%(count)d drink", "%(count)d drinks", abs(amount)) % {"count": amount}
    return f"{amount} × {(names or {}).get(unit, unit)}"


def format_amounts(amounts: Mapping[str, int], names: Mapping[str, str] | None = None) -> str:
    each = (format_amount(amounts[unit], unit, names) for unit in sorted(amounts) if amounts[unit])
    return " + ".join(each).replace(" + -", " − ")


def read_euros(text: str, attr: str = "amount") -> int:
    """Read "1,50 €", "1.5", "2" or "1.200,00" as cents. "1.500" is refused as ambiguous."""
    typed = text.strip().strip("€").strip()
    if grouped := re.fullmatch(GROUPED_EUROS, typed):
        typed = typed.replace(grouped["mark"], "")
    found = re.fullmatch(r"([0-9]{1,12})(?:[.,]([0-9]{1,2}))?", typed)
    if not found:
        raise Invalid("invalid_amount", _("Write the euros like 12 or 1,50."), attr)
    return int(found[1]) * 100 + int((found[2] or "").ljust(2, "0"))


def read_amount(text: str, unit: str, attr: str = "amount") -> int:
    """Read what a person typed: euros for money, and otherwise a count."""
    if unit == CENT:
        return read_euros(text, attr)
    if not re.fullmatch(r"\s*[0-9]{1,12}\s*", text):
        raise _no_count(attr)
    return int(text)


def typed_amount(amount: int, unit: str) -> str:
    """Return the text that `read_amount` reads as this amount."""
    return number_format(Decimal(amount).scaleb(-2), 2) if unit == CENT else str(amount)
