"""Every write to clubs, evenings and games. The API, admin, pages and importer call these."""

from games.services.clubs import save_club
from games.services.entries import Posted, add_entries, read_posted, void_games
from games.services.evenings import save_evening, withdraw_evenings
from games.services.games import Plan, draft_game, rules_of, start_game, start_games, store_games

__all__ = [
    "Plan",
    "Posted",
    "add_entries",
    "draft_game",
    "read_posted",
    "rules_of",
    "save_club",
    "save_evening",
    "start_game",
    "start_games",
    "store_games",
    "void_games",
    "withdraw_evenings",
]
