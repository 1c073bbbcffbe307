"""Prices, fines and the ledger's rows as people read them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from uuid import UUID

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.models import Club
from games.models import Game
from games.rules.names import renamed
from leagues.events.base import Facts
from leagues.events.lines import Line
from leagues.events.words import Words
from leagues.money.models import (
    CENT,
    Cause,
    Fine,
    FineTo,
    FineType,
    LedgerEntry,
    Price,
    Tariff,
    Voucher,
)
from leagues.money.models.causes import CAUSES, line_of
from leagues.money.services.fines import fine_type_names
from leagues.money.services.tariffs import Terms
from leagues.money.services.units import format_amount, unit_names
from leagues.money.steps import Step


class Wording:
    """Writes in the active language, with a club's names for hands, units and fines."""

    def __init__(self, club: Club) -> None:
        self.club = club

    @cached_property
    def words(self) -> Words:
        return Words(self.club.hand_names, fine_type_names(self.club.pk))

    @cached_property
    def units(self) -> dict[str, str]:
        return unit_names(self.club.pk)

    def price(self, price: Price) -> str:
        """Write a price, such as "Whoever throws a 221 pays 0.20 € to the kitty"."""
        receivers: dict[str, str] = {
            Price.To.KITTY: _("to the kitty"),
            Price.To.POT: _("into the pot"),
            Price.To.PLAYERS: _("to each fellow player"),
        }
        whole_table = price.payers == Price.Payers.TABLE
        if price.event != Cause.SCHOCK_AUS:
            sentence = _("%(whoever)s pays %(amount)s %(to)s")
        elif price.to == Price.To.PLAYERS:
            sentence = _("%(whoever)s gets %(amount)s from each of the others %(where)s")
        else:
            sentence = _("%(whoever)s makes each of the others %(where)s pay %(amount)s %(to)s")
        return sentence % {
            "whoever": self.words.whoever(price.line),
            "amount": format_amount(price.amount, price.unit, self.units),
            "to": receivers[price.to],
            "where": _("at the table") if whole_table else _("in that half or final"),
        }

    def pot(self, won_by: Line) -> str:
        return _("%(whoever)s wins the pot") % {"whoever": self.words.whoever(won_by)}

    def sentences(self, terms: Terms) -> list[str]:
        """Write a sentence for each of the terms' `lines`."""
        won_by = terms.tariff.pot_line
        return [*map(self.price, terms.prices), *([self.pot(won_by)] if won_by else [])]

    def fees(self, tariff: Tariff) -> Iterator[tuple[str, str]]:
        """What the tariff says beside play, each with a label. What is not set is left out."""
        if tariff.monthly_dues:
            month = date_format(tariff.dues_from, "YEAR_MONTH_FORMAT")
            first = _("for each month of membership from %(month)s") % {"month": month}
            yield _("Monthly dues"), f"{format_amount(tariff.monthly_dues, CENT)}, {first}"
        if tariff.guest_fee:
            fee, share = (format_amount(n, CENT) for n in (tariff.guest_fee, tariff.host_share))
            shared = _("%(fee)s, of which %(share)s go to the host") % {"fee": fee, "share": share}
            yield _("Guest fee"), shared if tariff.host_share else fee
        if tariff.guest_cap is not None:
            cap = {"amount": format_amount(tariff.guest_cap, CENT)}
            yield _("Limit for guests"), _("at most %(amount)s an evening to the kitty") % cap
        if tariff.absence != Tariff.Absence.NOTHING:
            yield _("Absence"), self.absence(tariff)
        if tariff.due_days is not None:
            yield _("Days to pay"), str(tariff.due_days)

    def absence(self, tariff: Tariff) -> str:
        full, less = tariff.get_absence_display(), f"{tariff.excused_percent} %"
        if tariff.absence == Tariff.Absence.FLAT:
            fees = tariff.absence_fee, tariff.excused_fee
            full, less = (format_amount(fee, tariff.absence_unit, self.units) for fee in fees)
        return f"{full} ({_('Excused')}: {less})"

    def fee_rule(self, cause: str, tariff: Tariff) -> str | None:
        """The sentence behind a cause that is no price, if this tariff has one."""
        if cause == Cause.ABSENCE and tariff.absence != Tariff.Absence.NOTHING:
            return _("Missing an evening costs: %(cost)s") % {"cost": self.absence(tariff)}
        if cause == Cause.POT and tariff.pot_line:
            return self.pot(tariff.pot_line)
        if cause == Cause.DUES and (cents := tariff.monthly_dues):
            sentence = _("A month of membership costs %(amount)s")
        elif cause == Cause.GUEST_FEE and (cents := tariff.guest_fee):
            sentence = _("A guest pays %(amount)s an evening")
        elif cause == Cause.GUEST_CAP and tariff.guest_cap is not None:
            sentence = _("A guest owes the kitty at most %(amount)s an evening")
            cents = tariff.guest_cap
        else:
            return None
        return sentence % {"amount": format_amount(cents, CENT)}

    def cause(self, cause: str, filters: Facts) -> str:
        if filters == Facts():
            return renamed(CAUSES[cause], self.club.hand_names)
        if cause == Cause.HAND and filters == Facts(filters.hand):
            return _("%(dice)s thrown") % {"dice": filters.hand}
        return self.words.label(line_of(cause, filters))

    def entries(self, entries: Sequence[LedgerEntry]) -> Iterator[tuple[str, UUID | None]]:
        """Yield each row's cause with its game, fine or note, and the id of its game."""
        sources = {entry.source for entry in entries if entry.source}
        details = dict(Voucher.objects.filter(pk__in=sources).values_list("pk", "note"))
        games = dict(Game.objects.filter(pk__in=sources).values_list("pk", "number"))
        for pk, number in games.items():
            details[pk] = _("game %(number)d") % {"number": number}
        for fine in Fine.objects.filter(pk__in=sources).select_related("fine_type"):
            name = fine_text(fine)
            details[fine.pk] = f"{name}, {fine.note}" if fine.note else name
        for entry in entries:
            text = self.cause(entry.cause, entry.facts)
            if entry.source and details.get(entry.source):
                text = f"{text} ({details[entry.source]})"
            if entry.reversal:
                text = _("Reversed: %(cause)s") % {"cause": text}
            yield text, entry.source if entry.source in games else None


def fine_text(fine: Fine) -> str:
    """Name a fine with its quantity, such as "Late: 45 minutes"."""
    count, per = fine.quantity, fine.fine_type.per
    if not (count and per):
        return f"{count} × {fine.name}" if count else fine.name
    # The catalogue's form suggests this word, in the singular. A club's own words stay as typed.
    if per.casefold() == "minute":
        minutes = ngettext("%(count)d minute", "%(count)d minutes", count) % {"count": count}
        return f"{fine.name}: {minutes}"
    return f"{fine.name}: {count} {per}"


def fine_price(listed: FineType, units: Mapping[str, str]) -> str:
    """Write what a kind of fine costs, such as "0.10 € / minute"."""
    if listed.steps:
        price = "; ".join(_step(step, listed, units) for step in listed.steps)
    elif listed.amount is None:
        price = listed.get_kind_display()
    else:
        price = format_amount(listed.amount, listed.unit, units)
        price = f"{price} / {listed.per or 1}" if listed.counts else price
    return f"{price} {_('to each fellow player')}" if listed.to == FineTo.PLAYERS else price


def _step(step: Step, listed: FineType, units: Mapping[str, str]) -> str:
    price = format_amount(step["amount"], listed.unit, units)
    if "per" in step:
        price = _("%(price)s for each %(per)d begun") % {"price": price, "per": step["per"]}
    if "up_to" in step:
        limit = f"{step['up_to']} {listed.per}".strip()
        return _("up to %(limit)s: %(price)s") % {"limit": limit, "price": price}
    return _("beyond that: %(price)s") % {"price": price} if listed.steps[1:] else price
