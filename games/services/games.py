"""Starting games: empty ones at the table, and whole ones from a text or a file."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID

from django.db import models, transaction
from django.db.models import Max

from clubs.base.access import require, require_same_club
from clubs.base.changes import note_change
from clubs.models import Club, Role, User
from clubs.people.services import survivors
from games import rows
from games.models import Entry, Evening, Game
from games.replay import game_fields, refereed
from games.rules import entries as kinds
from games.rules import referee
from games.rules.house_rules import HouseRules, resolve
from games.rules.log import Log
from games.seats import check_seats
from games.services.entries import check_room
from games.services.evenings import lock_dates, require_open_days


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
    id: UUID = field(default_factory=uuid.uuid4)
    fingerprint: str = ""


def rules_of(club: Club) -> HouseRules:
    return resolve(club.house_rules)


def start_game(user: User | None, plan: Plan) -> Game:
    return start_games(user, plan.evening.club, [plan])[0]


@transaction.atomic
def start_games(user: User | None, club: Club, plans: Sequence[Plan]) -> list[Game]:
    """All or none, numbered in the order given. A few thousand at a time is a good size."""
    require(user, club.id, Role.SCOREKEEPER)
    for plan in plans:
        require_same_club(club.id, evening=plan.evening)
    dates = lock_dates(plan.evening.id for plan in plans)
    require_open_days(club.id, dates.values())
    counted = Game.objects.filter(evening__in=dates).values("evening").annotate(Max("number"))
    numbers = dict(counted.values_list("evening", "number__max"))
    usual, known = rules_of(club), survivors(club.id)

    games: list[Game] = []
    followers: list[models.Model] = []
    for plan in plans:
        log = _play(plan, usual, known)
        numbers[plan.evening.id] = numbers.get(plan.evening.id, 0) + 1
        game = Game(
            id=plan.id,
            fingerprint=plan.fingerprint,
            club=club,
            evening=plan.evening,
            number=numbers[plan.evening.id],
            house_rules=log.start.rules.as_json(),
            seating=list(log.start.players),
            starter_id=UUID(log.start.leader),
            creates_debts=plan.creates_debts,
            version=len(log.steps),
            **game_fields(log.state),
        )
        games.append(game)
        followers += rows.rows_of(game, log)
        followers += (
            Entry(id=step.id, game=game, number=n, data=kinds.write_entry(step.entry), author=user)
            for n, step in enumerate(log.steps, 1)
        )
    rows.insert([*games, *followers])
    if days := [dates[game.evening_id] for game in games if game.status == Game.Status.FINISHED]:
        note_change(club.id, min(days), max(days))
    return games


def _play(plan: Plan, usual: HouseRules, known: dict[UUID, UUID]) -> Log:
    with refereed(within="house_rules"):
        rules = resolve(plan.house_rules, usual)
    players = [str(player) for player in plan.players]
    with refereed(plan.evening.club_id):
        log = Log(referee.start(rules, players, str(plan.starter) if plan.starter else None))
        for version, entry in enumerate(plan.entries):
            check_room(version, log.state, entry)
            log.append(str(uuid.uuid4()), entry)
    check_seats(known, log.state.players, "players")
    return log
