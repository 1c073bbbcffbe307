"""What an import would do. A dry run is a plan that is shown instead of stored."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import TypeVar
from uuid import UUID

import msgspec
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from more_itertools import map_reduce

from clubs.base.refusals import Refused, TooLarge
from clubs.models import Club, Player
from clubs.names import name_key
from clubs.sheets.remarks import Place, Remark, Unreadable, by_cause
from games.rules.house_rules import resolve
from leagues.money.services.tariffs import terms_on
from leagues.seasons.models import Season
from leagues.seasons.services.guard import season_closed
from leagues.transfer.importing.known import sift_games, without_repeated_sheets
from leagues.transfer.importing.new_balances import (
    PlannedBalance,
    plan_balance,
    sift_balances,
    units_by_key,
)
from leagues.transfer.importing.new_games import PlannedGame, plan_game
from leagues.transfer.importing.roster import Roster, Suggestion
from leagues.transfer.reading.files import Reading
from leagues.transfer.reading.findings import BalanceRow, GameRow, Question
from leagues.transfer.reading.mapping import Mapping

R = TypeVar("R", GameRow, BalanceRow)
P = TypeVar("P")

QUESTIONS_OF_A_KIND = 12


@dataclass(frozen=True)
class Options:
    create_debts: bool = False
    date_order: str = ""
    encoding: str = ""
    sheet: str = ""
    names: dict[str, str] = field(default_factory=dict)
    mapping: Mapping = field(default_factory=Mapping)

    def whole_mapping(self) -> Mapping:
        """With the options that a mapping can hold too. These come first."""
        return msgspec.structs.replace(
            self.mapping,
            date_order=self.date_order or self.mapping.date_order,
            encoding=self.encoding or self.mapping.encoding,
            names=self.mapping.names | self.names,
        )


@dataclass(frozen=True)
class PlayerResult:
    name: str
    games: int
    lost: int


@dataclass(frozen=True)
class Owed:
    """None stands for the kitty."""

    debtor: str | None
    creditor: str | None
    unit: str
    amount: int


@dataclass
class Plan:
    roster: Roster
    reading: Reading
    # A question is a problem too, until it is answered.
    problems: list[Remark]
    notes: list[Remark]
    games: list[PlannedGame] = field(default_factory=list)
    balances: list[PlannedBalance] = field(default_factory=list)
    suggestions: list[Suggestion] = field(default_factory=list)
    already_there: int = 0
    also_holds: set[UUID] = field(default_factory=set)
    # What the whole file comes to, for its owner to check.
    players: list[PlayerResult] = field(default_factory=list)
    owed: list[Owed] = field(default_factory=list)

    @property
    def questions(self) -> list[Question]:
        """The first few of each kind. The others follow once these are answered."""
        kinds = map_reduce(self.reading.questions, lambda question: question.remark.code)
        return [question for kind in kinds.values() for question in kind[:QUESTIONS_OF_A_KIND]]

    @cached_property
    def new_players(self) -> list[Player]:
        needed = {player for game in self.games for player in game.key[2]}
        owing = {player for balance in self.balances for player in balance.key[:2]}
        return [p for p in self.roster.newcomers() if p.id in needed or p.id in owing]

    def name_for(self, spelling: str | None) -> str | None:
        player = self.roster.lookup(spelling or "")
        return player.name if player else None


def make_plan(club: Club, found: Reading) -> Plan:
    roster = Roster(club, found.mapping.names)
    asked = [question.remark for question in found.questions]
    plan = Plan(roster, found, asked + found.problems, list(found.notes))
    rules, units = resolve(club.house_rules), units_by_key(club.id)
    listed = any(row.loser_listed for row in found.games)
    games = _each(found.games, lambda row: plan_game(row, roster, rules, listed), plan)
    balances = _each(found.balances, lambda row: plan_balance(row, roster, units), plan)

    distinct = without_repeated_sheets(games, lambda game: (game.row.place.sheet, game.key))
    plan.games, known_games, not_in_file = sift_games(club.id, distinct, roster.survivors)
    owed = without_repeated_sheets(balances, lambda each: (each.row.place.sheet, each.key))
    plan.balances, known_balances, clashes = sift_balances(club.id, owed, roster.survivors)
    plan.already_there = len(games) + len(balances) - len(plan.games) - len(plan.balances)
    plan.also_holds = known_games | known_balances
    plan.players, plan.owed = _results(distinct, roster), _owed(owed, roster)

    plan.problems += clashes + _in_closed_seasons(club, plan.games)
    plan.notes += _beside_other_games(plan.games, not_in_file)
    plan.notes += _dues_of_newcomers(club, plan)
    plan.suggestions = roster.suggestions()
    for suggestion in plan.suggestions:
        (plan.problems if suggestion.must_settle else plan.notes).append(suggestion.as_remark())
    plan.problems, plan.notes = by_cause(plan.problems), by_cause(plan.notes)
    return plan


def _results(games: list[PlannedGame], roster: Roster) -> list[PlayerResult]:
    lost = Counter(game.key[1] for game in games)
    played = Counter(player for game in games for player in game.key[2])
    names = roster.names()
    results = (PlayerResult(names[player], count, lost[player]) for player, count in played.items())
    return sorted(results, key=lambda result: name_key(result.name))


def _owed(balances: list[PlannedBalance], roster: Roster) -> list[Owed]:
    names: dict[UUID | None, str | None] = {None: None}
    names.update(roster.names().items())
    sums: Counter[tuple[str | None, str | None, str]] = Counter()
    for debtor, creditor, unit, amount in (balance.key for balance in balances):
        sums[names[debtor], names[creditor], unit] += amount
    return [Owed(*account, amount) for account, amount in sums.items()]


def _each(rows: list[R], make: Callable[[R], P], plan: Plan) -> list[P]:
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


def _beside_other_games(games: list[PlannedGame], not_in_file: Counter[date]) -> list[Remark]:
    """A row that was edited in the file looks like a new game, and the old one stays."""
    message = _(
        "The club has games on %(date)s that are not in the file (%(count)s). If this row corrects "
        "one of them, void that one, or both will count."
    )
    first_rows = {game.row.day: game.row for game in reversed(games) if not_in_file[game.row.day]}
    return [
        Unreadable("other_games", message, date=date_format(day), count=not_in_file[day]).at(
            row.place
        )
        for day, row in first_rows.items()
    ]


def _dues_of_newcomers(club: Club, plan: Plan) -> list[Remark]:
    if not plan.new_players or not terms_on(club.id, club.today()).tariff.monthly_dues:
        return []
    message = _(
        "New players who are not guests owe the monthly dues from this month on. Afterwards, "
        "enter the membership periods of those who have left."
    )
    return [Remark(Place(1), "dues", message)]
