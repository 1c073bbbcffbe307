from clubs.base.club_rows import paths_to_club, rows_of

__all__ = ["paths_to_club", "rows_of"]
