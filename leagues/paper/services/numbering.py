"""Who has a column on a date's sheet, and under which sign.

A sheet may be printed long before its evening and typed in long after it, so a member's sign
depends on no date and on nobody who joins or leaves later.
"""

from dataclasses import dataclass
from datetime import date, timedelta
from string import ascii_uppercase
from uuid import UUID

from clubs.models import Club, Player
from clubs.people.periods import has_membership
from games.rules.fields import FEWEST_PLAYERS

# A player's column has one of these signs. It is written on the paper, and typed on a keyboard.
SIGNS = "123456789" + ascii_uppercase
GUEST_SIGNS = "XYZ"
MEMBER_SIGNS = SIGNS.removesuffix(GUEST_SIGNS)
# A new member gets the sign of one who left only once the old sheets are surely used up.
KEPT_FREE_FOR = timedelta(days=365)


@dataclass(frozen=True)
class Numbering:
    # That date's members in the order of their columns. A sign is empty once all are given out.
    members: dict[Player, str]

    @property
    def spare_signs(self) -> str:
        """Return the signs for guests, in the order in which they get a column."""
        taken = self.members.values()
        return GUEST_SIGNS + "".join(sign for sign in MEMBER_SIGNS[::-1] if sign not in taken)


def numbering_on(club: Club, day: date) -> Numbering:
    # A merged spelling keeps its sign too, or those after it would shift.
    players = club.players.filter(withdrawn=False).prefetch_related("periods")
    ever = sorted(filter(has_membership, players), key=lambda p: (_joined_on(p), p.created_at))
    signs = _signs_of(ever)
    members = [player for player in ever if _is_expected(player, day)]
    known_by_then = [player for player in members if not _came_later(player, day)]
    # A club that types in its past has added all its players afterwards.
    if len(known_by_then) >= FEWEST_PLAYERS:
        members = known_by_then
    numbered: dict[Player, str] = {}
    for player in members:
        wanted = signs.get(player.pk, "") + MEMBER_SIGNS[::-1]
        numbered[player] = next((sign for sign in wanted if sign not in numbered.values()), "")
    return Numbering(dict(sorted(numbered.items(), key=lambda each: each[1] or "~")))


def _signs_of(players: list[Player]) -> dict[UUID, str]:
    """Give each player the first sign that was free when they joined."""
    free_from, signs = dict.fromkeys(MEMBER_SIGNS, date.min), {}
    for player in players:
        joined_on = _joined_on(player)
        if sign := next((sign for sign in free_from if free_from[sign] <= joined_on), None):
            ends = [period.ends_on or date.max for period in player.periods.all()]
            left_on = min(max(ends, default=date.max), date.max - KEPT_FREE_FOR)
            signs[player.pk], free_from[sign] = sign, left_on + KEPT_FREE_FOR
    return signs


def _joined_on(player: Player) -> date:
    """The first day on which a printed sheet could name the player."""
    return max(player.added_on, (player.guest_until or date.min) + timedelta(days=1))


def _is_expected(player: Player, day: date) -> bool:
    has_left_since = any(one.ends_on and one.covers(day) for one in player.periods.all())
    is_member = player.merged_into_id is None and player.is_member_on(day)
    return is_member and (player.active or has_left_since)


def _came_later(player: Player, day: date) -> bool:
    is_on_record = any(one.starts_on and one.covers(day) for one in player.periods.all())
    return player.added_on > day and not is_on_record
