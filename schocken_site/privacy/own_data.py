"""All that is stored about one user and the user's players, as one JSON file."""

import tempfile
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import chain
from operator import or_
from typing import Any

import msgspec
from django.contrib.admin.models import LogEntry
from django.db.models import Model, Q, QuerySet
from django.http import FileResponse

from clubs.auth.devices import devices_of
from clubs.auth.limits import Limit
from clubs.base.club_rows import paths_to_club, rows_of
from clubs.base.snapshot import snapshot
from clubs.models import Invitation, JoinRequest, Membership, Player, User
from clubs.people.notes import mentions
from games.models import Entry

# Secrets, and what only the program can read.
LEFT_OUT = {"auth", "digest", "fingerprint", "key", "p256dh", "session", "state", "token"}
ACCOUNT = ["id", "username", "first_name", "last_name", "email", "date_joined", "last_login"]


def download(user: User) -> FileResponse:
    Limit(f"own data of {user.id}", 5).take()
    file = tempfile.TemporaryFile()  # noqa: SIM115  (the response closes it)
    with snapshot():
        file.writelines(_json(_own_data(user)))
    file.seek(0)
    response = FileResponse(file, as_attachment=True, filename="schocken.json")
    response["Cache-Control"] = "private, no-store"
    return response


def _own_data(user: User) -> dict[str, Any]:
    return {
        "account": {name: getattr(user, name) for name in ACCOUNT},
        "devices": [
            {"kind": d.kind, "name": d.name, "since": d.created_at, "last_used": d.last_used_at}
            for d in devices_of(user)
        ],
        "unconfirmed_addresses": user.codes.exclude(address="").values("address", "expires_at"),
        "admin_changes": LogEntry.objects.filter(user=user).values(
            "action_time", "object_repr", "change_message"
        ),
        "waiting_for": user.join_requests.values("club__name", "player", "name", "device"),
        "clubs": [_in_club(held) for held in user.memberships.select_related("club")],
    }


def _in_club(held: Membership) -> dict[str, Any]:
    """Collect every row that names the user, or the player under any spelling."""
    own = Q(id=held.player_id) | Q(merged_into=held.player_id) if held.player_id else Q(pk__in=[])
    players = list(Player.objects.filter(own).values_list("id", flat=True))
    named: dict[Any, list[Any]] = {Player: players, User: [held.user_id]}
    tables: dict[str, Any] = {"name": held.club.name}
    for model in paths_to_club():
        ways = [
            Q(**{f"{field.name}__in": named[field.related_model]})
            for field in model._meta.fields
            if field.related_model in named
        ]
        if model is Player:
            ways = [Q(id__in=players)]
        elif model is Membership:
            # Other people's devices for the same player are left out.
            ways = [Q(id=held.id)]
        elif model is JoinRequest:
            continue
        elif model is Invitation:
            ways.append(Q(id__in=Invitation.objects.filter(known_to=held.user_id)))
        elif model is Entry:
            ways.append(Q(data__player__in=[str(id) for id in players]))
        if ways and not model._meta.auto_created:
            rows = rows_of(model, held.club_id).filter(reduce(or_, ways))
            tables[str(model._meta.model_name)] = rows.values(*_shown(model))
    if held.player:
        tables["mentions"] = [each for each in mentions(held.player) if not each.stays]
    return tables


def _shown(model: type[Model]) -> list[str]:
    return [field.name for field in model._meta.fields if field.name not in LEFT_OUT]


def _json(value: Any) -> Iterator[bytes]:
    """Write row by row, because a scorekeeper has entered years of rolls."""
    if isinstance(value, dict):
        pairs = (chain(_json(name), [b": "], _json(each)) for name, each in value.items())
        yield from _joined(b"{", pairs, b"}")
    elif isinstance(value, QuerySet):
        yield from _joined(b"[", ([msgspec.json.encode(row)] for row in value.iterator(500)), b"]")
    elif isinstance(value, list):
        yield from _joined(b"[", map(_json, value), b"]")
    else:
        yield msgspec.json.encode(value)


def _joined(start: bytes, parts: Iterable[Iterable[bytes]], end: bytes) -> Iterator[bytes]:
    yield start
    for number, part in enumerate(parts):
        yield b",\n" if number else b"\n"
        yield from part
    yield end
