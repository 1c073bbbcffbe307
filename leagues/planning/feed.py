from clubs.base.feed import FeedKind, Source, child, parent
from clubs.models import Club
from leagues.planning.models import Answer, CalendarRule, Deadline, PlannedEvening

KINDS = (
    FeedKind("calendar_rule", "calendar-rules/{id}/", CalendarRule, switch="calendar"),
    FeedKind(
        "planned_evening",
        "planned-evenings/{id}/",
        PlannedEvening,
        switch="calendar",
        sources=[
            child(Answer, "evening"),
            parent(Club, "club", "timezone"),
            Source(Deadline, "club", "club"),
        ],
    ),
)
