"""What other terms would make of a season's table. Nothing is stored."""

from copy import deepcopy
from dataclasses import dataclass

import msgspec

from clubs.base.access import require
from clubs.models import Role, User
from leagues.seasons.folding import Fold, days_of
from leagues.seasons.models import Season
from leagues.seasons.services.seasons import check_terms
from leagues.seasons.services.tables import Standing, named
from leagues.seasons.totals import Totals
from leagues.settlement.services import wait_until_settled

# A request folds no more than these, however long the season.
MOST_EVENINGS = 100


@dataclass
class TablePreview:
    """`whole` is false if both tables cover only the season's last 100 evenings."""

    up_to_date: bool
    whole: bool
    now: list[Standing]
    results: list[Standing]


def preview(user: User | None, changed: Season) -> TablePreview:
    """`changed` is a stored season with changes that are not saved."""
    require(user, changed.club_id, Role.OWNER)
    check_terms(changed)
    fresh, stored = wait_until_settled(changed.club_id), Season.objects.get(pk=changed.pk)
    (now, all_of_it), (then, whole) = _table(stored), _table(changed)
    return TablePreview(fresh, whole and all_of_it, now, then)


def _table(season: Season) -> tuple[list[Standing], bool]:
    """Return the season's rows, and whether they cover all its evenings."""
    fold, before = Fold.of(season.club_id, season), Totals()
    days = days_of(season.club_id, season, fold.formula)
    newest = list(days.reverse()[: MOST_EVENINGS + 1])
    for counted in reversed(newest[:MOST_EVENINGS]):
        if counted is newest[0]:
            before = deepcopy(fold.totals)
        fold.totals.add_evening(counted.date, fold.read(counted), fold.formula, fold.guests)
    rows = msgspec.to_builtins(fold.table(before))
    return named(season.club_id, fold.formula, rows), len(newest) <= MOST_EVENINGS
