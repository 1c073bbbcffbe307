"""A tariff that makes no sense is refused, with the line and the reason."""

from collections.abc import Collection, Mapping, Sequence

from django.utils.translation import gettext as _

from clubs.base.refusals import Invalid
from leagues.events.lines import MOST_LINES, Line, in_line, read_line
from leagues.money.models import CENT, Cause, Price, Tariff
from leagues.money.models.causes import EVENT_OF, PRICED_EVENTS
from leagues.money.models.ledger import filter_fields
from leagues.money.services.fines import fine_type_names
from leagues.money.services.units import check_amount, check_unit, unit_names

MOST_DUE_DAYS = 365


def check_tariff(tariff: Tariff, prices: Sequence[Price]) -> None:
    """Check the tariff, and put its lines into their stored form, such as 221 for 122."""
    units, fine_types = unit_names(tariff.club_id), fine_type_names(tariff.club_id)
    _check_fees(tariff)
    _check_absence(tariff, units)
    if len(prices) > MOST_LINES:
        detail = _("A tariff has at most %(most)d prices.") % {"most": MOST_LINES}
        raise Invalid("max_length", detail, "prices")
    seen = set()
    for index, price in enumerate(prices):
        with in_line("prices", index):
            _check_price(price, units, fine_types)
            if price.to == Price.To.POT and tariff.pot_won_by is None:
                raise Invalid("invalid", _("Nobody can win this pot. Say what wins it."), "to")
            if (key := (price.line, price.unit, price.to, price.payers)) in seen:
                detail = _("This price stands twice in the tariff. Keep one.")
                raise Invalid("duplicate", detail, "event")
            seen.add(key)
    if tariff.pot_won_by is not None:
        try:
            tariff.pot_won_by = _read_line(tariff.pot_won_by, fine_types).as_json()
        except Invalid as refusal:
            raise refusal.within("pot_won_by") from None
        if all(price.to != Price.To.POT for price in prices):
            raise Invalid(
                "invalid", _("No price goes to the pot, so it stays empty."), "pot_won_by"
            )


def _read_line(data: object, fine_types: Collection[str]) -> Line:
    if isinstance(data, Mapping) and isinstance(event := data.get("event"), str):
        if event == Cause.HAND and not data.get("hand"):
            raise Invalid("invalid", _("Give three faces such as 221."), "hand")
        data = {**data, "event": EVENT_OF.get(event, event)}
    line = read_line(data, fine_types)
    if line.event not in PRICED_EVENTS:
        raise Invalid("invalid", _("This counts in fractions, so it cannot have a price."), "event")
    return line


def _check_price(price: Price, units: Mapping[str, str], fine_types: Collection[str]) -> None:
    check_unit(price.unit, units)
    check_amount(price.amount, price.unit)
    line = _read_line(
        {**price.filters, "event": price.event, "hand": price.hand or None}, fine_types
    )
    for name, value in filter_fields(line.filters).items():
        setattr(price, name, value)
    for name, known in (("to", Price.To.values), ("payers", Price.Payers.values)):
        if getattr(price, name) not in known:
            detail = _("Choose from: %(choices)s.") % {"choices": ", ".join(known)}
            raise Invalid("invalid_choice", detail, name)
    if price.to == Price.To.POT and price.unit != CENT:
        raise Invalid("invalid", _("The pot holds only money."), "unit")
    if price.payers == Price.Payers.TABLE and line.event != Cause.SCHOCK_AUS:
        detail = _("Only a Schock aus is paid for by the others. Here the player pays.")
        raise Invalid("invalid", detail, "payers")


def _check_fees(tariff: Tariff) -> None:
    for fee in ("monthly_dues", "guest_fee", "host_share", "guest_cap"):
        if getattr(tariff, fee):
            check_amount(getattr(tariff, fee), CENT, fee)
    if tariff.host_share > tariff.guest_fee:
        detail = _("The host's share is a part of the guest fee, and cannot be more.")
        raise Invalid("invalid", detail, "host_share")
    if tariff.due_days is not None and not 0 <= tariff.due_days <= MOST_DUE_DAYS:
        detail = _("Give a whole number from %(least)s to %(most)s.")
        raise Invalid("invalid", detail % {"least": 0, "most": MOST_DUE_DAYS}, "due_days")


def _check_absence(tariff: Tariff, units: Mapping[str, str]) -> None:
    check_unit(tariff.absence_unit, units, "absence_unit")
    for fee in ("absence_fee", "excused_fee"):
        if getattr(tariff, fee) != 0:
            check_amount(getattr(tariff, fee), tariff.absence_unit, fee)
    if (tariff.absence == Tariff.Absence.FLAT) != bool(tariff.absence_fee):
        detail = _("Give a flat sum if absence costs a flat sum, and only then.")
        raise Invalid("invalid", detail, "absence_fee")
    if tariff.absence_unit != CENT and not tariff.absence_fee:
        raise Invalid("invalid", _("Give a unit only if absence costs a flat sum."), "absence_unit")
    if tariff.excused_percent and tariff.absence != Tariff.Absence.AVERAGE:
        detail = _("Give a percentage only if absence costs the average.")
        raise Invalid("invalid", detail, "excused_percent")
    for attr, most in (("excused_fee", tariff.absence_fee), ("excused_percent", 100)):
        if getattr(tariff, attr) > most:
            raise Invalid("invalid", _("An excused absence cannot cost more than another."), attr)
