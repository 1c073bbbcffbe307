import gzip
import io
import json
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.db.models import AutoField

from clubs.base.access import user_names
from clubs.base.refusals import Refused
from clubs.base.snapshot import snapshot
from clubs.models import Club, Invitation, User
from games.models import Entry
from leagues.money.models import Balance
from leagues.settlement.services import settle
from leagues.transfer.archive.contents import FEATURES, TABLES
from leagues.transfer.archive.envelope import read_lines, write_lines
from schocken_site.hosting.arriving import restore
from tests.catalogues import PACKAGES
from tests.leagues.transfer import whole_club
from tests.leagues.transfer.files import SAMPLES
from tests.pub import Pub
from tests.servers import Postgres

CREDENTIALS, DERIVED = (
    {label for feature in FEATURES for label in getattr(feature, kind, ())}
    for kind in ("CREDENTIALS", "DERIVED")
)
FIRST_VERSION = SAMPLES / "archive-1.jsonl.gz"


def records(data):
    return list(read_lines(io.BytesIO(data)))


def without_authors(data):
    everything = records(data)
    return everything[: everything.index({"table": "authors", "fields": ["id", "name", "player"]})]


def sealed(records):
    target = io.BytesIO()
    write_lines(records, target)
    return target.getvalue()


def test_every_model_and_field_is_archived_or_deliberately_left_out():
    archived = {f"{table.model._meta.label}.{name}" for table in TABLES for name in table.fields}
    ours = [model for model in apps.get_models() if model.__module__.split(".")[0] in PACKAGES]
    fields = {
        f"{model._meta.label}.{field.name}"
        for model in ours
        if model._meta.label not in CREDENTIALS | DERIVED and not model._meta.proxy
        for field in (*model._meta.fields, *model._meta.many_to_many)
        if not isinstance(field, AutoField)
    }
    assert fields - DERIVED - CREDENTIALS == archived


def test_a_club_comes_back_as_it_was_and_without_credentials(other_pub, tmp_path):
    other_pub.game("AB", "A result")
    with transaction.atomic():
        pub = Pub("Zum Anker")
        whole_club.fill(pub)
        assert all(table.rows(pub.club.id).exists() for table in TABLES)
        pub.treasurer.user.set_password("geheim")
        pub.treasurer.user.save()
        pub.owner.create("invitations/", club=pub.id, role="member")
        secrets = [pub.treasurer.user.password, Invitation.objects.get().digest, other_pub.id]
        before = whole_club.seen(pub.club.id)
        response = pub.owner.get(f"clubs/{pub.id}/archive/")
        assert response.streaming
        archive = b"".join(response.streaming_content)
        transaction.set_rollback(True)
    assert not any(secret in gzip.decompress(archive).decode() for secret in secrets)

    (tmp_path / "first").write_bytes(archive)
    call_command("restore_club", tmp_path / "first")
    assert whole_club.seen(pub.club.id) == before
    call_command("export_club", "Zum Anker", tmp_path / "second")
    assert without_authors((tmp_path / "second").read_bytes()) == without_authors(archive)
    names = user_names(pub.club.id, Entry.objects.values_list("author", flat=True))
    assert names[pub.member.user.id] == "A"
    assert names[pub.owner.user.id].startswith(pub.owner.user.username)
    assert not any(user.is_active or user.has_usable_password() for user in User.objects.all())
    with pytest.raises(CommandError, match="already"):
        call_command("restore_club", tmp_path / "first")
    with pytest.raises(CommandError, match="File exists"):
        call_command("export_club", "Zum Anker", tmp_path / "first")


@pytest.mark.django_db(transaction=True)
def test_play_goes_on_while_an_archive_is_written_and_stays_out_of_it():
    pub = Pub("Zum Anker")

    def play():
        try:
            pub.game("AB", "A result")
        finally:
            connection.close()

    with snapshot():
        assert Club.objects.exists()
        with ThreadPoolExecutor() as pool:
            pool.submit(play).result()
        assert not Entry.objects.exists()
    assert Entry.objects.count() == 1


@pytest.mark.django_db
def test_an_archive_of_the_first_version_still_restores():
    club = restore(io.BytesIO(gzip.decompress(FIRST_VERSION.read_bytes())))
    settle(club.id)
    winter = whole_club.seen(club.id)["standings"][1]
    assert winter["closed"]
    assert {row["name"]: (row["games"], row["games_lost"]) for row in winter["results"]} == {
        "Anna": (5, 2),
        "Jörg": (5, 2),
        "Anonymous 1": (5, 1),
        "Käthe": (2, 0),
        "A": (1, 0),
        "B": (1, 0),
        "C": (1, 1),
    }
    balances = Balance.objects.filter(debtor__name__in="ABC")
    assert set(balances.values_list("debtor__name", "creditor__name", "unit", "amount")) == {
        ("A", None, "cent", 1250),
        ("B", None, "cent", 100),
        ("B", None, "crate", 1),
        ("C", None, "cent", 50),
        ("C", "A", "drink", 1),
        ("C", "B", "drink", 1),
    }


@pytest.mark.django_db
def test_a_damaged_archive_restores_nothing():
    packed, dice = FIRST_VERSION.read_bytes(), random.Random(6)
    plain = gzip.decompress(packed)
    damaged = [b"", b"[1]\n", plain + b"[]\n", plain.replace(b'"version":1', b'"version":2')]
    for data in (packed, plain) * 40:
        at = dice.randrange(10, len(data) - 2)
        damaged += [data[:at], data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :]]
    for data in damaged:
        with pytest.raises(Refused) as refusal:
            restore(io.BytesIO(data))
        assert refusal.value.code in ("damaged_archive", "newer_archive")
    assert not Club.objects.exists()


@pytest.mark.parametrize(
    ("table", "field", "value"),
    [
        ("club", "timezone", "Mars/Olympus"),
        ("club", "house_rules", {"mats": 0}),
        ("evenings", "date", "2026-02-31"),
        ("games", "version", 99),
        ("entries", "data", {"type": "dance"}),
        ("entries", "author", "00000000-0000-0000-0000-000000000000"),
        ("ledger", "amount", -1),
        ("ledger", "debtor", "a stranger"),
        ("periods", "player", "a stranger"),
    ],
)
def test_rows_that_do_not_fit_restore_nothing_though_the_checksum_holds(pub, table, field, value):
    edited = records(FIRST_VERSION.read_bytes())
    at = next(
        i for i, head in enumerate(edited) if isinstance(head, dict) and head["table"] == table
    )
    value = pub.ids["A"] if value == "a stranger" else value
    edited[at + 1][edited[at]["fields"].index(field)] = value
    with pytest.raises(Refused, match="damaged"):
        restore(io.BytesIO(sealed(edited)))
    assert Club.objects.get() == pub.club
    assert not Entry.objects.exists()


MOVE_IN = """
import json, sys
from django.core.management import call_command
from django.db import connection
from clubs.models import Club
from tests.leagues.transfer.whole_club import seen

call_command("migrate", verbosity=0)
call_command("restore_club", "{source}", verbosity=0)
call_command("export_club", "Zum Anker", "{target}")
print(json.dumps([connection.vendor, seen(Club.objects.get().id)]))
"""


@pytest.mark.processes
def test_a_club_moves_from_sqlite_to_postgresql(tmp_path):
    def move_in(source, target, **settings):
        script = MOVE_IN.format(source=source.as_posix(), target=target.as_posix())
        settings |= {"DJANGO_SETTINGS_MODULE": "schocken_site.settings"}
        done = subprocess.run(
            [sys.executable, "-m", "django", "shell", "-c", script],
            env={**os.environ, "SCHOCKEN_DATA_DIR": str(tmp_path), **settings},
            cwd=Path(__file__).parents[3],
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout.splitlines()[-1])

    from_sqlite, from_postgresql = tmp_path / "sqlite.gz", tmp_path / "postgresql.gz"
    with Postgres() as server:
        vendor, before = move_in(FIRST_VERSION, from_sqlite)
        assert vendor == "sqlite"
        after = move_in(from_sqlite, from_postgresql, DATABASE_URL=server.url())
    assert after == ["postgresql", before]
    assert len(before["games"]) == 8
    assert records(from_postgresql.read_bytes()) == records(from_sqlite.read_bytes())
