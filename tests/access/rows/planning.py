from datetime import timedelta

from django.utils import timezone

from tests.access.roles import ANYONE, CLUB, MEMBER, SCOREKEEPER, TREASURER

RULE = {"weekday": "monday", "rhythm": "last_of_month", "starts_on": "2026-01-01", "time": "20:00"}
SINGLE = {"date": lambda: str(timezone.localdate() + timedelta(days=30)), "time": "20:00"}

API = [
    ("POST calendar-rules/", SCOREKEEPER, {**CLUB, **RULE, "hosts": ["{B}"]}),
    ("PATCH calendar-rules/{calendar_rule}/", SCOREKEEPER, {"venue": "Krone"}),
    ("DELETE calendar-rules/{calendar_rule}/", SCOREKEEPER),
    ("POST planned-evenings/", SCOREKEEPER, {**CLUB, **SINGLE, "host": "{B}"}),
    ("PATCH planned-evenings/{planned}/", SCOREKEEPER, {"called_off": True}),
    ("POST planned-evenings/{planned}/answer/", MEMBER, {"player": "{A}", "coming": True}),
    ("POST planned-evenings/{planned}/answer/", SCOREKEEPER, {"player": "{B}", "coming": True}),
    ("GET planned-evenings/{planned}/seats/", MEMBER),
    ("GET clubs/{club}/excuse-deadline/", MEMBER),
    ("PATCH clubs/{club}/excuse-deadline/", TREASURER, {"hours": 48}),
    ("GET clubs/{club}/calendar-link/", MEMBER),
    ("POST clubs/{club}/calendar-link/", MEMBER),
    ("DELETE clubs/{club}/calendar-link/", MEMBER),
]

RESOURCES = {
    "calendar-rules/{calendar_rule}/": MEMBER,
    "planned-evenings/{planned}/": MEMBER,
}

PAGES = [
    ("GET /calendar/{calendar_code}.ics", ANYONE),
    ("GET /clubs/{club}/calendar/", MEMBER),
    ("GET /clubs/{club}/calendar/{planned}/", MEMBER),
    ("POST /clubs/{club}/calendar/{planned}/answer/", MEMBER, {"player": "{A}", "coming": "yes"}),
    ("GET /clubs/{club}/calendar/{planned}/evening.ics", MEMBER),
    ("GET /clubs/{club}/calendar/new/", SCOREKEEPER),
    ("GET /clubs/{club}/calendar/{planned}/edit/", SCOREKEEPER),
    ("POST /clubs/{club}/calendar/{planned}/call-off/", SCOREKEEPER),
    ("GET /clubs/{club}/calendar/rules/new/", SCOREKEEPER),
    ("GET /clubs/{club}/calendar/rules/{calendar_rule}/", SCOREKEEPER),
    ("POST /clubs/{club}/calendar/rules/{calendar_rule}/delete/", SCOREKEEPER),
    ("GET /clubs/{club}/calendar/deadline/", TREASURER),
    ("GET /clubs/{club}/calendar/link/", MEMBER),
    ("POST /clubs/{club}/calendar/link/revoke/", MEMBER),
]

ADMIN_MODELS = {
    "planning.calendarrule": (MEMBER, SCOREKEEPER, SCOREKEEPER),
    "planning.plannedevening": (MEMBER, SCOREKEEPER, SCOREKEEPER),
    "planning.deadline": (MEMBER, TREASURER, TREASURER),
}
