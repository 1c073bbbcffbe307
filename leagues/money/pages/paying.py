"""A member pays the kitty from their own phone, and says so."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from clubs.models import Role
from clubs.ui.visits import Visit, club_page, refusals_as_messages, refusals_on
from leagues.money.forms.base import Amount, BookingForm
from leagues.money.models import Method, ReportedPayment
from leagues.money.pages.forms import books, club_form
from leagues.money.services import reported_payments
from leagues.money.services.paying import ways_to_pay
from leagues.money.services.vouchers import confirm_payment


class ReportForm(BookingForm):
    amount = Amount(euros=True)
    method = forms.ChoiceField(
        label=_("How"),
        choices=[(Method.BANK, _("By transfer or PayPal")), (Method.CASH, _("In cash"))],
        widget=forms.RadioSelect,
    )

    class Meta:
        model = ReportedPayment
        fields = ["amount", "method"]


@club_page()
def pay(visit: Visit) -> HttpResponse:
    context = books(visit)
    if not (player := visit.player):
        return visit.render("money/pay.html", context)
    ways = ways_to_pay(player)
    method = Method.BANK if ways.transfer or ways.paypal else Method.CASH
    reported = ReportedPayment(club=visit.club, player=player, amount=ways.amount, method=method)
    form = club_form(visit, ReportForm, reported)
    if form.is_valid():
        with refusals_on(form):
            form.store_once(
                reported, lambda: reported_payments.report_payment(visit.user, reported)
            )
            return redirect("web:pay", visit.club.pk)
    context |= {"ways": ways, "form": form, "waiting": reported_payments.waiting_of(player)}
    return visit.render("money/pay.html", context, 400 if form.errors else 200)


@require_POST
@club_page(Role.TREASURER)
def confirm(visit: Visit, reported: UUID) -> HttpResponse:
    found = get_object_or_404(ReportedPayment, club=visit.club, pk=reported)
    with refusals_as_messages(visit.request):
        confirm_payment(visit.user, found)
        messages.success(visit.request, _("The payment is booked."))
    return redirect("web:money", visit.club.pk)


@require_POST
@club_page()
def withdraw(visit: Visit, reported: UUID) -> HttpResponse:
    found = get_object_or_404(ReportedPayment, club=visit.club, pk=reported)
    reported_payments.withdraw_report(visit.user, found)
    messages.success(visit.request, _("It no longer counts as paid."))
    return redirect("web:money", visit.club.pk)
