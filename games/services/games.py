"""Starting games: empty ones at the table, and whole ones from a text or a file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from uuid import UUID

from django.db import transaction
from django.db.models import Max

from clubs.base.access import require, require_same_club
from clubs.base.changes import note_days
from clubs.base.ids import new_id
from clubs.models import Club, Role, User
from clubs.people.services import merged_ids
from games.models import Evening, Game
from games.replay import refereed, resolve_once
from games.rules import entries as kinds
from games.rules import referee
from games.rules.house_rules import HouseRules
from games.seats import check_seats
from games.services.evenings import locked_dates, refuse_days_to_come, require_open_days
from games.virtual_seats import check_virtual_seats
from games.writer import LogWriter, store


@dataclass(frozen=True)
class Plan:
    """A game to start, with whatever has been played of it."""

    evening: Evening
    players: Sequence[UUID | str]
    starter: UUID | str | None = None
    # Laid over the club's rules; with a `preset`, instead of them.
    house_rules: object = field(default_factory=dict)
    entries: Sequence[kinds.Entry] = ()
    creates_debts: bool = True
    id: UUID = field(default_factory=new_id)
    fingerprint: str = ""
    in_tournament: bool = False
    virtual: Sequence[UUID | str] = ()
    cups: str = Game.Cups.COVERED


def rules_of(club: Club) -> HouseRules:
    return resolve_once(club.house_rules)


def start_game(user: User | None, plan: Plan) -> Game:
    return start_games(user, plan.evening.club, [plan])[0]


def start_games(user: User | None, club: Club, plans: Sequence[Plan]) -> list[Game]:
    """Start all or none, numbered in the order given. A few thousand make a good batch."""
    require(user, club.id, Role.SCOREKEEPER)
    return store_games(user, club, [draft_game(user, club, plan) for plan in plans])


class Draft(LogWriter):
    # Set if the game has other rules as its evening's first, which only `store_games` can tell.
    plan_if_first: Plan | None = None


def draft_game(user: User | None, club: Club, plan: Plan, *, first: bool = False) -> Draft:
    """Has the referee play it through. That takes no lock, and its evening may be unsaved."""
    require_same_club(club.id, evening=plan.evening)
    with refereed(within="house_rules"):
        rules = resolve_once(plan.house_rules, rules_of(club))
    with refereed(club.id):
        starter = str(plan.starter) if plan.starter else None
        start = referee.start(
            rules.for_game(first_of_evening=first), map(str, plan.players), starter
        )
        game = Game(
            id=plan.id,
            fingerprint=plan.fingerprint,
            club=club,
            evening=plan.evening,
            house_rules=start.rules.as_json(),
            seating=list(start.players),
            starter_id=UUID(start.leader),
            creates_debts=plan.creates_debts,
            in_tournament=plan.in_tournament,
            apart=plan.evening.apart,
            virtual=list(dict.fromkeys(map(str, plan.virtual))),
            cups=plan.cups,
        )
        check_virtual_seats(game)
        draft = Draft(game, start)
        for entry in plan.entries:
            draft.append(entry, user.id if user else None)
    if rules.one_throw_rounds == "first_of_evening":
        draft.plan_if_first = plan
    return draft


@transaction.atomic
def store_games(user: User | None, club: Club, drafts: Sequence[LogWriter]) -> list[Game]:
    require(user, club.id, Role.SCOREKEEPER)
    evenings = {draft.game.evening_id for draft in drafts}
    dates = locked_dates(club.id, evenings)
    refuse_days_to_come(club, dates.values(), "evening")
    require_open_days(club.id, dates.values())
    drafts = list(_with_first_games_drafted_again(user, club, drafts))
    games = [draft.game for draft in drafts]
    earlier = Game.with_tournaments.filter(evening__in=evenings)
    counted = earlier.values("evening").annotate(Max("number"))
    numbers = Counter(dict(counted.values_list("evening", "number__max")))
    known = merged_ids(club.id, {id for game in games if game.apart for id in game.seating})
    for draft in drafts:
        check_seats(known, draft.state.players, "players")
        numbers[draft.game.evening_id] += 1
        draft.game.number = numbers[draft.game.evening_id]
    store(drafts)
    counting = (game for game in games if game.status == "finished" and not game.apart)
    note_days(club.id, {dates[game.evening_id] for game in counting})
    return games


def _with_first_games_drafted_again(
    user: User | None, club: Club, drafts: Sequence[LogWriter]
) -> Iterator[LogWriter]:
    plans = [draft.plan_if_first if isinstance(draft, Draft) else None for draft in drafts]
    if not any(plans):
        yield from drafts
        return
    earlier = Game.with_tournaments.filter(evening__in={plan.evening.id for plan in plans if plan})
    begun = set(earlier.exclude(status=Game.Status.VOID).values_list("evening", flat=True))
    for draft, plan in zip(drafts, plans, strict=True):
        is_first = draft.game.evening_id not in begun
        yield draft_game(user, club, plan, first=True) if plan and is_first else draft
        if draft.state.status != "void":
            begun.add(draft.game.evening_id)
