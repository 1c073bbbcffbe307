"""The lines that wait for the treasurer, one line's choices, and those that are done."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from clubs.alphabet import Alphabetical
from clubs.models import Player, Role
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, club_page, id_in, refusals_as_messages, refusals_on
from leagues.bank.models import IS_BOOKED, BankLine, LineState
from leagues.bank.returns import MOST_FEE
from leagues.bank.services import booking, comparison
from leagues.bank.services.proposals import Action, Proposal, proposals, unlinked_vouchers
from leagues.bank.services.statements import account_of
from leagues.money.models import CENT, Category, PayPalLink
from leagues.money.models.ledger import NOTE_LENGTH
from leagues.money.services.units import format_amount

LINES_SHOWN = 30
VOUCHERS_OFFERED, OFFERED_WITHIN = 10, timedelta(90)


@dataclass(frozen=True)
class OpenLine:
    line: BankLine
    proposal: Proposal | None
    label: str

    @property
    def choice(self) -> str:
        proposal = self.proposal
        return f"{proposal.action}:{proposal.voucher or proposal.player or ''}" if proposal else ""


def _label(action: Action, line: BankLine, name: str = "") -> str:
    is_in = line.amount > 0
    return {
        Action.PAYMENT: (_("Paid by %(name)s") if is_in else _("Paid to %(name)s"))
        % {"name": name},
        Action.LINK: _("Yes, the same money"),
        Action.REVERSAL: _("Take the returned booking back"),
        Action.EXPENSE: _("An expense"),
        Action.INCOME: _("An income"),
        Action.TRANSFER: _("Cash from the box") if is_in else _("Cash for the box"),
        Action.IGNORE: _("Leave out"),
    }[action]


@require_safe
@club_page(Role.TREASURER)
def open_lines(visit: Visit) -> HttpResponse:
    club = visit.club
    account_of(visit.user, club)
    proposed = proposals(club.pk)
    names: dict[UUID | None, str] = dict(club.players.values_list("pk", "name"))
    lines = BankLine.objects.in_state(LineState.OPEN).filter(club=club).select_related("same_as")
    today, ids = club.today(), dict(lines.values_list("pk", "date"))
    sure = [
        pk for pk, day in ids.items() if pk in proposed and proposed[pk].certain and day <= today
    ]
    others = [pk for pk in ids if pk not in proposed or not proposed[pk].certain or ids[pk] > today]

    def shown(pks: list[UUID]) -> list[OpenLine]:
        found = [(line, proposed.get(line.pk)) for line in lines.filter(pk__in=pks)]
        return [
            OpenLine(
                line, each, _label(each.action, line, names.get(each.player, "")) if each else ""
            )
            for line, each in found
        ]

    context = {
        "section": "money",
        "certain": shown(sure[: booking.MOST_AT_ONCE]),
        "others": shown(others[:LINES_SHOWN]),
        "not_shown": len(others[LINES_SHOWN:]) + len(sure[booking.MOST_AT_ONCE :]),
        "comparison": comparison.compare(club.pk),
        "has_paypal": PayPalLink.objects.filter(club=club).exists(),
    }
    return visit.render("bank/lines.html", context)


class BookingForm(forms.Form):
    choice = forms.ChoiceField(label=gettext_lazy("What is it?"), widget=forms.RadioSelect)
    note = forms.CharField(
        label=gettext_lazy("What for"),
        help_text=gettext_lazy("For an expense or an income. All members can read this."),
        max_length=NOTE_LENGTH,
        required=False,
    )
    category = forms.TypedChoiceField(
        label=gettext_lazy("category"),
        help_text=gettext_lazy("For an expense."),
        choices=Category,
        required=False,
        empty_value=None,
    )


def _choices(line: BankLine, proposal: Proposal | None) -> list[tuple[str, str]]:
    near = line.date - OFFERED_WITHIN, line.date + OFFERED_WITHIN
    typed = unlinked_vouchers(line.club_id).filter(banked=line.amount, date__range=near)
    returned = (
        BankLine.objects.in_state(LineState.BOOKED)
        .filter(
            club=line.club_id,
            amount__range=(-line.amount - MOST_FEE * line.is_return, -line.amount),
            date__range=(near[0], line.date),
        )
        .filter(Q(amount__lt=0) if line.amount > 0 else Q(amount__gt=0))
        .filter(voucher__reversed_by=None, voucher__reverses=None)
    )
    players = Player.objects.filter(club=line.club_id, merged_into=None, withdrawn=False)
    plain = [Action.INCOME if line.amount > 0 else Action.EXPENSE, Action.TRANSFER, Action.IGNORE]
    choices = {
        f"link:{each.pk}": _("Typed in already: %(voucher)s")
        % {"voucher": f"{each}, {each.parties}"}
        for each in typed.select_related("debtor", "creditor").reverse()[:VOUCHERS_OFFERED]
    }
    for each in returned.reverse()[:VOUCHERS_OFFERED]:
        day = date_format(each.date, "SHORT_DATE_FORMAT")
        what = f"{day} {each.name}, {format_amount(abs(each.amount), CENT)}"
        choices[f"reversal:{each.voucher_id}"] = _("Returns this line: %(line)s") % {"line": what}
    choices |= {f"{action}:": _label(action, line) for action in plain}
    for player in players.order_by("-active", "guest", Alphabetical("name")):
        choices[f"payment:{player.pk}"] = _label(Action.PAYMENT, line, player.name)
    if proposal:
        label = _label(proposal.action, line)
        choices.setdefault(OpenLine(line, proposal, label).choice, label)
    return list(choices.items())


@require_http_methods(["GET", "HEAD", "POST"])
@club_page(Role.TREASURER)
def one_line(visit: Visit, line: UUID) -> HttpResponse:
    found = get_object_or_404(BankLine.objects.filter(club=visit.club), pk=line)
    if found.state == LineState.BOOKED:
        messages.info(visit.request, _("This line is booked already."))
        return redirect("web:bank", visit.club.pk)
    proposal = proposals(visit.club.pk).get(found.pk)
    initial = {"choice": OpenLine(found, proposal, "").choice, "note": booking.note_for(found)}
    usual = (proposal and proposal.category) or Category.OTHER
    form = BookingForm(post_data(visit.request), initial={**initial, "category": usual})
    if found.amount > 0:
        del form.fields["category"]
    form.fields["choice"].choices = _choices(found, proposal)  # type: ignore[attr-defined]
    if form.is_valid():
        action, _colon, id = form.cleaned_data["choice"].partition(":")
        player, voucher = (id_in(id), None) if action == Action.PAYMENT else (None, id_in(id))
        note = form.cleaned_data["note"] if "note" in form.data else None
        category = form.cleaned_data.get("category") or usual
        chosen = booking.Booking(Action(action), player, voucher, note, True, category)
        with refusals_on(form):
            booking.book(visit.user, found, chosen)
            return redirect("web:bank", visit.club.pk)
    return visit.render("bank/line.html", {"section": "money", "line": found, "form": form})


@require_POST
@club_page(Role.TREASURER)
def book_certain(visit: Visit) -> HttpResponse:
    seen = {id for text in visit.request.POST.getlist("line") if (id := id_in(text))}
    with refusals_as_messages(visit.request):
        count = booking.book_certain(visit.user, visit.club, seen)
        told = ngettext("%(count)s line is booked.", "%(count)s lines are booked.", count)
        messages.success(visit.request, told % {"count": count})
    return redirect("web:bank", visit.club.pk)


@require_POST
@club_page(Role.TREASURER)
def book_opening(visit: Visit) -> HttpResponse:
    with refusals_as_messages(visit.request):
        comparison.book_opening(visit.user, visit.club)
    return redirect("web:bank", visit.club.pk)


@require_safe
@club_page(Role.TREASURER)
def done_lines(visit: Visit) -> HttpResponse:
    lines = BankLine.objects.filter(club=visit.club).filter(IS_BOOKED | Q(ignored=True))
    lines = lines.reverse().with_state().select_related("voucher__debtor", "voucher__creditor")
    page = Paginator(lines, LINES_SHOWN).get_page(visit.request.GET.get("page"))
    return visit.render("bank/done.html", {"section": "money", "page": page})


@require_POST
@club_page(Role.TREASURER)
def undo(visit: Visit, line: UUID) -> HttpResponse:
    found = get_object_or_404(BankLine.objects.filter(club=visit.club), pk=line)
    with refusals_as_messages(visit.request):
        booking.undo(visit.user, found)
        messages.success(visit.request, _("The line is open again."))
    return redirect("web:bank", visit.club.pk)
