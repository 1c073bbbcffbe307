from clubs.base.archive import ArchivedTable
from leagues.online.models import Chair, OnlineTable

# A restored club needs its tables to clear away the games that do not count.
TABLES = (
    ArchivedTable(
        "online_tables",
        OnlineTable,
        "id club counts is_practice cups call_url evening game games_started changed_at",
    ),
    ArchivedTable("chairs", Chair, "id table player dice plan is_guest position", "table__club"),
)
# An archive is a download, and must not show what lies under the cups.
CREDENTIALS = {"online.CoveredRound"}
DERIVED = {"online.OnlineTable.revision", "online.Chair.seen_at"}
