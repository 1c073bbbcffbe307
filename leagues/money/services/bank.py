"""The club's bank account, and the EPC code with which a banking app pays into it."""

from dataclasses import dataclass
from decimal import Decimal
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _
from segno import QRCode
from segno.helpers import make_epc_qr
from stdnum import bic, iban

from clubs.base.access import require
from clubs.base.locks import lock_club
from clubs.base.refusals import Invalid, save_checked
from clubs.models import Player, Role, User
from clubs.names import tidy
from leagues.money.models import CENT, Balance, BankAccount, Method, PayPalLink, Voucher

# The whole code may have 331 bytes and name at most this many cents.
HOLDER_BYTES, TEXT_BYTES = 140, 100
MOST_CENTS_A_TRANSFER = 99_999_999_999
# The code works only within SEPA, and outside the European Economic Area only with a BIC.
EEA = "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IS IT LI LT LU LV MT NL NO PL PT RO SE SI SK"
REST_OF_SEPA = "AD AL CH GB GI MC MD ME MK RS SM VA"


@dataclass(frozen=True)
class BankTransfer:
    iban: str
    holder: str
    amount: int  # cents
    text: str
    bic: str

    def code(self) -> QRCode | None:
        if not allows_code(self.iban, self.bic):
            return None
        euros = Decimal(self.amount).scaleb(-2)
        return make_epc_qr(self.holder, self.iban, euros, self.text, bic=self.bic, encoding="utf-8")

    @property
    def png(self) -> str:
        """The code as a data URI. Banking apps read it from the phone's pictures."""
        code = self.code()
        return code.png_data_uri(scale=10) if code else ""

    def svg(self) -> str:
        """The picture holds only paths. It is black on white in any theme, as scanners need."""
        code = self.code()
        return code.svg_inline(omitsize=True, light="#fff") if code else ""


def allows_code(iban: str, bic: str) -> bool:
    country = iban[:2]
    return country in EEA.split() or (country in REST_OF_SEPA.split() and bool(bic))


@transaction.atomic
def save_account(user: User | None, account: BankAccount) -> BankAccount:
    require(user, account.club_id, Role.TREASURER)
    lock_club(account.club_id)
    if BankAccount.objects.filter(club_id=account.club_id).exclude(pk=account.pk).exists():
        raise Invalid("account_exists", _("The club has a bank account. Edit that one."), "club")
    account.iban, account.holder = iban.compact(account.iban), tidy(account.holder)
    if not (account.iban.isascii() and iban.is_valid(account.iban)):
        raise Invalid("invalid_iban", _("This is no valid IBAN. Check it for typos."), "iban")
    account.bic = bic.compact(account.bic)
    if account.bic and not (account.bic.isascii() and bic.is_valid(account.bic)):
        raise Invalid("invalid_bic", _("This is no valid BIC. Check it for typos."), "bic")
    if len(account.holder.encode(errors="replace")) > HOLDER_BYTES:
        raise Invalid("max_length", _("This name is too long for a bank transfer."), "holder")
    save_checked(account)
    return account


def remove_account(user: User | None, account: BankAccount) -> None:
    require(user, account.club_id, Role.TREASURER)
    account.delete()


def uses_bank(club_id: UUID) -> bool:
    """Return whether the club has money outside the box. Only then do the pages speak of a bank."""
    banked = Voucher.objects.filter(club_id=club_id, method=Method.BANK)
    accounts = (model.objects.filter(club_id=club_id) for model in (BankAccount, PayPalLink))
    return any(rows.exists() for rows in (*accounts, banked))


def transfer(player: Player) -> BankTransfer | None:
    """Return the transfer that clears the debt to the kitty; None without a debt or an account."""
    account = BankAccount.objects.filter(club_id=player.club_id).first()
    debtor = player.merged_into_id or player.pk
    owed = Balance.objects.filter(debtor=debtor, creditor=None, unit=CENT).first()
    if account is None or owed is None:
        return None
    # One line: the code's fields are separated by line breaks.
    text = tidy(f"{player.name}, {player.club.name}").encode()[:TEXT_BYTES].decode(errors="ignore")
    amount = min(owed.amount, MOST_CENTS_A_TRANSFER)
    return BankTransfer(account.iban, account.holder, amount, text, account.bic)
