from clubs.base.archive import CREATED, Table
from leagues.seasons.models import Season, SeasonEvent

TABLES = (
    Table(
        "seasons",
        Season,
        f"{CREATED} club name starts_on ends_on scoring weights min_games best_evenings "
        "rank_guests closed_at frozen formula",
    ),
    Table("season_events", SeasonEvent, "season action note author at", "season__club"),
)
CREDENTIALS = {"leagues.PublicLink"}
DERIVED = {"leagues.Tally", "leagues.Standings", "leagues.CoursePoint"}
