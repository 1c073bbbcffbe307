from collections.abc import Iterable
from uuid import UUID

from clubs.base.archive import CREATED, ArchivedTable
from clubs.models import Player
from leagues.planning.models import Answer, CalendarRule, Deadline, PlannedEvening


def _restore_rules(club_id: UUID, rules: Iterable[CalendarRule]) -> None:
    players = {str(pk) for pk in Player.objects.filter(club=club_id).values_list("pk", flat=True)}
    for rule in rules:
        if not (isinstance(rule.hosts, list) and players.issuperset(rule.hosts)):
            raise ValueError("a host is no player of the club")
        CalendarRule.objects.bulk_create([rule])


TABLES = (
    ArchivedTable("deadline", Deadline, "id club hours"),
    ArchivedTable(
        "calendar_rules",
        CalendarRule,
        f"{CREATED} club weekday rhythm starts_on ends_on time venue hosts planned_until",
        restore=_restore_rules,
    ),
    ArchivedTable(
        "planned_evenings",
        PlannedEvening,
        f"{CREATED} club date time venue host called_off version changed_at rule rule_date turn "
        "set_apart scheduled_at",
    ),
    ArchivedTable(
        "answers",
        Answer,
        "id evening player coming guest_name at excused had_excuse moved_from",
        "evening__club",
    ),
)
CREDENTIALS = {"planning.CalendarLink"}
