from datetime import timedelta
from uuid import uuid4

from django.utils import timezone

from games.services import Plan, start_game
from leagues.online.models import CoveredRound, OnlineTable
from leagues.online.services import chairs, tables
from leagues.online.services.turns import Caller, playing


def add_to(pub, ids):
    """A table whose game waits for B, one game that waits for real dice, and one to be lifted."""
    pub.club.online = True
    pub.club.save(update_fields=["online"])
    table = tables.open_table(pub.owner.user, OnlineTable(club=pub.club))
    for name in "BC":
        chairs.sit_down(table, pub.players[name])
    tables.start_next_game(table, None)
    table.refresh_from_db()
    b, c = pub.ids["B"], pub.ids["C"]
    mixed = start_game(None, Plan(table.evening, [b, c], virtual=[c]))
    one_throw = {"one_throw_rounds": "while_stock"}
    lifting = start_game(None, Plan(table.evening, [b, c], None, one_throw, virtual=[b, c]))
    for name in "BC":
        with playing(Caller(pub.players[name].id), lifting.id) as play:
            play.throw(uuid4(), pub.ids[name], ())
    rounds = CoveredRound.objects.filter(game__club=pub.club)
    rounds.update(moved_at=timezone.now() - timedelta(minutes=5))
    ids.update(online_code=table.code, online_game=str(table.game_id))
    ids.update(mixed_game=str(mixed.id), lifting_game=str(lifting.id))


def add_to_archive(pub):
    pub.club.online = True
    pub.club.save(update_fields=["online"])
    table = tables.open_table(pub.owner.user, OnlineTable(club=pub.club))
    chairs.sit_down(table, pub.players["B"])
    chairs.sit_down_as_guest(table, "Uli")
    tables.start_next_game(table, None)
