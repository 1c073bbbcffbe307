from django.urls import include, path

from leagues.money.pages import accounts, closing, dues, fines, paying, setup, tariffs, vouchers

money = [
    path("", accounts.money, name="money"),
    path("players/<uuid:player>/", accounts.statement, name="statement"),
    path("pay/", paying.pay, name="pay"),
    path("cash-report/", accounts.cash_report, name="cash_report"),
    path("vouchers/", vouchers.vouchers, name="vouchers"),
    path("vouchers/<uuid:voucher>/reverse/", vouchers.reverse, name="reverse_voucher"),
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
    path("units/", setup.units, name="units"),
]

urlpatterns = [path("clubs/<uuid:club>/money/", include(money))]
