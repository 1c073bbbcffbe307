from collections.abc import Iterable
from uuid import UUID

from clubs.base.archive import CREATED, ArchivedTable
from clubs.base.refusals import Invalid
from leagues.seasons.checks import checked_formula
from leagues.seasons.models import Scoring, Season, SeasonEvent


def _restore_seasons(club_id: UUID, seasons: Iterable[Season]) -> None:
    """A formula that makes no sense would stop the club's settlement."""
    for season in seasons:
        if season.scoring == Scoring.FORMULA:
            try:
                # The kinds of fine are restored later.
                checked_formula(season.formula, fine_types=None)
            except Invalid as refusal:
                raise ValueError(refusal.detail) from None
        Season.objects.bulk_create([season])


TABLES = (
    ArchivedTable(
        "seasons",
        Season,
        f"{CREATED} club name starts_on ends_on scoring weights min_games best_evenings "
        "rank_guests closed_at frozen formula",
        restore=_restore_seasons,
    ),
    ArchivedTable("season_events", SeasonEvent, "season action note author at", "season__club"),
)
CREDENTIALS = {"leagues.PublicLink"}
DERIVED = {"leagues.DayCounts", "leagues.Standings", "leagues.CoursePoint"}
