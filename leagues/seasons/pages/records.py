"""A season's records and milestones."""

from collections.abc import Callable

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from clubs.ui.visits import Visit, club_page
from games.rules.names import NAMES
from leagues.events.fines import euros
from leagues.seasons.pages.choice import choose
from leagues.seasons.services import statistics
from leagues.seasons.services.records import Spread, record_book


def _bars_of(spread: Spread, write: Callable[[int], str] = str) -> list[tuple[str, str, str]]:
    """Give each player's name, the written value, and the bar's length."""
    most = spread.players[0].value
    return [(one.name, write(one.value), f"{one.value / most:.1%}") for one in spread.players]


@require_safe
@club_page()
def records(visit: Visit) -> HttpResponse:
    choice = choose(visit.request, visit.club)
    found = statistics.statistics(visit.club.pk, choice.season)
    book = record_book(visit.club, choice.season)
    # A club may have twenty fines, so each one's record stands folded beside its count.
    by_key = {record.key: record for record in book.records}
    counted = [(one, _bars_of(one), by_key.pop(one.key, None)) for one in book.counted]
    context = {
        "section": "season",
        "choice": choice,
        "up_to_date": found.up_to_date,
        "book": book,
        "records": by_key.values(),
        "counted": counted,
        "cost": book.cost and (euros(book.cost.total), _bars_of(book.cost, euros)),
        "statistics": found,
        "hand_names": NAMES[visit.club.hand_names],
    }
    return visit.render("seasons/records.html", context)
