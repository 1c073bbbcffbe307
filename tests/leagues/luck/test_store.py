"""Stored tables, and the preparer that makes them."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.odds import Setup, tables
from games.rules.house_rules import HouseRules
from leagues.luck import preparer, store
from leagues.luck.models import Piece, StoredTables

pytestmark = pytest.mark.django_db


def with_mats(mats):
    return Setup(HouseRules(mats=mats), 2)


def prepare(*stocks):
    for mats in stocks:
        store.order(with_mats(mats))
        preparer.work()


def stored():
    return sorted(row.setup["rules"]["mats"] for row in StoredTables.objects.all())


def test_the_least_used_tables_make_room(monkeypatch):
    monkeypatch.setattr(store, "MOST_STORED", 2)
    prepare(2, 3)
    StoredTables.objects.update(used_at=timezone.now() - timedelta(days=1))
    assert store.find(with_mats(2))
    prepare(4)
    assert stored() == [2, 4]

    monkeypatch.setattr(store, "MOST_STORED_BYTES", StoredTables.objects.first().size * 1.5)
    prepare(5)
    assert stored() == [5]
    assert Piece.objects.values("tables").distinct().count() == 1


def test_orders_and_memory_are_bounded_too(monkeypatch):
    monkeypatch.setattr(store, "MOST_WAITING", 2)
    monkeypatch.setattr(store._loaded, "room", 1)
    for mats in (2, 3, 4):
        store.order(with_mats(mats))
    assert stored() == [3, 4]
    preparer.work()
    assert store.find(with_mats(3))
    assert store.find(with_mats(4))
    assert [bool(store._loaded.get(with_mats(mats))) for mats in (3, 4)] == [False, True]


def test_damaged_tables_are_prepared_again(monkeypatch):
    monkeypatch.setattr(store, "PIECE_BYTES", 5_000)
    prepare(2)
    Piece.objects.get(number=1).delete()
    assert store.find(with_mats(2)) is None
    prepare(2)
    assert store.find(with_mats(2)).setup == with_mats(2)


def test_an_order_of_an_earlier_version_is_dropped():
    StoredTables.objects.create(
        key="earlier", setup=with_mats(2).as_json(), players=2, due_at=timezone.now()
    )
    preparer.work()
    assert stored() == []


def test_a_failing_job_holds_up_no_other_and_is_tried_again_later(monkeypatch, caplog):
    real = tables.prepare
    monkeypatch.setattr(
        tables, "prepare", lambda setup: real(setup) if setup.rules.mats > 2 else [][0]
    )
    store.order(with_mats(2)).update(attempts=3)
    prepare(3)
    assert "IndexError" in caplog.text
    assert store.find(with_mats(3))
    failed = StoredTables.objects.get(size=0)
    assert failed.attempts == 4
    assert failed.due_at > timezone.now() + timedelta(seconds=30)

    monkeypatch.undo()
    failed.update(due_at=timezone.now())
    preparer.work()
    assert store.find(with_mats(2))
