"""Seeded games under mixed house rules, with every kind of entry, through a club's archive."""

from random import Random
from uuid import uuid4

from django.core.management import call_command
from django.db import transaction

from games.api.serializers import game_as_json
from games.models import Entry, Evening, Game
from games.rebuilding import differences
from games.replay import log_of
from games.rules.entries import ENTRY_TYPES
from games.services import Posted, add_entries, save_evening
from tests.games.rules.chance import accepted_entries, random_rules
from tests.pub import Pub


def everything():
    games = {game.pk: game_as_json(game) for game in Game.objects.all()}
    return games, list(Evening.objects.values_list("host"))


def test_every_kind_of_entry_comes_back_from_the_archive(db, tmp_path):
    with transaction.atomic():
        pub, rng = Pub("Zum Anker", "ABCDE"), Random(1)
        evening = pub.evening()
        evening.host = pub.players["E"]
        save_evening(None, evening)
        while set(ENTRY_TYPES) - set(Entry.objects.values_list("data__type", flat=True)):
            game = pub.game("ABCD", **random_rules(rng).as_json())
            played = accepted_entries(rng, log_of(game), [*pub.ids.values()], lambda: str(uuid4()))
            add_entries(None, game.pk, [Posted(entry, id) for id, entry in played])
        before = everything()
        call_command("export_club", "Zum Anker", tmp_path / "archive")
        transaction.set_rollback(True)

    call_command("restore_club", tmp_path / "archive")
    assert everything() == before
    assert list(differences(list(before[0]))) == []
