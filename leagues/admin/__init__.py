from leagues.admin import money, seasons

__all__ = ["money", "seasons"]
