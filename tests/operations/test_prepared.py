"""Prepared queries use the ORM's compiler directly. These fail if they stop agreeing with it."""

import uuid
from datetime import timedelta

import pytest
from django.db import models
from django.db.models import F, Value
from django.utils import timezone

from clubs.base import prepared
from clubs.base.prepared import Given, Prepared
from clubs.models import Attempt, Club, Player


def facts(row):
    """With the types, because True equals 1."""
    values = {name: (value, type(value)) for name, value in vars(row).items() if name != "_state"}
    return values, row._state.adding, row._state.db, row.get_deferred_fields()


@pytest.mark.parametrize(
    "shape",
    [
        lambda rows: rows,
        lambda rows: rows.only("nicknames", "created_at", "guest"),
        lambda rows: rows.annotate(rules=F("club__house_rules"), of=F("club"), one=Value(True)),
        lambda rows: rows.annotate(founded=F("club__created_at")).only("name"),
    ],
    ids=["whole", "only", "annotated", "both"],
)
def test_it_finds_what_the_orm_finds(pub, shape):
    Player.objects.update(nicknames=["Jörg's 100%"], guest_until=timezone.localdate(), guest=True)

    def query(id, name, before):
        return shape(Player.objects.filter(active=True, id=id, name=name, created_at__lt=before))

    given = Given("id"), Given("name", models.CharField), Given("before", models.DateTimeField)
    finder = Prepared(query(*given))
    for name, player in pub.players.items():
        values = {"id": player.id, "name": name, "before": player.created_at + timedelta(seconds=1)}
        assert facts(finder.find(**values)) == facts(query(**values).get())
    assert finder.find(**values | {"before": player.created_at}) is None
    assert finder.find(**values | {"id": uuid.uuid4()}) is None


@pytest.mark.parametrize("count", [1, 3])
def test_what_it_inserts_reads_back_the_same(pub, count):
    rows = [
        Player(club_id=pub.club.id, name=f"{n}'%s", key=f"k{n}", nicknames=["ö"])
        for n in range(count)
    ]
    prepared.insert(Player, rows)
    assert [facts(Player.objects.get(id=row.id)) for row in rows] == [*map(facts, rows)]
    prepared.insert(Attempt, [Attempt(key="counted id") for _ in range(count)])
    assert Attempt.objects.count() == count


def test_it_updates_one_row_and_only_the_given_fields(pub, other_pub):
    club, untouched = Club.objects.get(id=pub.id), facts(Club.objects.get(id=other_pub.id))
    name, club.name = club.name, "Not saved"
    prepared.update(club, {"house_rules": {"mats": 15}, "created_at": timezone.now()})
    club.name = name
    assert facts(Club.objects.get(id=pub.id)) == facts(club)
    assert facts(Club.objects.get(id=other_pub.id)) == untouched
