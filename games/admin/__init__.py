"""The admin for clubs' rules, evenings and games. Importing these modules registers them."""

from games.admin import clubs, evenings, games

__all__ = ["clubs", "evenings", "games"]
