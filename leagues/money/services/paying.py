"""How a player can pay the kitty, and the treasurer's reminder to do so."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from django.db import transaction
from django.utils.translation import gettext as _
from stdnum import iban

from clubs.base.access import require, require_same_club
from clubs.base.locks import lock_club
from clubs.base.refusals import Invalid, save_checked
from clubs.models import Player, Role, User
from leagues.money.models import CENT, PayPalLink, Reminder
from leagues.money.services import bank
from leagues.money.services.bank import BankTransfer
from leagues.money.services.reported_payments import cents_waiting
from leagues.money.services.tabs import tab_of
from leagues.money.services.units import format_amount

PAYPAL_ME = re.compile(
    r"(?:(?:https?://)?(?:www\.)?paypal\.(?:me|com/paypalme)/|@)?([a-z0-9]{1,20})/?",
    re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True)
class WaysToPay:
    """`amount` is what is left of the cents `owed` to the kitty after those `reported` as paid."""

    owed: int
    overdue: int
    reported: int
    amount: int
    transfer: BankTransfer | None
    paypal: str | None


def ways_to_pay(player: Player) -> WaysToPay:
    tab = tab_of(player)
    reported = cents_waiting(player)
    amount, transfer, paypal = max(0, tab.kitty - reported), None, None
    if amount and (whole := bank.transfer(player)):
        transfer = replace(whole, amount=min(amount, whole.amount))
    if amount and (link := PayPalLink.objects.filter(club=player.club_id).first()):
        paypal = f"https://{link}/{Decimal(amount).scaleb(-2)}EUR"
    return WaysToPay(tab.kitty, tab.overdue, reported, amount, transfer, paypal)


@transaction.atomic
def save_paypal_link(user: User | None, link: PayPalLink) -> PayPalLink:
    """A club has one link, so a new one replaces the old."""
    require(user, link.club_id, Role.TREASURER)
    lock_club(link.club_id)
    if not (found := PAYPAL_ME.fullmatch(link.handle.strip())):
        detail = _("Give the name after “paypal.me/”: up to 20 letters and digits.")
        raise Invalid("invalid", detail, "handle")
    link.handle = found[1]
    PayPalLink.objects.filter(club=link.club_id).exclude(pk=link.pk).delete()
    save_checked(link)
    return link


def remove_paypal_link(user: User | None, link: PayPalLink) -> None:
    require(user, link.club_id, Role.TREASURER)
    link.delete()


def reminder_text(player: Player, ways: WaysToPay) -> str:
    """Return a personal message for the chat, or nothing if nothing is left to pay."""
    if not ways.amount:
        return ""
    words = {"name": player.name, "club": player.club.name}
    words["amount"] = format_amount(ways.amount, CENT)
    lines = [_("Hello %(name)s, there is still %(amount)s on your tab at %(club)s.") % words]
    if transfer := ways.transfer:
        account = f"{transfer.holder}, {iban.format(transfer.iban)} {transfer.bic}".strip()
        lines += [f"{_('Bank transfer')}: {account}", f"{_('Reference')}: {transfer.text}"]
    if ways.paypal:
        lines.append(f"PayPal: {ways.paypal}")
    thanks = _("Thank you!") if lines[1:] else _("Please bring it along next time. Thank you!")
    return "\n".join([*lines, thanks])


@transaction.atomic
def note_reminder(user: User | None, reminder: Reminder) -> Reminder:
    require(user, reminder.club_id, Role.TREASURER)
    require_same_club(reminder.club_id, player=reminder.player)
    reminder.entered_by = user
    save_checked(reminder)
    return reminder
