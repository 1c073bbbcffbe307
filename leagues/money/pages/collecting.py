"""The treasurer collects: ticks who has paid, and reminds who has not."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from clubs.base.forms import SAVED_BEFORE, SentOnce
from clubs.models import Role, validate_day
from clubs.ui.forms import DayInput, post_data
from clubs.ui.visits import Visit, club_page, refusals_on
from leagues.money.forms.ticks import TickedAmounts
from leagues.money.models import CENT, Cause, Method, Reminder, Voucher
from leagues.money.pages.forms import books
from leagues.money.services.bank import uses_bank
from leagues.money.services.paying import note_reminder, reminder_text, ways_to_pay
from leagues.money.services.treasury import KittyDebtor, treasury
from leagues.money.services.units import format_amount
from leagues.money.services.vouchers import enter_voucher


class WhoHasPaidForm(SentOnce, TickedAmounts):
    date = forms.DateField(label=_("Date"), widget=DayInput, validators=[validate_day])
    method = forms.TypedChoiceField(
        label=_("Paid into"), choices=Method, required=False, empty_value=Method.CASH
    )


def _who_has_paid_form(visit: Visit) -> WhoHasPaidForm:
    """List the debtors by name. Whoever was ticked stays listed, even if they are square by now."""
    club = visit.club
    form = WhoHasPaidForm(post_data(visit.request), initial={"date": club.today()})
    debtors = {one.player: one for one in treasury(club).debtors}
    for player in club.players.all():
        if debtor := debtors.get(player.pk):
            form.offer(str(player.pk), player.name, debtor.amount, hint=_says_paid(debtor))
        elif str(player.pk) in form.data:
            form.offer(str(player.pk), player.name, 0)
    return form


def _says_paid(debtor: KittyDebtor) -> str:
    if not debtor.reported:
        return ""
    return _("says %(amount)s is paid") % {"amount": format_amount(debtor.reported, CENT)}


@club_page(Role.TREASURER)
def who_has_paid(visit: Visit) -> HttpResponse:
    context, form = books(visit), _who_has_paid_form(visit)
    if form.is_valid():
        common = {"club": visit.club, "kind": Cause.PAYMENT, "unit": CENT}
        common |= {name: form.cleaned_data[name] for name in ("date", "method")}
        payments = [
            Voucher(debtor_id=UUID(player), amount=amount, **common)
            for player, amount in form.ticked.items()
        ]
        with refusals_on(form):
            if form.store_once(
                payments[0], lambda: [enter_voucher(visit.user, p) for p in payments]
            ):
                messages.success(visit.request, _booked(payments))
            else:
                messages.info(visit.request, SAVED_BEFORE)
            return redirect("web:money", visit.club.pk)
    context |= {"form": form, "uses_bank": uses_bank(visit.club.pk)}
    return visit.render("money/who_has_paid.html", context, 400 if form.errors else 200)


def _booked(payments: list[Voucher]) -> str:
    total = format_amount(sum(one.amount for one in payments), CENT)
    return ngettext(
        "%(count)d payment is booked: %(total)s.",
        "%(count)d payments are booked: %(total)s in all.",
        len(payments),
    ) % {"count": len(payments), "total": total}


@club_page(Role.TREASURER)
def remind(visit: Visit, player: UUID) -> HttpResponse:
    """With `?in_turn`, the next debtor follows."""
    club, context = visit.club, books(visit)
    debtor = get_object_or_404(club.players, pk=player)
    following = _after(visit, player) if "in_turn" in visit.request.GET else None
    if visit.request.method == "POST":
        note_reminder(visit.user, Reminder(club=club, player=debtor))
        if visit.request.POST.get("how") == "copied":
            said = _("The text for %(name)s is copied. Paste it into your chat now.")
        else:
            said = _("%(name)s has been reminded.")
        messages.success(visit.request, said % {"name": debtor.name})
        return redirect(following or reverse("web:money", args=[club.pk]))
    text = reminder_text(debtor, ways_to_pay(debtor))
    context |= {"debtor": debtor, "text": text, "following": following}
    return visit.render("money/remind.html", context)


def _after(visit: Visit, player: UUID) -> str | None:
    turns = [one.player for one in treasury(visit.club).to_remind]
    later = turns[turns.index(player) + 1 :] if player in turns else []
    return f"{reverse('web:remind', args=[visit.club.pk, later[0]])}?in_turn" if later else None
