from django.urls import path
from rest_framework.routers import SimpleRouter

from leagues.money.api import accounts, fines, paying, receipts, tariffs, treasury, vouchers
from leagues.money.services.voucher_kinds import KINDS

router = SimpleRouter()
router.register("units", tariffs.UnitViewSet)
router.register("tariffs", tariffs.TariffViewSet)
router.register("bank-accounts", tariffs.BankAccountViewSet)
router.register("fine-types", fines.FineTypeViewSet)
router.register("fines", fines.FineViewSet)
router.register("closings", fines.ClosingViewSet)
for kind in KINDS.values():
    router.register(kind.route, vouchers.viewset_of(kind), kind.name)
router.register("reversals", vouchers.ReversalViewSet, "reversal")
router.register("receipts", receipts.ReceiptViewSet)
router.register("paypal-links", paying.PayPalLinkViewSet)
router.register("reported-payments", paying.ReportedPaymentViewSet)
router.register("reminders", paying.ReminderViewSet)
router.register("own-rates", paying.OwnRateViewSet)
router.register("ledger", accounts.LedgerViewSet)

urlpatterns = [
    path("clubs/<uuid:pk>/balances/", accounts.BalancesView.as_view()),
    path("clubs/<uuid:pk>/cash-report/", accounts.CashReportView.as_view()),
    path("seasons/<uuid:pk>/cash-report/", accounts.SeasonCashReportView.as_view()),
    path("evenings/<uuid:pk>/summary/", accounts.SummaryView.as_view()),
    path("evenings/<uuid:pk>/bill/", accounts.BillView.as_view()),
    path("fine-templates/", fines.StarterFinesView.as_view()),
    path("tariff-templates/", tariffs.TemplatesView.as_view()),
    path("players/<uuid:pk>/statement/", accounts.StatementView.as_view()),
    path("players/<uuid:pk>/bank-transfer/", accounts.BankTransferView.as_view()),
    path("clubs/<uuid:pk>/treasury/", treasury.TreasuryView.as_view()),
    path("clubs/<uuid:pk>/cash-book/", treasury.CashBookView.as_view()),
    path("players/<uuid:pk>/tabs/", treasury.TabsView.as_view()),
    path("players/<uuid:pk>/ways-to-pay/", treasury.WaysToPayView.as_view()),
    *router.urls,
]
