from leagues.money.admin import accounts, fines, paying, tariffs, vouchers

__all__ = ["accounts", "fines", "paying", "tariffs", "vouchers"]
