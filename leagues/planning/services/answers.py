"""Saying yes or no."""

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.base.access import absent, membership_in, require, require_same_club
from clubs.base.refusals import Conflict, Invalid, save_checked
from clubs.models import Player, Role, User
from clubs.names import name_key, tidy
from clubs.people.services import players_by_key
from leagues.planning.models import Answer, PlannedEvening
from leagues.planning.services.rules import require_planner


@transaction.atomic
def answer(
    user: User | None,
    evening: PlannedEvening,
    player: Player | None,
    *,
    coming: bool,
    guest_name: str | None = None,
) -> Answer:
    """Store a yes or no, by default the user's own. Without `guest_name`, a yes keeps its guest."""
    require_planner(user, evening.club, Role.MEMBER)
    player = _answering(user, evening, player)
    stored = evening.club.planned_evenings.filter(pk=evening.pk).first()
    if stored is None:
        raise absent()
    if not stored.takes_answers:
        raise Conflict("takes_no_answers", _("This evening is over or called off."))
    if guest_name and not coming:
        raise Invalid("invalid", _("Only somebody who comes can bring a guest."), "guest_name")
    namesake = guest_name and players_by_key(evening.club_id).get(name_key(guest_name))
    if namesake and namesake.active and not namesake.is_guest_on(stored.date):
        detail = _("%(name)s is a member. Add something that tells your guest apart.")
        raise Invalid("name_taken", detail % {"name": namesake}, "guest_name")

    given = stored.answers.filter(player=player).first() or Answer(evening=stored, player=player)
    # Saying no once more after the deadline must not cost the excuse.
    if given.coming != coming or given.is_outdated:
        _turn(given, coming=coming)
    given.moved_from = None
    if guest_name is not None:
        given.guest_name = tidy(guest_name)
    save_checked(given)
    return given


def _turn(given: Answer, *, coming: bool) -> None:
    """After the deadline an excuse is neither gained nor lost."""
    now, had_excuse = timezone.now(), given.excuses or given.had_excuse
    in_time = now <= given.evening.deadline
    given.excused = not coming and (in_time or had_excuse)
    given.had_excuse = coming and had_excuse and not in_time
    given.coming, given.at, given.guest_name = coming, now, ""
    # The answer is part of the event in the member's calendar app.
    PlannedEvening.objects.filter(pk=given.evening_id).update(version=F("version") + 1)


def _answering(user: User | None, evening: PlannedEvening, player: Player | None) -> Player:
    require_same_club(evening.club_id, player=player)
    membership = membership_in(user, evening.club_id)
    own = membership.player if membership else None
    player = (player and player.merged_into) or player or own
    if player is None:
        detail = _("Your access belongs to no player. Name one, or ask the club's owner.")
        raise Invalid("no_player", detail, "player")
    if player != own:
        require(user, evening.club_id, Role.SCOREKEEPER)
    if not player.active:
        raise Invalid("inactive", _("%(name)s no longer plays.") % {"name": player}, "player")
    return player
