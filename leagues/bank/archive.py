from clubs.base.archive import ArchivedTable
from leagues.bank.models import BankBalance, BankLine

TABLES = (
    ArchivedTable(
        "bank_lines",
        BankLine,
        "id club number date amount name iban purpose reference digest is_return same_as ignored "
        "voucher fee is_linked",
        order=("number",),
    ),
    ArchivedTable("bank_balances", BankBalance, "id club date amount"),
)
