"""Practice: one person against computer players who take the odds' best choice."""

from uuid import UUID, uuid4, uuid5

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from clubs.base.access import membership_in, require
from clubs.base.features import require_switched_on
from clubs.base.locks import lock_club
from clubs.base.refusals import Conflict
from clubs.models import Club, Player, Role, User
from games.models import Game
from games.odds import Choice
from games.rules.entries import Stand
from games.rules.state import State
from leagues.luck.services.chances import odds_at, odds_of_round
from leagues.online.choices import usual_choice
from leagues.online.models import Chair, OnlineTable
from leagues.online.rounds import RunningRound
from leagues.online.services.clearing import clear_away
from leagues.online.services.tables import evening_apart, start_next_game
from leagues.online.services.turns import Caller, playing

COMPUTERS = ("Ada", "Konrad", "Grace", "Alan", "Hedy")
MOST_PRACTISING = 20


def start_practice(user: User, club: Club, opponents: int) -> Chair:
    """Return the user's chair. Their earlier practice is cleared away."""
    require(user, club.id, Role.MEMBER)
    require_switched_on(club, "online")
    table_id, running = uuid5(club.id, f"practice of {user.id}"), _practices(club)
    if earlier := running.filter(id=table_id).first():
        clear_away(earlier)
    with transaction.atomic():
        lock_club(club.id)
        if twin := Chair.objects.filter(table=table_id, dice=Chair.Dice.VIRTUAL).first():
            # A second tap has overtaken this one.
            return twin
        if running.count() >= MOST_PRACTISING:
            detail = _("At most %(most)d of a club can practise at once. Try again later.")
            raise Conflict("too_many_tables", detail % {"most": MOST_PRACTISING})
        table = OnlineTable.objects.create(
            id=table_id,
            club=club,
            is_practice=True,
            cups=Game.Cups.OPEN,
            evening=evening_apart(club),
        )
        membership = membership_in(user, club.id)
        own = membership.player if membership else None
        chair = table.chairs.create(player=own or _stand_in(club, _("Guest")), is_guest=not own)
        for position, name in enumerate(COMPUTERS[:opponents], 1):
            computer = _stand_in(club, name)
            table.chairs.create(player=computer, dice=Chair.Dice.COMPUTER, position=position)
        start_next_game(table, None)
    return chair


def _practices(club: Club) -> QuerySet[OnlineTable]:
    return OnlineTable.objects.filter(club=club, is_practice=True)


def _stand_in(club: Club, name: str) -> Player:
    """All of a club's practice shares these, because deleting a player reads every roll."""
    id, fields = uuid5(club.id, f"practice player {name}"), {"name": name, "entrant": True}
    return Player.with_entrants.get_or_create(fields, id=id, club=club)[0]


def choices_at(state: State) -> tuple[Choice, ...] | None:
    """List the choices, best first, or return None while they are being worked out.

    Until the tables of the half are prepared, the risk is that of losing the round.
    """
    odds = odds_at(state) or odds_of_round(state)
    return odds.choices if odds else None


def move_computer(table: OnlineTable, moment: str) -> None:
    """Make one move if a computer is to move. It thinks before it takes the game's lock."""
    if table.game is None:
        return
    round = RunningRound(table.game)
    state, turn = round.on_table.state, round.on_table.turn
    computers = table.chairs.filter(dice=Chair.Dice.COMPUTER)
    if not (
        turn and round.moment == moment and computers.filter(player=UUID(turn.player)).exists()
    ):
        return
    choices = choices_at(state) if turn.throws else ()
    if choices is None:
        return
    kept = choices[0].keep if choices else usual_choice(state)
    with playing(Caller(UUID(turn.player)), table.game.id) as play:
        if play.round.moment != moment:
            return
        if kept is None:
            play.enter(uuid4(), Stand(turn.player))
        else:
            play.throw(uuid4(), turn.player, kept)
