"""What an import would do. A dry run is a plan that is shown instead of stored."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar
from uuid import UUID

import msgspec
from django.utils.translation import gettext as _

from clubs.base.refusals import Refused, TooLarge
from clubs.models import Club, Player
from clubs.sheets.questions import Question, merged
from clubs.sheets.remarks import Place, Remark, Unreadable, by_cause
from games.rules.house_rules import resolve
from leagues.money.services.tariffs import tariffs_in_force
from leagues.seasons.models import Season
from leagues.seasons.services.guard import season_closed
from leagues.transfer.importing.effects import Owed, PlayerResult, debts_owed, player_results
from leagues.transfer.importing.known import sift_games
from leagues.transfer.importing.new_balances import (
    PlannedBalance,
    plan_balance,
    sift_balances,
    units_by_key,
)
from leagues.transfer.importing.new_games import PlannedGame, plan_game
from leagues.transfer.importing.roster import Roster, Suggestion
from leagues.transfer.reading.files import Reading
from leagues.transfer.reading.findings import BalanceRow, GameRow
from leagues.transfer.reading.mapping import Mapping

R = TypeVar("R", GameRow, BalanceRow)
P = TypeVar("P")


@dataclass(frozen=True)
class Options:
    create_debts: bool = False
    date_order: str = ""
    encoding: str = ""
    sheet: str = ""
    names: dict[str, str] = field(default_factory=dict)
    mapping: Mapping = field(default_factory=Mapping)

    def whole_mapping(self) -> Mapping:
        """Return the mapping with the import's options, which come first."""
        return msgspec.structs.replace(
            self.mapping,
            date_order=self.date_order or self.mapping.date_order,
            encoding=self.encoding or self.mapping.encoding,
            names=self.mapping.names | self.names,
        )


@dataclass
class ImportPlan:
    roster: Roster
    reading: Reading
    problems: list[Remark]
    notes: list[Remark]
    questions: list[Question] = field(default_factory=list)
    games: list[PlannedGame] = field(default_factory=list)
    balances: list[PlannedBalance] = field(default_factory=list)
    # The ids of earlier imports' games and vouchers that give way.
    replaced_games: set[UUID] = field(default_factory=set)
    replaced_balances: set[UUID] = field(default_factory=set)
    suggestions: list[Suggestion] = field(default_factory=list)
    already_there: int = 0
    also_holds: set[UUID] = field(default_factory=set)
    players: list[PlayerResult] = field(default_factory=list)
    owed: list[Owed] = field(default_factory=list)
    charges_dues: bool = False

    @property
    def obstacles(self) -> list[Remark]:
        """Nothing is stored while there is a question or a problem."""
        return [*(question.remark for question in self.questions), *self.problems]

    @property
    def replaced(self) -> int:
        return len(self.replaced_games) + len(self.replaced_balances)

    @property
    def changes_club(self) -> bool:
        return bool(self.games or self.balances or self.replaced)

    @cached_property
    def new_players(self) -> list[Player]:
        needed = {player for game in self.games for player in game.key[2]}
        owing = {player for balance in self.balances for player in balance.key[:2]}
        return [p for p in self.roster.newcomers() if p.id in needed or p.id in owing]

    def name_for(self, spelling: str | None) -> str | None:
        player = self.roster.lookup(spelling or "")
        return player.name if player else None


def make_plan(club: Club, found: Reading) -> ImportPlan:
    roster = Roster(club, found.mapping.names)
    plan = ImportPlan(roster, found, list(found.problems), list(found.notes))
    rules, units = resolve(club.house_rules), units_by_key(club.id)
    listed = any(row.loser_listed for row in found.games)
    games = _each(found.games, lambda row: plan_game(row, roster, rules, listed), plan)
    balances = _each(found.balances, lambda row: plan_balance(row, roster, units), plan)

    plan.suggestions = roster.suggestions()
    plan.questions = found.questions + [each.as_question() for each in plan.suggestions]
    # Until it is clear who is who and every row is read, all would seem to differ from the club's.
    if not (plan.questions or plan.problems):
        _compare_with_the_club(plan, games, balances)
    plan.problems += _in_closed_seasons(club, plan.games)
    plan.charges_dues = tariffs_in_force(club.id).filter(monthly_dues__gt=0).exists()
    if plan.charges_dues and plan.new_players:
        message = _(
            "New players owe no dues. Afterwards, enter a period of membership for those who are "
            "members today."
        )
        plan.notes.append(Remark(Place(1), "dues", message))
    plan.problems, plan.notes = by_cause(plan.problems), by_cause(plan.notes)
    return plan


def _compare_with_the_club(
    plan: ImportPlan, games: list[PlannedGame], balances: list[PlannedBalance]
) -> None:
    roster = plan.roster
    of_games = sift_games(games, plan.reading, roster)
    of_debts = sift_balances(balances, plan.reading.mapping.balances, roster)
    plan.questions = merged(of_games.questions + of_debts.questions)
    plan.games, plan.replaced_games = of_games.new, of_games.replaced
    plan.balances, plan.replaced_balances = of_debts.new, of_debts.replaced
    plan.already_there = of_games.already_there + of_debts.already_there
    plan.also_holds = of_games.shared | of_debts.shared
    plan.players = player_results(games, plan.games, plan.replaced_games, roster)
    plan.owed = debts_owed(balances, plan.balances, plan.replaced_balances, roster)


def _each(rows: list[R], make: Callable[[R], P], plan: ImportPlan) -> list[P]:
    made = []
    for row in rows:
        try:
            made.append(make(row))
        except Unreadable as fault:
            plan.problems.append(fault.at(row.place))
        except TooLarge:
            raise
        except Refused as refusal:
            plan.problems.append(Remark(row.place, refusal.code, refusal.detail))
    return made


def _in_closed_seasons(club: Club, games: list[PlannedGame]) -> list[Remark]:
    problems = []
    for season in Season.objects.filter(club=club, closed_at__isnull=False):
        refusal = season_closed(season.name)
        problems += [
            Remark(game.row.place, refusal.code, refusal.detail)
            for game in games
            if season.starts_on <= game.row.day <= season.ends_on
        ]
    return problems
