"""Reading the books in the admin: balances, the ledger, statements and the cash report."""

from typing import Any
from uuid import UUID

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from clubs.alphabet import Alphabetical
from clubs.base.access import clubs_of
from clubs.base.admin import BY_CLUB, only_club, user_of
from clubs.models import Club, HandNames, Player
from games.guests import earlier_guests
from games.rules.names import renamed
from leagues.money.admin.base import MoneyAdmin, wait_for_books
from leagues.money.forms.spans import SpanForm
from leagues.money.models import Balance, LedgerEntry
from leagues.money.services.balances import with_overdue
from leagues.money.services.bank import transfer
from leagues.money.services.cash import cash_report
from leagues.money.services.pickers import payers
from leagues.money.services.statements import statement
from leagues.money.services.units import format_amount, unit_names
from leagues.money.services.wording import Wording

LINES_A_PAGE = 200
LEDGER_COLUMNS = [
    *("date", "shown_cause"),
    *("shown_debtor", "shown_creditor", "shown_amount", "reversal"),
]


class ByCause(admin.ChoicesFieldListFilter):
    def __init__(self, field: Any, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(field, request, *args, **kwargs)
        used = set(clubs_of(user_of(request)).values_list("hand_names", flat=True))
        self.hand_names = used.pop() if len(used) == 1 else HandNames.STANDARD

    def choices(self, changelist: Any) -> Any:
        for choice in super().choices(changelist):
            yield {**choice, "display": renamed(choice["display"], self.hand_names)}


def _statement_link(player: Player | None) -> Any:
    if player is None:
        return _("Kitty")
    return format_html('<a href="{}">{}</a>', reverse("admin:statement", args=[player.pk]), player)


def _overdue(club: Club) -> list[tuple[Balance, str]]:
    units, late = unit_names(club.pk), [debt for debt in with_overdue(club) if debt.overdue]
    return [(debt, format_amount(debt.overdue, debt.unit, units)) for debt in late]


@admin.register(LedgerEntry)
class LedgerAdmin(MoneyAdmin[LedgerEntry]):
    writer = None
    list_display = [*LEDGER_COLUMNS]
    fields = [*LEDGER_COLUMNS, "source", "booked_at", "carried_to", "club"]
    list_filter = [("cause", ByCause), BY_CLUB]
    list_select_related = ["debtor", "creditor", "club"]
    ordering = ["-id"]
    show_full_result_count = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[LedgerEntry]:
        club = only_club(request)
        return LedgerEntry.objects.filter(club=club) if club else super().get_queryset(request)

    @admin.display(description=_("cause"), ordering="cause")
    def shown_cause(self, entry: LedgerEntry) -> str:
        return Wording(entry.club).cause(entry.cause, entry.facts)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        wait_for_books(request, self.clubs(request))
        return super().changelist_view(request, extra_context)


@admin.register(Balance)
class BalanceAdmin(MoneyAdmin[Balance]):
    writer = None
    change_list_template = "admin/money/balances.html"
    list_display = ["linked_debtor", "linked_creditor", "shown_amount", "club"]
    fields = ["shown_debtor", "shown_creditor", "shown_amount", "club"]
    list_display_links = None
    list_select_related = ["debtor", "creditor", "club"]
    ordering = ["club", Alphabetical("debtor__name"), Alphabetical("creditor__name"), "unit"]  # type: ignore[list-item]

    @admin.display(description=_("debtor"), ordering=Alphabetical("debtor__name"))
    def linked_debtor(self, balance: Balance) -> Any:
        return _statement_link(balance.debtor)

    @admin.display(description=_("creditor"), ordering=Alphabetical("creditor__name"))
    def linked_creditor(self, balance: Balance) -> Any:
        return _statement_link(balance.creditor)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        clubs = self.clubs(request)
        wait_for_books(request, clubs)
        players = (
            payers(clubs)
            .select_related("club")
            .order_by("club__name", "club", Alphabetical("name"))
        )
        context: dict[str, Any] = {
            "clubs": clubs,
            "players": players.exclude(pk__in=earlier_guests(players)),
        }
        context["overdue"] = [each for club in clubs for each in _overdue(club)]
        return super().changelist_view(request, context)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("statement/<uuid:pk>/", view(self.statement_view), name="statement"),
            path("cash-report/<uuid:pk>/", view(self.cash_report_view), name="cash_report"),
            *super().get_urls(),
        ]

    def statement_view(self, request: HttpRequest, pk: UUID) -> HttpResponse:
        player = get_object_or_404(Player, pk=pk, club__in=clubs_of(user_of(request)))
        wait_for_books(request, Club.objects.filter(pk=player.club_id))
        form = SpanForm(request.GET)
        found = statement(player, **form.days())
        page = Paginator(found.entries, LINES_A_PAGE).get_page(request.GET.get("page"))
        context = {
            "title": _("Statement of %(name)s") % {"name": player},
            "statement": found,
            "page": page,
            "lines": found.lines(list(page)),
            "transfer": transfer(player),
        }
        return self._page(request, "statement", player.club, form, context)

    def cash_report_view(self, request: HttpRequest, pk: UUID) -> HttpResponse:
        club = get_object_or_404(clubs_of(user_of(request)), pk=pk)
        wait_for_books(request, Club.objects.filter(pk=club.pk))
        form = SpanForm(request.GET)
        first, last = form.days_or_year(club.today())
        context = {
            "title": _("Cash report of %(name)s") % {"name": club},
            "report": cash_report(club.pk, first, last),
            "club": club,
        }
        return self._page(request, "cash_report", club, form, context)

    def _page(
        self, request: HttpRequest, name: str, club: Club, form: SpanForm, context: dict[str, Any]
    ) -> HttpResponse:
        common = {
            **self.admin_site.each_context(request),
            "form": form,
            "units": unit_names(club.pk),
        }
        return TemplateResponse(request, f"admin/money/{name}.html", common | context)
