from leagues.money.admin import accounts, fines, tariffs, vouchers

__all__ = ["accounts", "fines", "tariffs", "vouchers"]
