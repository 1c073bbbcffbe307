"""What other features may use: a game as a row of a sheet, and the columns that it needs."""

from leagues.paper.services.columns import Columns, columns_for
from leagues.paper.services.correcting import corrections
from leagues.paper.services.rows import SheetGame, entries_of, row_of

__all__ = ["Columns", "SheetGame", "columns_for", "corrections", "entries_of", "row_of"]
