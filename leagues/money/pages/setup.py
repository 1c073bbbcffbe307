"""What a treasurer sets up once: the bank account, PayPal and the club's own units."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.models import Role
from clubs.ui.visits import Visit, club_page
from leagues.money.forms.base import BookingForm
from leagues.money.models import BankAccount, PayPalLink, Unit
from leagues.money.pages.forms import club_form, form_page
from leagues.money.services import bank, paying
from leagues.money.services.units import save_unit, unit_names


class AccountForm(BookingForm):
    class Meta:
        model = BankAccount
        fields = ["holder", "iban", "bic"]


class PayPalForm(BookingForm):
    class Meta:
        model = PayPalLink
        fields = ["handle"]


class UnitForm(BookingForm):
    class Meta:
        model = Unit
        fields = ["name", "code"]


@club_page(Role.TREASURER)
def bank_account(visit: Visit) -> HttpResponse:
    stored = BankAccount.objects.filter(club=visit.club).first()
    account = stored or BankAccount(club=visit.club)

    def save() -> None:
        bank.save_account(visit.user, account)
        if not bank.allows_code(account.iban, account.bic):
            detail = _("There is no QR code: outside the EEA it needs a SEPA account and its BIC.")
            messages.warning(visit.request, detail)

    return form_page(
        visit,
        club_form(visit, AccountForm, account),
        save,
        "web:money",
        title=_("Bank account"),
        hint=_("Whoever owes the kitty money then sees it under “Pay”."),
        removal=stored and "web:remove_bank_account",
    )


@require_POST
@club_page(Role.TREASURER)
def remove_bank_account(visit: Visit) -> HttpResponse:
    for account in BankAccount.objects.filter(club=visit.club):
        bank.remove_account(visit.user, account)
    messages.success(visit.request, _("The bank account is removed."))
    return redirect("web:money", visit.club.pk)


@club_page(Role.TREASURER)
def paypal_link(visit: Visit) -> HttpResponse:
    stored = PayPalLink.objects.filter(club=visit.club).first()
    link = stored or PayPalLink(club=visit.club)
    return form_page(
        visit,
        club_form(visit, PayPalForm, link),
        lambda: paying.save_paypal_link(visit.user, link),
        "web:money",
        title=_("PayPal link"),
        hint=_(
            "Whoever owes the kitty money then sees it under “Pay”. The books count PayPal as "
            "bank, so they differ from a bank statement until you move that money to the account."
        ),
        removal=stored and "web:remove_paypal_link",
    )


@require_POST
@club_page(Role.TREASURER)
def remove_paypal_link(visit: Visit) -> HttpResponse:
    for link in PayPalLink.objects.filter(club=visit.club):
        paying.remove_paypal_link(visit.user, link)
    messages.success(visit.request, _("The PayPal link is removed."))
    return redirect("web:money", visit.club.pk)


@club_page(Role.TREASURER)
def units(visit: Visit) -> HttpResponse:
    unit, known = Unit(club=visit.club), ", ".join(unit_names(visit.club.pk).values())
    return form_page(
        visit,
        club_form(visit, UnitForm, unit),
        lambda: save_unit(visit.user, unit),
        "web:tariffs",
        title=_("New unit"),
        hint=_("So far the club counts: %(units)s.") % {"units": known},
    )
