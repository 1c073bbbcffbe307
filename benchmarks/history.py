"""Fills an empty database with a club that has recorded every roll, and settles it.

The first evenings go through the services. The others are copies of their rows, because playing
two million rolls would take longer than all the measurements together.
"""

import random
import uuid
from datetime import date, timedelta
from typing import Any

from django.conf import settings
from django.db import connection, transaction
from django.test import Client

from benchmarks.copying import copy_evenings
from benchmarks.floor import models as floor
from benchmarks.sizes import EVENINGS, FULL_EVENING, GAMES, PLAYERS, TABLES, usual_game
from clubs.auth.sign_in import new_token
from clubs.base.changes import note_change
from clubs.models import Club, Membership, Player, Role, User
from clubs.people.services import save_player
from games import services
from games.models import Evening
from leagues.money.ledger import rebuild_balances
from leagues.seasons.models import Season, Standings
from leagues.seasons.services.seasons import save_season
from leagues.settlement.services import settle

# One evening in every 73 is shorter, so that they come to the usual club's games exactly.
PLAYED = (FULL_EVENING, FULL_EVENING, FULL_EVENING, GAMES - (EVENINGS - 1) * FULL_EVENING)
WEEKS_A_SEASON = 52
MEMBERS = 50


def build(weeks: int) -> dict[str, Any]:
    """Return what a client needs to know of a new club that has played up to last week."""
    club = services.save_club(None, Club(name="Zum Anker"))
    players = [str(save_player(None, Player(club=club, name=name)).id) for name in PLAYERS]
    season = fill(club, players, weeks, club.today())
    with transaction.atomic():
        keepers = [new_user(club.id, Role.SCOREKEEPER) for _ in range(TABLES)]
        return {
            "id": str(club.id),
            "players": players,
            "season": str(season.id),
            "today": str(club.today()),
            "floor": [str(floor.Game.objects.create(id=uuid.uuid4()).id) for _ in keepers],
            "scorekeepers": [f"Authorization: Bearer {new_token(user)}" for user in keepers],
            "browsers": [session_of(new_user(club.id, Role.MEMBER)) for _ in range(MEMBERS)],
        }


def fill(club: Club, players: list[str], weeks: int, until: date) -> Season:
    """Add an evening a week before that day, and return the last season."""
    with transaction.atomic():
        evenings, seasons = _evenings(club, weeks, until), _seasons(club, weeks, until)
        _play(new_user(club.id, Role.SCOREKEEPER), evenings, players)
    settle(club.id)
    with transaction.atomic():
        *full, short = evenings[: len(PLAYED)]
        copy_evenings(
            (short if week % EVENINGS == len(full) else full[week % len(full)], evenings[week])
            for week in range(len(PLAYED), weeks)
        )
        rebuild_balances(club.id)
        Standings.objects.update(stale=True, checkpoint_on=None)
        note_change(club.id, days=False)
    settle(club.id)
    _tidy_up()
    return seasons[0]


def _evenings(club: Club, count: int, until: date) -> list[Evening]:
    days = [until - timedelta(weeks=weeks) for weeks in range(count, 0, -1)]
    return [services.save_evening(None, Evening(club=club, date=day)) for day in days]


def _seasons(club: Club, weeks: int, until: date) -> list[Season]:
    """Newest first. They are counted back, so that the last one is nearly full on any date."""
    seasons = []
    for back in range(0, weeks + 2, WEEKS_A_SEASON):
        last = until + timedelta(weeks=1 - back)
        first = last - timedelta(weeks=WEEKS_A_SEASON, days=-1)
        seasons.append(Season(club=club, name=str(last), starts_on=first, ends_on=last))
        save_season(None, seasons[-1])
    return seasons


def _play(user: User, evenings: list[Evening], players: list[str]) -> None:
    chance, plans = random.Random(7), []
    for evening, games in zip(evenings, PLAYED, strict=False):
        for _ in range(games):
            seats = chance.sample(players, chance.randint(5, 6))
            plans.append(services.Plan(evening, seats, entries=usual_game(seats, chance)))
    services.start_games(user, evenings[0].club, plans)


def _tidy_up() -> None:
    """What PostgreSQL would have done over the years, and must not do during a measurement."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
            cursor.execute("CHECKPOINT")


def new_user(club_id: uuid.UUID | str, role: str) -> User:
    user = User.objects.create_user(uuid.uuid4().hex)
    Membership.objects.create(club_id=club_id, user=user, role=role)
    return user


def session_of(user: User) -> str:
    browser, name = Client(), settings.SESSION_COOKIE_NAME
    browser.force_login(user)
    return f"Cookie: {name}={browser.cookies[name].value}"
