"""Reading a club's feed."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _

from clubs.base import screens
from clubs.base.access import absent, clubs_of, role_in
from clubs.base.feed import FeedKind
from clubs.base.refusals import Invalid, Refused
from clubs.models import Role, User
from leagues.feed.kinds import kinds
from leagues.feed.models import FeedEntry
from leagues.feed.numbering import last_position, number_waiting, numbered

CURSOR = "[0-9a-f]{1,15}"
MOST_A_PAGE = 200


class Expired(Refused):
    status = 410


@dataclass
class Change:
    kind: str
    id: UUID
    removed: bool


@dataclass
class Changes:
    cursor: str
    more: bool
    results: list[Change]


def changes(user: User, club_id: UUID, after: str | None, most: int = MOST_A_PAGE) -> Changes:
    """What the user may read of what was written since. Without `after`, the place to start."""
    role = role_in(user, club_id, Role.SCREEN)
    if role is None or not clubs_of(user, Role.SCREEN).filter(id=club_id).exists():
        raise absent()
    if after is None:
        return Changes(cursor_at(_start(club_id)), False, [])
    entries = _entries_from(club_id, after, most + 2)
    page = entries[1 : most + 1]
    readable = {
        kind.name for kind in kinds() if role.includes(kind.reader) or kind.route in screens.ROUTES
    }
    listed = dict.fromkeys(
        (entry.kind, entry.object_id)
        for entry in page
        if entry.kind in readable and entry.only_for in (None, user.id)
    )
    present = _present(club_id, listed)
    results = [Change(kind, id, (kind, id) not in present) for kind, id in listed]
    return Changes(cursor_at(entries[len(page)].position), len(entries) > most + 1, results)


def cursor_at(position: int) -> str:
    return f"{position:x}"


def _start(club_id: UUID) -> int:
    """A cursor names an entry, so an empty feed gets one."""
    number_waiting(club_id)
    while (position := last_position(club_id)) is None:
        FeedEntry.objects.create(club_id=club_id, kind="club", object_id=club_id)
        number_waiting(club_id)
    return position


def _entries_from(club_id: UUID, cursor: str, most: int) -> list[FeedEntry]:
    """The cursor's own entry comes first. While that is kept, so is every later one."""
    if not re.fullmatch(CURSOR, cursor):
        raise Invalid("invalid", _("Give the cursor of the feed's last answer."), "after")
    position = int(cursor, 16)
    number_waiting(club_id)
    entries = list(numbered(club_id).filter(position__gte=position).order_by("position")[:most])
    if not entries or entries[0].position != position:
        detail = _("The feed no longer reaches back to this cursor. Fetch everything anew.")
        raise Expired("cursor_expired", detail, "after")
    return entries


def _present(club_id: UUID, listed: Collection[tuple[str, UUID]]) -> set[tuple[str, UUID]]:
    """Return which of these exist now. If that changes, the object is listed again."""
    ids = defaultdict(list)
    for name, id in listed:
        ids[name].append(id)
    return {
        (kind.name, id)
        for kind in kinds()
        if kind.name in ids
        for id in _shown(kind, club_id, ids[kind.name])
    }


def _shown(kind: FeedKind, club_id: UUID, ids: list[UUID]) -> list[UUID]:
    rows = kind.rows().filter(kind.shown, **{kind.club_path: club_id, f"{kind.id_field}__in": ids})
    if kind.switch:
        rows = rows.filter(**{kind.of_club(kind.switch): True})
    return list(rows.values_list(kind.id_field, flat=True))
