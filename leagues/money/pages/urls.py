from django.urls import include, path

from leagues.money.pages import (
    accounts,
    cash_book,
    closing,
    collecting,
    dues,
    fines,
    memberships,
    overview,
    paying,
    setup,
    tariffs,
    vouchers,
)

money = [
    path("", overview.money, name="money"),
    path("players/<uuid:player>/", accounts.statement, name="statement"),
    path("pay/", paying.pay, name="pay"),
    path("reported/<uuid:reported>/confirm/", paying.confirm, name="confirm_payment"),
    path("reported/<uuid:reported>/withdraw/", paying.withdraw, name="withdraw_report"),
    path("who-has-paid/", collecting.who_has_paid, name="who_has_paid"),
    path("players/<uuid:player>/remind/", collecting.remind, name="remind"),
    path("players/<uuid:player>/dues/", memberships.member_dues, name="member_dues"),
    path("players/<uuid:player>/periods/new/", memberships.period, name="new_period"),
    path("players/<uuid:player>/periods/<uuid:period>/", memberships.period, name="period"),
    path(
        "players/<uuid:player>/periods/<uuid:period>/remove/",
        memberships.remove_period,
        name="remove_period",
    ),
    path("players/<uuid:player>/rates/new/", memberships.new_rate, name="new_rate"),
    path("rates/<uuid:rate>/withdraw/", memberships.remove_rate, name="remove_rate"),
    path("vouchers/<uuid:voucher>/", cash_book.voucher, name="voucher"),
    path("receipts/<uuid:receipt>/", cash_book.receipt, name="receipt"),
    path("receipts/<uuid:receipt>/remove/", cash_book.remove_receipt, name="remove_receipt"),
    path("cash-report/", accounts.cash_report, name="cash_report"),
    path("vouchers/", cash_book.vouchers, name="vouchers"),
    path("vouchers/<uuid:voucher>/reverse/", cash_book.reverse, name="reverse_voucher"),
    *(
        path(f"{kind.name}/", vouchers.enter, {"kind": kind}, name=vouchers.page_name(kind))
        for kind in vouchers.PLAIN_KINDS
    ),
    path("round/", vouchers.round_bought, name="round"),
    path("evenings/<uuid:evening>/", closing.closing, name="closing"),
    path("evenings/<uuid:evening>/reopen/", closing.reopen, name="reopen_evening"),
    path("tariffs/", tariffs.tariffs, name="tariffs"),
    path("tariffs/new/", tariffs.new, name="new_tariff"),
    path("tariffs/<uuid:tariff>/withdraw/", tariffs.withdraw, name="withdraw_tariff"),
    path("dues/", dues.dues, name="dues"),
    path("fines/", fines.fines, name="fines"),
    path("fines/<uuid:fine>/withdraw/", fines.withdraw, name="withdraw_fine"),
    path("fine-types/common/", fines.starters, name="starter_fines"),
    path("fine-types/new/", fines.fine_type, name="new_fine_type"),
    path("fine-types/<uuid:listed>/", fines.fine_type, name="fine_type"),
    path("fine-types/<uuid:listed>/give/", fines.give, name="give_fine"),
    path("bank-account/", setup.bank_account, name="bank_account"),
    path("bank-account/remove/", setup.remove_bank_account, name="remove_bank_account"),
    path("paypal/", setup.paypal_link, name="paypal_link"),
    path("paypal/remove/", setup.remove_paypal_link, name="remove_paypal_link"),
    path("units/", setup.units, name="units"),
]

urlpatterns = [path("clubs/<uuid:club>/money/", include(money))]
