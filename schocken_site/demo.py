"""A club to look around in: a season played through the real services with seeded dice."""

import random
import uuid
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils.crypto import get_random_string

from clubs.models import Club, Membership, Player, Role, User
from clubs.people.services import save_player
from games import services
from games.models import Evening
from games.rules.house_rules import HouseRules
from games.simulation import play_out
from leagues.money.models import FineType
from leagues.money.services.fines import save_fine_type
from leagues.seasons.models import Season
from leagues.seasons.services.seasons import save_season

CLUB_ID = uuid.uuid5(uuid.NAMESPACE_URL, "schocken-league:demo")
USER_ID = uuid.uuid5(CLUB_ID, "owner")
NAMES = ("Anna", "Jörg", "Cem", "Käthe", "Piet", "Marlene")
EVENINGS, GAMES = 10, 4


@transaction.atomic
def ensure_demo() -> tuple[str, str]:
    """Makes the demo club unless it is there, and returns its user name and password."""
    if not Club.objects.filter(id=CLUB_ID).exists():
        _play_season(_found_club())
    user = User.objects.get(id=USER_ID)
    # Kept beside the secret key, so that every start can print it.
    path = settings.DATA_DIR / "demo_password"
    if not path.exists() or not user.has_usable_password():
        path.touch(mode=0o600)
        path.write_text(get_random_string(16))
        user.set_password(path.read_text())
        user.save()
    password = path.read_text()
    return user.username, password if user.check_password(password) else "(as you changed it)"


def _found_club() -> Club:
    club = services.save_club(None, Club(id=CLUB_ID, name="Zum Anker (Demo)"))
    players = [save_player(None, Player(club=club, name=name)) for name in NAMES]
    # On an empty install this is also the operator, who can go on to create the real club.
    first = not User.objects.exists()
    name = (
        "demo" if not User.objects.filter(username="demo").exists() else f"demo-{USER_ID.hex[:6]}"
    )
    user = User.objects.create_user(name, id=USER_ID, is_superuser=first, is_staff=first)
    Membership.objects.create(club=club, user=user, role=Role.OWNER, player=players[0])
    save_fine_type(None, FineType(club=club, name="Würfel vom Tisch", amount=50))
    save_fine_type(None, FineType(club=club, name="Zu spät", kind="per_unit", amount=10, per="min"))
    return club


def _play_season(club: Club) -> None:
    dice, today = random.Random(1), club.today()
    first = today - timedelta(weeks=EVENINGS)
    save_season(
        None, Season(club=club, name="Demo", starts_on=first, ends_on=first + timedelta(weeks=52))
    )
    players = [str(player.id) for player in club.players.all()]
    plans = []
    for week in range(EVENINGS):
        evening = Evening(club=club, date=first + timedelta(weeks=week), venue="Zum Anker")
        services.save_evening(None, evening)
        seats = dice.sample(players, dice.randint(4, len(players)))
        plans += [
            services.Plan(evening, seats, entries=play_out(HouseRules(), seats, dice))
            for _ in range(GAMES)
        ]
    services.start_games(User.objects.get(id=USER_ID), club, plans)
