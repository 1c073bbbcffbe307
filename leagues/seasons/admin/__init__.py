from leagues.seasons.admin import seasons, standings

__all__ = ["seasons", "standings"]
