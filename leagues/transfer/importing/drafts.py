"""A plan as unsaved rows, made without a lock, so that storing them is quick."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import cache
from itertools import chain, islice
from typing import Any
from uuid import UUID

from more_itertools import batched

from clubs.base import prepared
from clubs.models import Period, User
from clubs.names import MAX_NAME
from clubs.people.services import save_period, save_player
from clubs.sheets.rows import clean
from games import services as games
from games.models import Evening
from games.rules.house_rules import HouseRules
from games.writer import LogWriter
from leagues.money.services.vouchers import enter_opening_balances
from leagues.transfer.importing.new_games import PlannedGame
from leagues.transfer.importing.plans import ImportPlan
from leagues.transfer.importing.replacing import replace
from leagues.transfer.models import MAX_FILE_NAME, Import, ImportedBalance, ImportedGame

GAMES_AT_ONCE = 500
# Preparing a game shortens the transaction, and costs about 12 KB until it is stored.
MOST_PREPARED = 4000

# Told how many games are stored, and how many there are.
Progress = Callable[[int, int], None]


class ImportDraft:
    def __init__(
        self, user: User | None, record: Import, plan: ImportPlan, create_debts: bool
    ) -> None:
        self.user, self.record, self.plan = user, record, plan
        record.file_name = " ".join(clean(record.file_name).split())[:MAX_FILE_NAME]
        record.author, record.creates_debts = user, create_debts
        record.games, record.balances = len(plan.games), len(plan.balances)
        record.added_players = [str(player.id) for player in plan.new_players]
        record.answers = plan.reading.to_remember
        record.also_holds = sorted(map(str, plan.also_holds))
        _mark_guests(plan)
        # Of two evenings on one date, the older one.
        self._evenings = {evening.date: evening for evening in record.club.evenings.all()}
        for row in (game.row for game in plan.games):
            if row.day not in self._evenings:
                venue = row.venue[:MAX_NAME]
                self._evenings[row.day] = Evening(club=record.club, date=row.day, venue=venue)
        self._rules = cache(HouseRules.as_json)
        batches = map(self._prepare, batched(plan.games, GAMES_AT_ONCE))
        # The others are prepared when their turn comes.
        self._batches = chain(list(islice(batches, MOST_PREPARED // GAMES_AT_ONCE)), batches)

    def _prepare(self, planned: Sequence[PlannedGame]) -> tuple[list[LogWriter], list[list[Any]]]:
        """The games, and the rows that link them to this import."""
        drafts = [self._draft(game) for game in planned]
        links = [
            (draft.game.id, self.record.id, game.row.day, _ids(game), None)
            for draft, game in zip(drafts, planned, strict=True)
        ]
        return drafts, prepared.convert(ImportedGame, links)

    def _draft(self, game: PlannedGame) -> LogWriter:
        club, day, rules = self.record.club, game.row.day, self._rules(game.rules)
        evening, debts = self._evenings[day], self.record.creates_debts
        plan = games.Plan(evening, game.seating, game.starter, rules, game.entries, debts)
        draft = games.draft_game(self.user, club, plan)
        # Thousands of games share one copy.
        draft.game.house_rules = rules
        draft.prepare()
        return draft

    def store(self, progress: Progress) -> None:
        """Store the whole import. The caller holds the club's lock."""
        user, record, plan = self.user, self.record, self.plan
        for player in plan.new_players:
            is_new, player.active = player._state.adding, True
            save_player(user, player)
            if plan.charges_dues and is_new and not player.guest:
                # A member in the file's games, and in no month that dues are charged for.
                yesterday = player.added_on - timedelta(days=1)
                save_period(user, Period(player=player, ends_on=yesterday))
        record.spellings = plan.roster.spellings()
        record.save(force_insert=True)
        replace(user, record, plan.replaced_games, plan.replaced_balances)
        for evening in self._evenings.values():
            if evening._state.adding:
                games.save_evening(user, evening)
        done = 0
        for drafts, links in self._batches:
            games.store_games(user, record.club, drafts)
            prepared.insert_converted(ImportedGame, links)
            done += len(drafts)
            progress(done, len(plan.games))
        if vouchers := [balance.voucher(record.club_id) for balance in plan.balances]:
            enter_opening_balances(user, record.club, vouchers)
            rows = (ImportedBalance(voucher=voucher, source=record) for voucher in vouchers)
            ImportedBalance.objects.bulk_create(rows, batch_size=500)


def _mark_guests(plan: ImportPlan) -> None:
    """A new player is a guest until the last game that calls them one. Under dues they stay one."""
    as_guest: dict[UUID, date] = {}
    as_member: dict[UUID, date] = {}
    for row in sorted((game.row for game in plan.games), key=lambda row: row.day):
        for name in row.players:
            last_seen = as_guest if name in row.guests else as_member
            last_seen[plan.roster.player(name, row.place).id] = row.day
    for player in plan.new_players:
        if player._state.adding and (until := as_guest.get(player.id)):
            player.guest = plan.charges_dues or as_member.get(player.id, date.min) <= until
            player.guest_until = None if player.guest else until


def _ids(game: PlannedGame) -> list[str]:
    _day, loser, players = game.key
    return [str(loser), *(str(player) for player in players if player != loser)]
