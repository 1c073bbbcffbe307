"""Opening an online table, and starting and voiding its games."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.base.access import absent, membership_in, require
from clubs.base.features import require_switched_on
from clubs.base.locks import lock_club
from clubs.base.refusals import Conflict, NotFound, save_checked
from clubs.models import Club, Role, User
from games import services as games
from games.models import Evening, Game
from games.replay import state_of
from games.rules.entries import Void
from games.rules.fields import FEWEST_PLAYERS
from games.tonight import tonight_at
from leagues.online.models import LINKS, Chair, CoveredRound, OnlineTable, id_signed_by
from leagues.online.news import MARKS

MOST_TABLES, MOST_GAMES = 10, 100


def table_behind(code: str) -> OnlineTable:
    tables = OnlineTable.objects.filter(club__suspended=False, club__online=True)
    id = id_signed_by(LINKS, code)
    table = tables.select_related("club", "game").filter(id=id).first() if id else None
    if table is None:
        raise _invalid_link()
    if table.game:
        table.game.club = table.club
    return table


def _invalid_link() -> NotFound:
    return NotFound(
        "invalid_link", _("This link is not valid, or no longer. Ask the club for one.")
    )


def locked(table: OnlineTable) -> OnlineTable:
    """Lock the table's club, and return the table's current row."""
    lock_club(table.club_id)
    if found := OnlineTable.objects.select_related("club", "game").filter(id=table.id).first():
        return found
    raise _invalid_link()


def save_news(table: OnlineTable) -> None:
    """Save a locked table, and wake those who follow it."""
    table.revision += 1
    table.changed_at = timezone.now()
    table.save()
    MARKS.announce(table.id, table.revision)


@transaction.atomic
def open_table(user: User, table: OnlineTable) -> OnlineTable:
    """Whoever opens it takes the first chair."""
    require(user, table.club_id, Role.SCOREKEEPER if table.counts else Role.MEMBER)
    _open(table)
    if (membership := membership_in(user, table.club_id)) and membership.player:
        table.chairs.create(player=membership.player)
    return table


def _open(table: OnlineTable) -> None:
    require_switched_on(table.club, "online")
    lock_club(table.club_id)
    if OnlineTable.objects.filter(club=table.club, is_practice=False).count() >= MOST_TABLES:
        detail = _("A club has at most %(most)d online tables. Take a seat at one of them.")
        raise Conflict("too_many_tables", detail % {"most": MOST_TABLES})
    if not table.counts:
        table.evening = evening_apart(table.club)
    save_checked(table)


def evening_apart(club: Club) -> Evening:
    return games.save_evening(None, Evening(club=club, date=club.today(), apart=True))


@transaction.atomic
def table_for_game(user: User, club: Club, game_id: UUID) -> OnlineTable:
    """Find or open the table of a game that an app started. Its next games do not count."""
    require(user, club.id, Role.MEMBER)
    lock_club(club.id)
    game = Game.with_tournaments.filter(club=club, id=game_id, status=Game.Status.PLAYING).first()
    if not (game and game.virtual):
        raise absent()
    if table := OnlineTable.objects.filter(game=game).first():
        return table
    table = OnlineTable(club=club, game=game, cups=game.cups)
    _open(table)
    for position, player in enumerate(state_of(game).seated):
        dice = Chair.Dice.VIRTUAL if player in game.virtual else Chair.Dice.REAL
        table.chairs.create(player_id=player, dice=dice, position=position)
    return table


@transaction.atomic
def start_next_game(table: OnlineTable, after: UUID | None) -> None:
    """Start the game that follows `after`, unless another player has just done so."""
    table = locked(table)
    last = table.game
    if table.game_id != after:
        return
    if last and last.status == Game.Status.PLAYING:
        raise Conflict("game_running", _("Finish this game first."))
    if table.games_started >= MOST_GAMES:
        detail = _("A table plays at most %(most)d games. Open a new one.") % {"most": MOST_GAMES}
        raise Conflict("too_many_games", detail)
    chairs = table.chairs.filter(plan=Chair.Plan.PLAY).select_related("player")
    seats = {chair.player.merged_into_id or chair.player_id: chair.dice for chair in chairs}
    virtual = [player for player, dice in seats.items() if dice != Chair.Dice.REAL]
    if len(seats) < FEWEST_PLAYERS or not virtual:
        detail = _("A game needs two players, and at least one with the server's dice.")
        raise Conflict("too_few_players", detail)
    starter = last.loser_id if last and last.loser_id in seats else None
    evening = table.evening or _tonights_evening(table.club)
    plan = games.Plan(evening, list(seats), starter, virtual=virtual, cups=table.cups)
    # The right to have these games count was checked when the table was opened.
    table.game = games.start_game(None, plan)
    CoveredRound.objects.create(game=table.game)
    table.games_started += 1
    save_news(table)


def _tonights_evening(club: Club) -> Evening:
    evening = tonight_at(club).evening
    return evening or games.save_evening(None, Evening(club=club, date=club.today()))


def void_game(user: User | None, game: Game) -> None:
    """The operator's None stands for any player of a game that does not count."""
    games.add_entries(user, game.id, [games.Posted(Void())])


@transaction.atomic
def set_call_url(table: OnlineTable, url: str) -> None:
    table = locked(table)
    table.call_url = url
    save_checked(table)
    save_news(table)
