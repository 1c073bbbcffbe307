"""Previewing an import, and storing it."""

from django.db import transaction
from django.utils.translation import gettext as _
from more_itertools import batched

from clubs.base.access import require
from clubs.base.locks import busy, lock_club, lock_games
from clubs.base.refusals import AgainstTheRules
from clubs.base.room import require_room_for
from clubs.base.snapshot import snapshot
from clubs.models import Club, Role, User
from games.models import Game
from leagues.transfer.importing.drafts import GAMES_AT_ONCE, ImportDraft, Progress
from leagues.transfer.importing.known import losses_by_day, plan_inputs
from leagues.transfer.importing.plans import ImportPlan, Options, make_plan
from leagues.transfer.importing.roster import Roster
from leagues.transfer.models import Import
from leagues.transfer.reading.files import Reading, read_file
from leagues.transfer.reading.findings import Hints

ATTEMPTS = 4


class HasProblems(AgainstTheRules):
    def __init__(self, plan: ImportPlan) -> None:
        super().__init__("problems", _("Nothing was imported, because the file has problems."))
        self.plan = plan


def preview(user: User | None, club: Club, data: bytes, options: Options) -> ImportPlan:
    require(user, club.id, Role.OWNER)
    return _plan(club, _read(club, data, options))


def run_import(
    user: User | None,
    record: Import,
    data: bytes,
    options: Options,
    progress: Progress = lambda stored, total: None,
) -> ImportPlan:
    """Import all or nothing. `record` names club and file, and is saved if anything is new."""
    club = record.club
    require(user, club.id, Role.OWNER)
    found = _read(club, data, options)
    for _attempt in range(ATTEMPTS):
        # The slow part holds no lock. It is done again if the club has changed meanwhile.
        before = plan_inputs(club.id, found)
        club.refresh_from_db()
        plan = _plan(club, found)
        if plan.obstacles:
            raise HasProblems(plan)
        if not plan.changes_club:
            return plan
        draft = ImportDraft(user, record, plan, options.create_debts)
        with transaction.atomic():
            for ids in batched(sorted(plan.replaced_games), GAMES_AT_ONCE):
                lock_games(Game.objects.filter(id__in=ids))
            lock_club(club.id)
            if plan_inputs(club.id, found) == before:
                draft.store(progress)
                return plan
    raise busy()


def _plan(club: Club, found: Reading) -> ImportPlan:
    # Another import may commit meanwhile, with games of players whom the roster has not read.
    with snapshot():
        plan = make_plan(club, found)
    if records := len(plan.games) + len(plan.balances) + len(plan.new_players):
        require_room_for(club.id, records)
    return plan


@snapshot()
def _read(club: Club, data: bytes, options: Options) -> Reading:
    mapping = options.whole_mapping()
    roster = Roster(club, mapping.names)
    hints = Hints(
        mapping,
        options.sheet,
        roster.is_player,
        club.today(),
        roster.answers,
        roster.digest,
        roster.identity,
        lambda: losses_by_day(roster),
    )
    return read_file(data, hints)
