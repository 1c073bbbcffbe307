"""Each player's games and each debt: in the file, and in the club before and after the import."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, QuerySet
from more_itertools import batched

from clubs.alphabet import alphabetical
from games.models import Game, Seat
from leagues.money.models import Voucher
from leagues.money.services.balances import balances
from leagues.transfer.importing.known import finished_games
from leagues.transfer.importing.new_balances import BalanceKey, PlannedBalance
from leagues.transfer.importing.new_games import PlannedGame
from leagues.transfer.importing.roster import Roster

IDS_AT_ONCE = 500

# For each player, the games played and the games lost.
Record = tuple[Counter[UUID], Counter[UUID]]
Account = tuple[UUID | None, UUID | None, str]


@dataclass(frozen=True)
class PlayerResult:
    name: str
    games: int
    lost: int
    games_before: int
    lost_before: int
    games_after: int
    lost_after: int


@dataclass(frozen=True)
class Owed:
    """A debt before and after. None stands for the kitty; a negative one is owed the other way."""

    debtor: str | None
    creditor: str | None
    unit: str
    amount: int
    before: int
    after: int


def player_results(
    in_file: list[PlannedGame], new: list[PlannedGame], replaced: Collection[UUID], roster: Roster
) -> list[PlayerResult]:
    if not (in_file or replaced):
        return []
    games = finished_games(roster.club.id)
    (played, lost), (new_played, new_lost) = _planned(in_file), _planned(new)
    had_played, had_lost = _stored([games], roster)
    voided = (games.filter(id__in=ids) for ids in batched(replaced, IDS_AT_ONCE))
    void_played, void_lost = _stored(voided, roster)
    names = roster.names()
    results = (
        PlayerResult(
            names[id],
            played[id],
            lost[id],
            had_played[id],
            had_lost[id],
            had_played[id] + new_played[id] - void_played[id],
            had_lost[id] + new_lost[id] - void_lost[id],
        )
        for id in played | void_played
    )
    return sorted(results, key=lambda result: alphabetical(result.name))


def _planned(games: list[PlannedGame]) -> Record:
    played = Counter(player for game in games for player in game.key[2])
    return played, Counter(game.key[1] for game in games)


def _stored(batches: Iterable[QuerySet[Game]], roster: Roster) -> Record:
    played: Counter[UUID] = Counter()
    lost: Counter[UUID] = Counter()
    for games in batches:
        seats = Seat.objects.filter(game__in=games).order_by()
        for player, count in seats.values_list("player").annotate(Count("pk")):
            played[roster.survivors.get(player, player)] += count
        for player, count in games.values_list("loser").annotate(Count("pk")):
            lost[roster.survivors.get(player, player)] += count
    return played, lost


def debts_owed(
    in_file: list[PlannedBalance],
    new: list[PlannedBalance],
    replaced: Collection[UUID],
    roster: Roster,
) -> list[Owed]:
    if not in_file:
        return []
    fields = ("debtor", "creditor", "unit", "amount")
    vouchers = (Voucher.objects.filter(id__in=ids) for ids in batched(replaced, IDS_AT_ONCE))
    reversed_ = _netted((key for some in vouchers for key in some.values_list(*fields)), roster)
    before = _netted(balances(roster.club.id).values_list(*fields), roster)
    added, stated = (_netted((each.key for each in some), roster) for some in (new, in_file))
    names: dict[UUID | None, str | None] = {None: None}
    names.update(roster.names().items())
    owed, told = [], set()
    for account, amount in stated.items():
        debtor, creditor, unit = account
        after = before[account] + added[account] - reversed_[account]
        if amount >= 0 and (creditor, debtor, unit) not in told and (amount or reversed_[account]):
            told.add(account)
            owed.append(Owed(names[debtor], names[creditor], unit, amount, before[account], after))
    return owed


def _netted(keys: Iterable[BalanceKey], roster: Roster) -> Counter[Account]:
    """Return every account from both sides."""
    sums: Counter[Account] = Counter()
    for debtor, creditor, unit, amount in keys:
        one, other = (each and roster.survivors.get(each, each) for each in (debtor, creditor))
        sums[one, other, unit] += amount
        sums[other, one, unit] -= amount
    return sums
