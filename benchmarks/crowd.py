"""Fills a host with small clubs. Each has an owner, a season and one evening, roll by roll."""

import random
import uuid

from django.db import connection, transaction

from benchmarks.sizes import PLAYERS, usual_game
from clubs.auth.sign_in import new_token
from clubs.models import Club, Membership, Player, Role, User
from games import services
from games.models import Evening
from leagues.seasons.services.seasons import save_season, this_year
from leagues.settlement.services import settle

GAMES = 2


def fill_up_to(clubs: int) -> None:
    chance = random.Random(3)
    for number in range(Club.objects.count(), clubs):
        with transaction.atomic():
            club = services.save_club(None, Club(name=f"Club {number}"))
            seats = [str(Player.objects.create(club=club, name=name).id) for name in PLAYERS][:5]
            owner = User.objects.create_user(uuid.uuid4().hex)
            Membership.objects.create(club=club, user=owner, role=Role.OWNER)
            new_token(owner)
            save_season(None, this_year(club))
            evening = services.save_evening(None, Evening(club=club, date=club.today()))
            played = [usual_game(seats, chance) for _ in range(GAMES)]
            plans = [services.Plan(evening, seats, entries=rolls) for rolls in played]
            services.start_games(owner, club, plans)
        settle(club.id)
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
            cursor.execute("CHECKPOINT")
