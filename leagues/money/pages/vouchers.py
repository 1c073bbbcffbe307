"""Payments, rounds and the treasurer's other vouchers: a form for each kind."""

from collections import Counter
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, Role
from clubs.ui.visits import Visit, club_page, id_in
from games.guests import earlier_guests
from leagues.money.forms.base import Players, offer_players
from leagues.money.forms.vouchers import VoucherForm, voucher_form
from leagues.money.models import CENT, DRINK, Balance, Cause, Voucher
from leagues.money.pages.forms import club_form, form_page
from leagues.money.services.balances import balances
from leagues.money.services.bank import uses_bank
from leagues.money.services.closings import members_on
from leagues.money.services.pickers import company_of, company_on, payers
from leagues.money.services.treasury import treasury
from leagues.money.services.units import format_amount
from leagues.money.services.voucher_kinds import KINDS
from leagues.money.services.voucher_kinds.base import VoucherKind
from leagues.money.services.voucher_kinds.cash import BoxCount, Transfer
from leagues.money.services.voucher_kinds.debts import Conversion, RoundBought
from leagues.money.services.voucher_kinds.shares import LeaversShare, Split
from leagues.settlement.services import wait_until_settled

# A round has pages of its own.
PLAIN_KINDS = [kind for kind in KINDS.values() if kind is not RoundBought]


def page_name(kind: type[VoucherKind]) -> str:
    return kind.name.replace("-", "_")


def offered_kinds(club: Club) -> list[tuple[str, object, object]]:
    """Return the page's name, the label and the hint of each kind that the club can use."""
    unused: list[type[VoucherKind]] = [] if uses_bank(club.pk) else [Transfer]
    if not Balance.objects.filter(club=club).exclude(unit=CENT).exists():
        unused += [RoundBought, Conversion]
    kinds = (kind for kind in KINDS.values() if kind not in unused)
    return [(f"web:{page_name(kind)}", kind.cause.label, kind.hint) for kind in kinds]


def _form(visit: Visit, kind: type[VoucherKind], initial: dict[str, Any]) -> VoucherForm:
    voucher = Voucher(club=visit.club, kind=kind.cause, unit=kind.unit, date=visit.club.today())
    form = voucher_form(kind, with_bank=uses_bank(visit.club.pk))
    return club_form(visit, form, voucher, **initial)


@club_page(Role.TREASURER)
def enter(visit: Visit, kind: type[VoucherKind]) -> HttpResponse:
    """`?debtor=&creditor=&unit=` fills in that debt as it stands."""
    club, query, fresh = visit.club, visit.request.GET, wait_until_settled(visit.club.pk)
    pair = {party: id_in(query.get(party)) for party in ("debtor", "creditor")}
    between = Balance.objects.filter(club=club, **pair).values(*pair, "unit", "amount")
    initial: dict[str, Any] = next((dict(d) for d in between if d["unit"] == query.get("unit")), {})
    if kind is Split:
        initial["players"] = list(company_on(club.evenings.filter(date__lte=club.today()).first()))
    form = _form(visit, kind, initial)
    return form_page(
        visit,
        form,
        lambda: form.enter(visit.user),
        "web:money",
        lambda: _outcome(form.instance),
        title=kind.cause.label,
        hint=f"{kind.hint} {_figures(club, kind)}",
        still_booking=not fresh,
    )


def _figures(club: Club, kind: type[VoucherKind]) -> str:
    """Return what the books say that helps to fill in this kind's form."""
    if kind is BoxCount:
        box = format_amount(treasury(club).box, CENT)
        return _("By the books it holds %(amount)s.") % {"amount": box}
    if kind is LeaversShare and (heads := len(members_on(club.pk, club.today()))):
        worth = treasury(club).worth
        said = _("With all debts paid the kitty has %(worth)s, or %(share)s for each of %(heads)d.")
        share = format_amount(worth // heads, CENT)
        return said % {"worth": format_amount(worth, CENT), "share": share, "heads": heads}
    return ""


def _outcome(voucher: Voucher) -> str:
    if voucher.kind != Cause.BOX_COUNT:
        return str(_("Saved."))
    if not voucher.cash:
        return str(_("The cash box is right to the cent."))
    if voucher.cash > 0:
        said = _("The box holds %(amount)s more than the books said. That is booked.")
    else:
        said = _("The box holds %(amount)s less than the books said. That is booked.")
    return said % {"amount": format_amount(abs(voucher.cash), CENT)}


@club_page(Role.TREASURER)
def round_bought(visit: Visit) -> HttpResponse:
    """Ask for the buyer first, and then for who drank."""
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
        lambda: form.enter(visit.user),
        "web:money",
        still_booking=not fresh,
        title=_("%(name)s bought the round") % {"name": buyer.name},
        hint=_("This clears one drink to each player ticked."),
    )
