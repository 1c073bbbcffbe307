from clubs.base.archive import CREATED, ArchivedTable
from clubs.models import Club, Merge, Period, Player
from clubs.models.club import SWITCHES

TABLES = (
    ArchivedTable(
        "club",
        Club,
        f"{CREATED} name house_rules hand_names timezone depth checklist {' '.join(SWITCHES)}",
        "id",
    ),
    ArchivedTable(
        "players",
        Player,
        f"{CREATED} club name key nicknames guest guest_until active merged_into anonymised_at "
        "withdrawn entrant",
    ),
    ArchivedTable(
        "periods", Period, f"{CREATED} player starts_on ends_on ended_by_retiring", "player__club"
    ),
    ArchivedTable("merges", Merge, "player counted_as name at", "player__club"),
)
# Of a user only the name travels, as the author of entries.
CREDENTIALS = {
    "clubs.User",
    "clubs.Membership",
    "clubs.AnonymisedAuthor",
    "clubs.Invitation",
    "clubs.JoinRequest",
    "clubs.Attempt",
    "clubs.Browser",
    "clubs.Code",
}
DERIVED = {"clubs.Change"}
