from clubs.base.feed import Kind, child
from leagues.planning.models import Answer, CalendarRule, PlannedEvening

KINDS = (
    Kind("calendar_rule", "calendar-rules/{id}/", CalendarRule, switch="calendar"),
    Kind(
        "planned_evening",
        "planned-evenings/{id}/",
        PlannedEvening,
        switch="calendar",
        sources=[child(Answer, "evening")],
    ),
)
