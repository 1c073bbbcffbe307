"""Payments, rounds and the treasurer's other vouchers: entering, listing, reversing."""

from collections import Counter
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from clubs.models import Role
from clubs.ui.visits import Visit, club_page, id_in, refusals_as_messages
from leagues.money.forms.base import Players, offer_players
from leagues.money.forms.vouchers import VoucherForm, voucher_form
from leagues.money.models import DRINK, Balance, Voucher
from leagues.money.pages.forms import club_form, form_page
from leagues.money.services.balances import balances
from leagues.money.services.bank import uses_bank
from leagues.money.services.pickers import company_of, earlier_guests, payers
from leagues.money.services.units import unit_names
from leagues.money.services.voucher_kinds import KINDS, RoundBought, Transfer, VoucherKind
from leagues.money.services.vouchers import enter_voucher, reverse_voucher
from leagues.settlement.services import wait_until_settled

VOUCHERS_A_PAGE = 30
# A round has pages of its own.
PLAIN_KINDS = [kind for kind in KINDS.values() if kind is not RoundBought]


def page_name(kind: type[VoucherKind]) -> str:
    return kind.name.replace("-", "_")


def _form(visit: Visit, kind: type[VoucherKind], initial: dict[str, Any]) -> VoucherForm:
    voucher = Voucher(club=visit.club, kind=kind.cause, unit=kind.unit, date=visit.club.today())
    form = voucher_form(kind, with_bank=uses_bank(visit.club.pk))
    return club_form(visit, form, voucher, **initial)


@club_page(Role.TREASURER)
def enter(visit: Visit, kind: type[VoucherKind]) -> HttpResponse:
    """`?debtor=&creditor=&unit=` fills in that debt as it stands."""
    query, fresh = visit.request.GET, wait_until_settled(visit.club.pk)
    pair = {party: id_in(query.get(party)) for party in ("debtor", "creditor")}
    between = Balance.objects.filter(club=visit.club, **pair).values(*pair, "unit", "amount")
    debt = next((dict(debt) for debt in between if debt["unit"] == query.get("unit")), {})
    form = _form(visit, kind, debt)
    return form_page(
        visit,
        form,
        lambda: enter_voucher(visit.user, form.instance),
        "web:money",
        title=kind.cause.label,
        hint=kind.hint,
        still_booking=not fresh,
    )


@club_page(Role.TREASURER)
def round_bought(visit: Visit) -> HttpResponse:
    """First the buyer, then who drank."""
    club, fresh = visit.club, wait_until_settled(visit.club.pk)
    drinks = list(balances(club.pk).filter(unit=DRINK, creditor__isnull=False))
    players = payers([club])
    earlier = earlier_guests(players)
    if "buyer" not in visit.request.GET:
        owed: Counter[UUID | None] = Counter()
        for debt in drinks:
            owed[debt.debtor_id] += debt.amount
        buyers = [(one, owed[one.pk]) for one in players if owed[one.pk] or one.pk not in earlier]
        buyers.sort(key=lambda buyer: (buyer[0].pk in earlier, -buyer[1]))
        context = {"section": "money", "buyers": buyers, "up_to_date": fresh}
        return visit.render("money/buyers.html", context)

    buyer = get_object_or_404(club.players, pk=id_in(visit.request.GET["buyer"]))
    thirsty = {debt.creditor_id for debt in drinks if debt.debtor_id == buyer.pk}
    form = _form(visit, RoundBought, {"players": list(thirsty & company_of(buyer))})
    voucher, field = form.instance, form.fields["players"]
    voucher.debtor = buyer
    del form.fields["debtor"]
    assert isinstance(field, Players)
    offer_players(field, players.exclude(pk__in={buyer.pk, *(earlier - thirsty)}))
    return form_page(
        visit,
        form,
        lambda: enter_voucher(visit.user, voucher, [p.pk for p in form.cleaned_data["players"]]),
        "web:money",
        still_booking=not fresh,
        title=_("%(name)s bought the round") % {"name": buyer.name},
        hint=_("This clears one drink to each player ticked."),
    )


@require_safe
@club_page()
def vouchers(visit: Visit) -> HttpResponse:
    entered = Voucher.objects.filter(club=visit.club, reverses=None)
    rows = entered.select_related("debtor", "creditor", "reversed_by").order_by(
        "-date", "-created_at", "id"
    )
    page = Paginator(rows, VOUCHERS_A_PAGE).get_page(visit.request.GET.get("page"))
    offered = [kind for kind in PLAIN_KINDS if kind is not Transfer or uses_bank(visit.club.pk)]
    kinds = [(f"web:{page_name(kind)}", kind.cause.label) for kind in offered]
    units = unit_names(visit.club.pk)
    context = {"section": "money", "page": page, "kinds": kinds, "units": units}
    return visit.render("money/vouchers.html", context)


@require_POST
@club_page(Role.TREASURER)
def reverse(visit: Visit, voucher: UUID) -> HttpResponse:
    mistake = get_object_or_404(Voucher, club=visit.club, pk=voucher)
    with refusals_as_messages(visit.request):
        reverse_voucher(visit.user, Voucher(club=visit.club, reverses=mistake))
        messages.success(visit.request, _("The voucher is reversed."))
    return redirect("web:vouchers", visit.club.pk)
