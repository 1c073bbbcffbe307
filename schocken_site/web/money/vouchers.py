"""Payments, rounds and the treasurer's other vouchers: entering, listing, reversing."""

from collections import Counter
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from clubs.models import Club, Player, Role
from games.models import Seat
from leagues.money.forms import HINTS, Amount, Players
from leagues.money.models import CENT, DRINK, Balance, Cause, Voucher
from leagues.money.services.balances import balances
from leagues.money.services.units import unit_names
from leagues.money.services.vouchers import enter_voucher, reverse_voucher
from leagues.settlement.services import wait_until_settled
from schocken_site.web.decorators import Visit, club_page, id_in, refusals_as_messages
from schocken_site.web.forms import DayInput, answers
from schocken_site.web.money.forms import ClubForm, form_page, payers

VOUCHERS_A_PAGE = 30


class VoucherForm(ClubForm):
    class Meta:
        model = Voucher
        fields = ["date", "note"]
        widgets = {"date": DayInput}


class DebtForm(VoucherForm):
    unit = forms.ChoiceField(label=_("Unit"))
    amount = Amount()

    class Meta(VoucherForm.Meta):
        fields = ["debtor", "creditor", "unit", "amount", "date", "note"]
        labels = {"debtor": _("Who owes"), "creditor": _("To whom")}


class PaymentForm(DebtForm):
    class Meta(DebtForm.Meta):
        labels = {**DebtForm.Meta.labels, "debtor": _("Who pays")}


class ConversionForm(DebtForm):
    price = Amount(_("Price of one"), euros=True)

    class Meta(DebtForm.Meta):
        fields = ["debtor", "creditor", "unit", "amount", "price", "date", "note"]


class ExpenseForm(VoucherForm):
    amount = Amount(euros=True)

    class Meta(VoucherForm.Meta):
        fields = ["amount", "note", "creditor", "date"]
        labels = {"note": _("What for"), "creditor": _("Paid by")}


class RoundForm(VoucherForm):
    players = Players(_("Who got a drink"))
    field_order = ["players"]


FORMS: dict[str, type[VoucherForm]] = {
    Cause.PAYMENT: PaymentForm,
    Cause.CONVERSION: ConversionForm,
    Cause.OPENING: DebtForm,
    Cause.EXPENSE: ExpenseForm,
}


def _new_voucher(club: Club, kind: str, **fields: Any) -> Voucher:
    return Voucher(club=club, kind=kind, date=club.today(), **fields)


@club_page(Role.TREASURER)
def enter(visit: Visit, kind: str) -> HttpResponse:
    """`?debtor=&creditor=&unit=` fills in that debt as it stands."""
    query = visit.request.GET
    voucher = _new_voucher(visit.club, kind, unit=DRINK if kind == Cause.CONVERSION else CENT)
    pair = {party: id_in(query.get(party)) for party in ("debtor", "creditor")}
    between = Balance.objects.filter(club=visit.club, **pair).values(*pair, "unit", "amount")
    debt = next((dict(debt) for debt in between if debt["unit"] == query.get("unit")), {})
    form = FORMS[kind](answers(visit.request), instance=voucher, initial=debt)
    return form_page(
        visit,
        form,
        lambda: enter_voucher(visit.user, voucher),
        "web:money",
        title=Cause(kind).label,
        hint=HINTS[kind],
    )


@club_page(Role.TREASURER)
def round_bought(visit: Visit) -> HttpResponse:
    """First the buyer, then who drank."""
    club, fresh = visit.club, wait_until_settled(visit.club.pk)
    drinks = list(balances(club.pk).filter(unit=DRINK, creditor__isnull=False))
    if "buyer" not in visit.request.GET:
        owed: Counter[UUID | None] = Counter()
        for debt in drinks:
            owed[debt.debtor_id] += debt.amount
        buyers = sorted(((one, owed[one.pk]) for one in payers(club)), key=lambda one: -one[1])
        context = {"section": "money", "buyers": buyers, "up_to_date": fresh}
        return visit.render("web/money/buyers.html", context)

    buyer = get_object_or_404(club.players, pk=id_in(visit.request.GET["buyer"]))
    thirsty = {debt.creditor_id for debt in drinks if debt.debtor_id == buyer.pk}
    voucher = _new_voucher(club, Cause.ROUND, debtor=buyer)
    ticked = {"players": list(thirsty & _last_company(buyer))}
    form = RoundForm(answers(visit.request), instance=voucher, initial=ticked)
    field = form.fields["players"]
    assert isinstance(field, Players)
    field.queryset = payers(club).exclude(pk=buyer.pk)
    return form_page(
        visit,
        form,
        lambda: enter_voucher(visit.user, voucher, [p.pk for p in form.cleaned_data["players"]]),
        "web:money",
        title=_("%(name)s bought the round") % {"name": buyer.name},
        hint=_("This clears one drink to each player ticked."),
    )


def _last_company(player: Player) -> set[UUID]:
    """Who played on the player's last evening."""
    dates = player.seats.order_by("-game__evening__date").values_list("game__evening__date")[:1]
    seats = Seat.objects.filter(game__club=player.club_id, game__evening__date__in=dates)
    return set(seats.values_list("player", flat=True))


@require_safe
@club_page()
def vouchers(visit: Visit) -> HttpResponse:
    entered = Voucher.objects.filter(club=visit.club, reverses=None).order_by("-created_at", "id")
    rows = entered.select_related("debtor", "creditor", "reversed_by")
    page = Paginator(rows, VOUCHERS_A_PAGE).get_page(visit.request.GET.get("page"))
    context = {"section": "money", "page": page, "units": unit_names(visit.club.pk)}
    return visit.render("web/money/vouchers.html", context)


@require_POST
@club_page(Role.TREASURER)
def reverse(visit: Visit, voucher: UUID) -> HttpResponse:
    mistake = get_object_or_404(Voucher, club=visit.club, pk=voucher)
    with refusals_as_messages(visit.request):
        reverse_voucher(visit.user, Voucher(club=visit.club, reverses=mistake))
        messages.success(visit.request, _("The voucher is reversed."))
    return redirect("web:vouchers", visit.club.pk)
