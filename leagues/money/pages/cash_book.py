"""The cash book, and a voucher's own page with its receipt."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from clubs.alphabet import Alphabetical
from clubs.base.access import require_role
from clubs.models import Role
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, club_page, refusals_as_messages, refusals_on
from leagues.money.forms.vouchers import ReceiptFile
from leagues.money.models import Receipt, Voucher
from leagues.money.pages.vouchers import offered_kinds
from leagues.money.services import receipts
from leagues.money.services.bank import uses_bank
from leagues.money.services.cash_book import cash_book, with_balances
from leagues.money.services.units import unit_names
from leagues.money.services.voucher_kinds import KINDS
from leagues.money.services.vouchers import players_named_by, reverse_voucher

VOUCHERS_A_PAGE = 30


class ReceiptForm(forms.Form):
    file = ReceiptFile()


@require_safe
@club_page()
def vouchers(visit: Visit) -> HttpResponse:
    club = visit.club
    page = Paginator(cash_book(club.pk), VOUCHERS_A_PAGE).get_page(visit.request.GET.get("page"))
    context = {
        "section": "money",
        "page": page,
        "lines": with_balances(list(page)),
        "kinds": offered_kinds(club),
        "uses_bank": uses_bank(club.pk),
        "units": unit_names(club.pk),
    }
    return visit.render("money/cash_book.html", context)


@club_page()
def voucher(visit: Visit, voucher: UUID) -> HttpResponse:
    club = visit.club
    found = get_object_or_404(Voucher, club=club, pk=voucher)
    form = ReceiptForm(post_data(visit.request), visit.request.FILES or None)
    if form.is_bound:
        require_role(visit.role, Role.TREASURER)
    if form.is_valid():
        with refusals_on(form):
            receipt = Receipt(club=club, voucher=found)
            receipts.attach_receipt(visit.user, receipt, form.cleaned_data["file"])
            messages.success(visit.request, _("Saved."))
            return redirect("web:voucher", club.pk, voucher)
    kind = KINDS[found.kind]
    shares = players_named_by(found).select_related("debtor").order_by(Alphabetical("debtor__name"))
    context = {
        "section": "money",
        "voucher": found,
        "shares": shares if "players" in kind.fields and not found.reverses_id else (),
        "takes_receipt": kind.has_receipt and not found.reverses_id,
        "receipt": Receipt.objects.filter(voucher=found).first(),
        "form": form,
        "units": unit_names(club.pk),
    }
    return visit.render("money/voucher.html", context, 400 if form.errors else 200)


@require_POST
@club_page(Role.TREASURER)
def reverse(visit: Visit, voucher: UUID) -> HttpResponse:
    mistake = get_object_or_404(Voucher, club=visit.club, pk=voucher)
    with refusals_as_messages(visit.request):
        reverse_voucher(visit.user, Voucher(club=visit.club, reverses=mistake))
        messages.success(visit.request, _("The voucher is reversed."))
    return redirect("web:vouchers", visit.club.pk)


@require_safe
@club_page()
def receipt(visit: Visit, receipt: UUID) -> HttpResponse:
    return receipts.receipt_response(get_object_or_404(Receipt, club=visit.club, pk=receipt))


@require_POST
@club_page(Role.TREASURER)
def remove_receipt(visit: Visit, receipt: UUID) -> HttpResponse:
    found = get_object_or_404(Receipt, club=visit.club, pk=receipt)
    receipts.remove_receipt(visit.user, found)
    messages.success(visit.request, _("The receipt is removed."))
    return redirect("web:voucher", visit.club.pk, found.voucher_id)
