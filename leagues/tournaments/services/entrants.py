"""Who takes part: entering, checking in and withdrawing."""

from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.base.access import absent
from clubs.base.refusals import Conflict, Invalid, save_checked
from clubs.models import Player, User
from clubs.names import MAX_NAME, name_key, tidy, validate_text
from clubs.people.services import anonymise, players_by_key, save_player
from leagues.tournaments.models import MOST_ENTRANTS, Entrant, Link, Session, Table, Tournament
from leagues.tournaments.progress import Progress, progress_of_tables
from leagues.tournaments.recounts import note_recount
from leagues.tournaments.services.links import tournament_behind
from leagues.tournaments.services.tournaments import forget_unentered, locked
from leagues.tournaments.stages import LIVES, stage_of


def entrants_of(tournament: Tournament) -> QuerySet[Entrant]:
    return tournament.entrants.select_related("player")


def names_of(tournament: Tournament) -> dict[UUID, str]:
    return dict(tournament.entrants.order_by().values_list("player", "player__name"))


def _is_last_of_stage(session: Session) -> bool:
    stage = stage_of(session)
    return session.number == stage.sessions or (stage.kind == LIVES and session.tables.count() == 1)


def free_places(tournament: Tournament) -> int | None:
    """Return None for a tournament without a limit of its own."""
    if tournament.most_entrants is None:
        return None
    return max(0, tournament.most_entrants - tournament.entrants.filter(withdrawn=False).count())


def _require_places(tournament: Tournament, more: int) -> None:
    free = free_places(tournament)
    if free is not None and more > free:
        detail = _("This tournament has %(most)s places. Free: %(free)s.")
        raise Conflict(
            "too_many_entrants", detail % {"most": tournament.most_entrants, "free": free}
        )


class EntryList:
    """A locked tournament's list, while entrants are added."""

    def __init__(self, user: User | None, tournament: Tournament) -> None:
        self.tournament = tournament = locked(user, tournament)
        session = tournament.sessions.last()
        if session and session.stage > 1:
            raise Conflict("entries_closed", _("The first stage is over. Nobody can enter now."))
        if session and _is_last_of_stage(session):
            detail = _("No draw is left for a latecomer. Take the last one back to let them in.")
            raise Conflict("entries_closed", detail)
        rows = list(tournament.entrants.order_by().values_list("player__key", "team", "checked_in"))
        self.size, self.keys = len(rows), {key for key, _team, _checked_in in rows}
        self.players = set(tournament.entrants.order_by().values_list("player", flat=True))
        self.teams = {name_key(team): team for _key, team, _checked_in in rows}
        # Whoever is entered after the draw is standing at the desk.
        self.checks_in = session is not None and any(checked_in for *_rest, checked_in in rows)
        self.members = players_by_key(tournament.club_id) if tournament.counts_for_club else {}

    def require_room(self, more: int) -> None:
        if self.size + more > MOST_ENTRANTS:
            detail = _("A tournament has at most %(most)s entrants.") % {"most": MOST_ENTRANTS}
            raise Conflict("too_many_entrants", detail)
        _require_places(self.tournament, more)

    def add(self, who: str | Player, team: str, **more: Any) -> Entrant:
        """Return the entrant unsaved, with a player who may be unsaved too."""
        player = self._named(who) if isinstance(who, str) else who
        if player.key in self.keys:
            if player.id in self.players:
                detail = _("%(name)s is entered already.") % {"name": player}
                raise Conflict(
                    "already_entered", detail, "name" if isinstance(who, str) else "player"
                )
            raise _name_taken(player.name)
        team = _checked_text(team, "team")
        team = self.teams.setdefault(name_key(team), team)
        self.keys.add(player.key)
        self.players.add(player.id)
        entrant = Entrant(tournament=self.tournament, player=player, team=team, **more)
        entrant.checked_in |= self.checks_in
        return entrant

    def _named(self, name: str) -> Player:
        """If the tournament counts for the club, a member's name means that member."""
        name, apart = _checked_name(name), not self.tournament.counts_for_club
        new = Player(club=self.tournament.club, name=name, guest=True, entrant=apart)
        new.key = name_key(name)
        return self.members.get(new.key, new)


@transaction.atomic
def enter(
    user: User | None,
    tournament: Tournament,
    *,
    name: str = "",
    player: Player | None = None,
    team: str = "",
    **more: Any,
) -> Entrant:
    """By a `name`, or one of the club's players. `more` are other fields of the entrant."""
    entries = EntryList(user, tournament)
    entries.require_room(1)
    if player and name:
        raise Invalid("invalid", _("Give a name or a player, not both."), "name")
    entrant = entries.add(_enterable(entries.tournament, player) if player else name, team, **more)
    if entrant.player._state.adding:
        entrant.player.save(force_insert=True)
    entrant.save(force_insert=True)
    note_recount(tournament.club_id, tournament.id)
    return entrant


@transaction.atomic
def enter_by_link(code: str, name: str, team: str = "") -> Entrant:
    tournament = locked(None, tournament_behind(code, Link.Kind.ENTRY))
    if tournament.sessions.exists():
        raise Conflict("entries_closed", _("The tournament has begun. Ask at the desk."))
    return enter(None, tournament, name=name, team=team)


@transaction.atomic
def save_entrant(
    user: User | None, entrant: Entrant, name: str | None = None, left_after: int | None = None
) -> Entrant:
    """Stores its team, check-in and withdrawal. A `name` mends one that was typed.

    Whoever withdraws from a table that still plays leaves it after `left_after` of its games.
    """
    tournament = locked(user, entrant.tournament)
    before = entrants_of(tournament).filter(id=entrant.id).first()
    if before is None:
        raise absent()
    entrant.player, entrant.arrived_at = before.player, before.arrived_at
    if name is not None and tidy(name) != entrant.name:
        _rename(user, entrant, _checked_name(name))
    team = _checked_text(entrant.team, "team")
    others = tournament.entrants.exclude(id=entrant.id).order_by().values_list("team", flat=True)
    entrant.team = next((t for t in others.distinct() if name_key(t) == name_key(team)), team)
    if entrant.checked_in > before.checked_in or entrant.withdrawn < before.withdrawn:
        entrant.arrived_at = timezone.now()
    if entrant.withdrawn < before.withdrawn:
        _require_places(tournament, 1)
    is_unticked = entrant.checked_in < before.checked_in and tournament.sessions.exists()
    entrant.checked_out = not entrant.checked_in and (is_unticked or before.checked_out)
    save_checked(entrant)
    if left_after is not None and not entrant.withdrawn:
        raise Invalid("invalid", _("Give this only with a withdrawal."), "left_after")
    tables = []
    if entrant.withdrawn != before.withdrawn or left_after is not None:
        tables = _leave_or_return(entrant, left_after)
    note_recount(tournament.club_id, tournament.id, tables)
    return entrant


@transaction.atomic
def check_in_all(user: User | None, tournament: Tournament) -> None:
    waiting = locked(user, tournament).entrants.filter(checked_in=False, withdrawn=False)
    waiting.update(checked_in=True, checked_out=False, arrived_at=timezone.now())
    note_recount(tournament.club_id, tournament.id)


@transaction.atomic
def remove(user: User | None, entrant: Entrant) -> None:
    tournament = locked(user, entrant.tournament)
    seats = Table.objects.filter(session__tournament=tournament).values_list("players", flat=True)
    if any(str(entrant.player_id) in players for players in seats):
        detail = _("%(name)s has been drawn, and can only withdraw.") % {"name": entrant}
        raise Conflict("already_drawn", detail)
    tournament.entrants.filter(id=entrant.id).delete()
    forget_unentered([entrant.player_id])
    note_recount(tournament.club_id, tournament.id)


def anonymise_entrant(user: User | None, entrant: Entrant) -> None:
    if not entrant.player.entrant:
        raise Invalid("invalid", _("This is one of the club's players. Anonymise them there."))
    anonymise(user, entrant.player)


def table_to_leave(entrant: Entrant) -> Progress | None:
    """The entrant's table of the latest session, if it matters when they leave it."""
    session, player = entrant.tournament.sessions.last(), str(entrant.player_id)
    tables = [table for table in session.tables.all() if player in table.players] if session else []
    for progress in progress_of_tables(tables):
        is_playing = not progress.done and entrant.player_id in progress.playing
        if is_playing or player in progress.table.left:
            return progress
    return None


def _leave_or_return(entrant: Entrant, left_after: int | None) -> list[UUID]:
    """Returns the tables that changed."""
    if (progress := table_to_leave(entrant)) is None:
        return []
    table, player = progress.table, str(entrant.player_id)
    played = progress.games_with(entrant.player_id)
    if entrant.withdrawn:
        # The table may play on paper or without a signal, so the stored games say too little.
        if left_after is None:
            detail = _("Table %(number)s is still playing. Say after how many games they leave it.")
            raise Invalid("required", detail % {"number": table.number}, "left_after")
        if left_after < played:
            detail = _("They have played more games than that: %(games)s.") % {"games": played}
            raise Invalid("invalid", detail, "left_after")
        table.left[player] = left_after
    stays_to_the_end = table.left.get(player, 0) >= progress.most_games
    is_back_in_time = not entrant.withdrawn and table.left.get(player, 0) >= len(progress.games)
    if stays_to_the_end or is_back_in_time:
        table.left.pop(player, None)
    table.save(update_fields=["left"])
    return [table.id]


def _enterable(tournament: Tournament, player: Player) -> Player:
    """One of the club's, or an entrant of another tournament if neither counts for the club."""
    players = Player.objects if tournament.counts_for_club else Player.with_entrants
    found = players.filter(id=player.id, club=tournament.club_id, withdrawn=False).first()
    if found is None or found.anonymised_at:
        raise absent("player")
    return found.merged_into or found


def _rename(user: User | None, entrant: Entrant, name: str) -> None:
    player = entrant.player
    if player.anonymised_at:
        raise Conflict("anonymised", _("This player was anonymised and cannot be changed."), "name")
    if not player.guest:
        raise Invalid("invalid", _("This is one of the club's players. Rename them there."), "name")
    if entrant.tournament.entrants.filter(player__key=name_key(name)).exclude(id=entrant.id):
        raise _name_taken(name)
    player.name = name
    if player.entrant:
        player.save()
    else:
        save_player(user, player)


def _name_taken(name: str) -> Invalid:
    detail = _("“%(name)s” is on the list already. Add something that tells the two apart.")
    return Invalid("name_taken", detail % {"name": name}, "name")


def _checked_name(name: str) -> str:
    if not (name := _checked_text(name, "name")):
        raise Invalid("required", _("Give a name."), "name")
    return name


def _checked_text(text: str, attr: str) -> str:
    text = tidy(text)
    if len(text) > MAX_NAME:
        detail = _("A name has at most %(most)s characters.") % {"most": MAX_NAME}
        raise Invalid("max_length", detail, attr)
    try:
        validate_text(text)
    except ValidationError as error:
        raise Invalid("invalid", error.messages[0], attr) from error
    return text
