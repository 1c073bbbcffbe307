"""See `leagues.settlement.timer`. While nothing is due, a run is two queries for all clubs."""

from leagues.notices.sending import send_due
from leagues.notices.watching import look_at_clubs

# With every sweep.
SECONDS = 0


def run() -> None:
    look_at_clubs()
    send_due()
