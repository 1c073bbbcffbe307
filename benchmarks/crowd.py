"""Fills a host with small clubs. Each has an owner, a season and one settled game, roll by roll.

The first goes through the services. The others are copies of its rows, good only as ballast.
"""

import json
import random
import re
import uuid
from collections import defaultdict
from typing import Any

from django.db import connection, models, transaction

from benchmarks.sizes import PLAYERS, usual_game
from clubs.auth.sign_in import new_token
from clubs.base.api.views import UUID_PATTERN
from clubs.base.club_rows import paths_to_club, rows_of
from clubs.models import Club, Membership, Player, Role, User
from games import services
from games.models import Evening
from leagues.seasons.services.seasons import save_season, this_year
from leagues.settlement.services import settle

# Between the ids that the database counts, from one copy to the next.
ID_STEP = 1_000_000


def fill_up_to(clubs: int) -> None:
    if Club.objects.count() < clubs:
        club, owner = _small_club()
        rows = {model: list(rows_of(model, club.id)) for model in paths_to_club()}
        with transaction.atomic():
            for number in range(Club.objects.count(), clubs):
                _copy(rows, owner, number)
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
            cursor.execute("CHECKPOINT")


def _small_club() -> tuple[Club, User]:
    with transaction.atomic():
        club = services.save_club(None, Club(name="Zur Krone"))
        seats = [str(Player.objects.create(club=club, name=name).id) for name in PLAYERS[:5]]
        owner = User.objects.create_user("owner")
        Membership.objects.create(club=club, user=owner, role=Role.OWNER)
        save_season(None, this_year(club))
        evening = services.save_evening(None, Evening(club=club, date=club.today()))
        rolls = usual_game(seats, random.Random(3))
        services.start_game(owner, services.Plan(evening, seats, entries=rolls))
    settle(club.id)
    return club, owner


def _copy(rows: dict[Any, list[Any]], owner: User, number: int) -> None:
    new_ids: dict[str, str] = defaultdict(lambda: str(uuid.uuid4()))

    def copied(field: Any, value: Any) -> Any:
        if isinstance(value, uuid.UUID):
            return uuid.UUID(new_ids[str(value)])
        if isinstance(field, models.JSONField):
            return json.loads(re.sub(UUID_PATTERN, lambda id: new_ids[id[0]], json.dumps(value)))
        is_counted = isinstance(value, int) and (field.primary_key or field.is_relation)
        return value + number * ID_STEP if is_counted else value

    new_token(User.objects.create_user(f"owner{number}", id=copied(None, owner.id)))
    for model, originals in rows.items():
        fields = model._meta.concrete_fields
        model._base_manager.bulk_create(
            model(*(copied(field, getattr(row, field.attname)) for field in fields))
            for row in originals
        )
