"""People come to an online table and go. The link is their right to a chair."""

from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.base.access import require, require_same_club
from clubs.base.refusals import Conflict, Forbidden, save_checked
from clubs.models import Player, Role, User
from clubs.names import name_key, tidy
from clubs.people.services import players_by_key, save_player
from games.rules.fields import MOST_PLAYERS
from leagues.online.models import Chair, OnlineTable
from leagues.online.services.tables import locked, save_news

MOST_GUESTS = 8


@transaction.atomic
def sit_down(table: OnlineTable, player: Player) -> Chair:
    return _seat(locked(table), player, Chair.Dice.VIRTUAL)


@transaction.atomic
def seat_with_real_dice(user: User, table: OnlineTable, player: Player) -> Chair:
    require(user, table.club_id, Role.SCOREKEEPER)
    require_same_club(table.club_id, player=player)
    return _seat(locked(table), player, Chair.Dice.REAL)


@transaction.atomic
def sit_down_as_guest(table: OnlineTable, name: str) -> Chair:
    """Where games count, the guest becomes one of the club's. Nobody gets another's name."""
    table = locked(table)
    if table.chairs.filter(is_guest=True).count() >= MOST_GUESTS:
        detail = _("A table takes at most %(most)d guests.") % {"most": MOST_GUESTS}
        raise Conflict("too_many_guests", detail)
    key = name_key(name)
    is_here = table.chairs.filter(player__key=key).exists()
    if is_here or (table.counts and key in players_by_key(table.club_id)):
        detail = _("This name is taken. Add your surname, or sign in if you are a member.")
        raise Conflict("name_taken", detail, "name")
    player = Player(club=table.club, name=tidy(name), guest=True, entrant=not table.counts)
    if table.counts:
        save_player(None, player)
    else:
        save_checked(player)
    return _seat(table, player, Chair.Dice.VIRTUAL, is_guest=True)


def _seat(table: OnlineTable, player: Player, dice: str, *, is_guest: bool = False) -> Chair:
    if table.is_practice:
        raise Forbidden("permission_denied", _("Somebody is practising alone here."))
    last = table.chairs.aggregate(last=Max("position", default=0))["last"]
    new = {"is_guest": is_guest, "position": last + 1}
    chair = table.chairs.get_or_create(player=player, defaults=new)[0]
    chair.dice = dice
    _save_plan(table, chair, Chair.Plan.PLAY)
    return chair


@transaction.atomic
def set_plan(chair: Chair, plan: str) -> None:
    """Set whether somebody plays, sits out or leaves, from the next game on."""
    _save_plan(locked(chair.table), chair, plan)


def _save_plan(table: OnlineTable, chair: Chair, plan: str) -> None:
    others = table.chairs.filter(plan=Chair.Plan.PLAY).exclude(id=chair.id)
    if plan == Chair.Plan.PLAY and others.count() >= MOST_PLAYERS:
        detail = _("A game seats at most %(most)s players.") % {"most": MOST_PLAYERS}
        raise Conflict("table_full", detail)
    chair.plan = plan
    chair.save(update_fields=["dice", "plan"])
    save_news(table)


@transaction.atomic
def note_seen(chair: Chair) -> None:
    if not chair.is_connected:
        save_news(locked(chair.table))
    Chair.objects.filter(id=chair.id).update(seen_at=timezone.now())
