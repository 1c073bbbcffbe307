"""Previewing an import, storing it, and taking it back."""

from collections.abc import Callable, Sequence
from datetime import date
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from more_itertools import batched

from clubs.base.access import require
from clubs.base.locks import lock_club, lock_games
from clubs.base.refusals import AgainstTheRules
from clubs.models import Club, Membership, Player, Role, User
from clubs.names import MAX_NAME
from clubs.people.services import save_player, survivors
from games import services as games
from games.models import Evening, Game, Seat
from leagues.money.models import Voucher
from leagues.money.services.vouchers import enter_opening_balances, reverse_vouchers
from leagues.transfer.importing.new_games import PlannedGame
from leagues.transfer.importing.plans import Options, Plan, make_plan
from leagues.transfer.importing.roster import Roster
from leagues.transfer.models import MAX_FILE_NAME, Import, ImportedBalance, ImportedGame
from leagues.transfer.reading.findings import Findings, Hints
from leagues.transfer.reading.rows import clean
from leagues.transfer.reading.shapes import read_file

GAMES_AT_ONCE = 250

# Told how many games are stored, and how many there are.
Progress = Callable[[int, int], None]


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
    with transaction.atomic():
        # Otherwise a file sent twice at once would find its games new both times.
        lock_club(club.id)
        plan = make_plan(club, found, options.names)
        if plan.problems:
            raise HasProblems(plan)
        if plan.games or plan.balances:
            _store_players(user, plan)
            _store_record(user, record, plan, options)
            _store_games(user, record, plan.games, progress)
            _store_balances(user, record, plan)
    return plan


def _read(club: Club, data: bytes, options: Options) -> Findings:
    is_player = Roster(club, options.names).is_player
    return read_file(data, Hints(options.date_order, options.encoding, options.sheet, is_player))


def _store_players(user: User | None, plan: Plan) -> None:
    as_guest: dict[UUID, date] = {}
    as_member: dict[UUID, date] = {}
    for row in sorted((game.row for game in plan.games), key=lambda row: row.day):
        for name in row.players:
            last_seen = as_guest if name in row.guests else as_member
            last_seen[plan.roster.player(name, row.place).id] = row.day
    for player in plan.new_players:
        if player._state.adding and (until := as_guest.get(player.id)):
            player.guest = as_member.get(player.id, date.min) <= until
            player.guest_until = None if player.guest else until
        player.active = True
        save_player(user, player)


def _store_record(user: User | None, record: Import, plan: Plan, options: Options) -> None:
    record.file_name = " ".join(clean(record.file_name).split())[:MAX_FILE_NAME]
    record.author, record.creates_debts = user, options.create_debts
    record.games, record.balances = len(plan.games), len(plan.balances)
    record.added_players = [str(player.id) for player in plan.new_players]
    record.spellings = plan.roster.spellings()
    record.save(force_insert=True)


def _store_games(
    user: User | None, record: Import, planned: Sequence[PlannedGame], progress: Progress
) -> None:
    # Of two evenings on one date, the older one.
    evenings = {evening.date: evening for evening in record.club.evenings.all()}
    done = 0
    for batch in batched(planned, GAMES_AT_ONCE):
        for row in (game.row for game in batch):
            if row.day not in evenings:
                evening = Evening(club=record.club, date=row.day, venue=row.venue[:MAX_NAME])
                evenings[row.day] = games.save_evening(user, evening)
        plans = [
            games.Plan(
                evenings[game.row.day],
                game.seating,
                game.starter,
                game.rules.as_json(),
                game.entries,
                record.creates_debts,
            )
            for game in batch
        ]
        started = games.start_games(user, record.club, plans)
        ImportedGame.objects.bulk_create(
            ImportedGame(game_id=stored.id, source=record, date=game.row.day, players=_ids(game))
            for stored, game in zip(started, batch, strict=True)
        )
        done += len(batch)
        progress(done, len(planned))


def _ids(game: PlannedGame) -> list[str]:
    _day, loser, players = game.key
    return [str(loser), *(str(player) for player in players if player != loser)]


def _store_balances(user: User | None, record: Import, plan: Plan) -> None:
    if vouchers := [balance.voucher(record.club_id) for balance in plan.balances]:
        enter_opening_balances(user, record.club, vouchers)
        links = (ImportedBalance(voucher=voucher, source=record) for voucher in vouchers)
        ImportedBalance.objects.bulk_create(links, batch_size=500)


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
