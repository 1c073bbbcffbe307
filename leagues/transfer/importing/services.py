"""Previewing an import, storing it, and taking it back."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from more_itertools import batched

from clubs.base.access import require
from clubs.base.locks import busy, lock_club, lock_games
from clubs.base.refusals import AgainstTheRules
from clubs.models import Club, Membership, Player, Role, User
from clubs.people.services import save_player, survivors
from games import services as games
from games.models import Game, Seat
from leagues.money.models import Voucher
from leagues.money.services.vouchers import reverse_vouchers
from leagues.transfer.importing.drafts import GAMES_AT_ONCE, Draft, Progress
from leagues.transfer.importing.known import plan_inputs
from leagues.transfer.importing.plans import Options, Plan, make_plan
from leagues.transfer.importing.roster import Roster
from leagues.transfer.models import Import
from leagues.transfer.reading.findings import Findings, Hints
from leagues.transfer.reading.shapes import read_file

ATTEMPTS = 4


class HasProblems(AgainstTheRules):
    def __init__(self, plan: Plan) -> None:
        super().__init__("problems", _("Nothing was imported, because the file has problems."))
        self.plan = plan


def preview(user: User | None, club: Club, data: bytes, options: Options) -> Plan:
    require(user, club.id, Role.OWNER)
    return make_plan(club, _read(club, data, options), options.names)


def run_import(
    user: User | None,
    record: Import,
    data: bytes,
    options: Options,
    progress: Progress = lambda stored, total: None,
) -> Plan:
    """All or nothing. `record` names the club and the file, and is saved if anything is new."""
    club = record.club
    require(user, club.id, Role.OWNER)
    found = _read(club, data, options)
    for _attempt in range(ATTEMPTS):
        # The slow part holds no lock. It is done again if the club has changed meanwhile.
        before = plan_inputs(club.id, found)
        club.refresh_from_db()
        plan = make_plan(club, found, options.names)
        if plan.problems:
            raise HasProblems(plan)
        if not (plan.games or plan.balances):
            return plan
        draft = Draft(user, record, plan, options.create_debts)
        with transaction.atomic():
            lock_club(club.id)
            if plan_inputs(club.id, found) == before:
                draft.store(progress)
                return plan
    raise busy()


def _read(club: Club, data: bytes, options: Options) -> Findings:
    is_player = Roster(club, options.names).is_player
    return read_file(data, Hints(options.date_order, options.encoding, options.sheet, is_player))


@transaction.atomic
def take_back(user: User | None, record: Import) -> Import:
    """Voids its games and reverses its balances. Asking twice changes nothing more."""
    require(user, record.club_id, Role.OWNER)
    imported = Game.objects.filter(imported__source=record)
    lock_games(imported)
    lock_club(record.club_id)
    record.refresh_from_db()
    if record.taken_back_at:
        return record
    ids = list(imported.values_list("id", flat=True))
    for batch in batched(ids, GAMES_AT_ONCE):
        games.void_games(user, record.club, batch, _("The import was taken back."))
    reverse_vouchers(user, record.club, Voucher.objects.filter(imported__source=record))
    _rest_players(user, record)
    record.taken_back_at = timezone.now()
    record.save()
    return record


def _rest_players(user: User | None, record: Import) -> None:
    """Players are never deleted. Those whom nothing else needs leave the pickers."""
    who = survivors(record.club_id)
    added = Player.objects.filter(id__in=record.added_players, active=True, merged_into=None)
    standing = Voucher.objects.filter(club=record.club_id, reverses=None, reversed_by=None)
    for player in added:
        ids = [old for old, new in who.items() if new == player.id]
        needs = (
            Seat.objects.filter(player__in=ids).exclude(game__status=Game.Status.VOID),
            Membership.objects.filter(player=player),
            player.periods.all(),
            standing.filter(Q(debtor__in=ids) | Q(creditor__in=ids)),
        )
        if not any(rows.exists() for rows in needs):
            player.active = False
            save_player(user, player)
