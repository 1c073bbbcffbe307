"""Entering a tournament, and the checks on its names and places."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from clubs.base.access import absent
from clubs.base.refusals import Conflict, Invalid
from clubs.models import Player, User
from clubs.names import MAX_NAME, name_key, tidy, validate_text
from clubs.people.services import players_by_key
from leagues.tournaments.models import MOST_ENTRANTS, Entrant, Link, Session, Tournament
from leagues.tournaments.recounts import note_recount
from leagues.tournaments.services.links import tournament_behind
from leagues.tournaments.services.tournaments import locked
from leagues.tournaments.stages import LIVES, stage_of


def _is_last_of_stage(session: Session) -> bool:
    stage = stage_of(session)
    return session.number == stage.sessions or (stage.kind == LIVES and session.tables.count() == 1)


def free_places(tournament: Tournament) -> int | None:
    """Count the free places, or return None for a tournament without a limit of its own."""
    if tournament.most_entrants is None:
        return None
    return max(0, tournament.most_entrants - tournament.entrants.filter(withdrawn=False).count())


def require_places(tournament: Tournament, more: int) -> None:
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
        require_places(self.tournament, more)

    def add(self, who: str | Player, team: str, **more: Any) -> Entrant:
        """Return the entrant unsaved, with a player who may be unsaved too."""
        player = self._named(who) if isinstance(who, str) else who
        if player.key in self.keys:
            if player.id in self.players:
                detail = _("%(name)s is entered already.") % {"name": player}
                raise Conflict(
                    "already_entered", detail, "name" if isinstance(who, str) else "player"
                )
            raise name_taken(player.name)
        team = checked_text(team, "team")
        team = self.teams.setdefault(name_key(team), team)
        self.keys.add(player.key)
        self.players.add(player.id)
        entrant = Entrant(tournament=self.tournament, player=player, team=team, **more)
        entrant.checked_in |= self.checks_in
        return entrant

    def _named(self, name: str) -> Player:
        """If the tournament counts for the club, a member's name means that member."""
        name, apart = checked_name(name), not self.tournament.counts_for_club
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
    """Enter a `name` or one of the club's players. `more` are other fields of the entrant."""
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


def _enterable(tournament: Tournament, player: Player) -> Player:
    """One of the club's, or an entrant of another tournament if neither counts for the club."""
    players = Player.objects if tournament.counts_for_club else Player.with_entrants
    found = players.filter(id=player.id, club=tournament.club_id, withdrawn=False).first()
    if found is None or found.anonymised_at:
        raise absent("player")
    return found.merged_into or found


def name_taken(name: str) -> Invalid:
    detail = _("“%(name)s” is on the list already. Add something that tells the two apart.")
    return Invalid("name_taken", detail % {"name": name}, "name")


def checked_name(name: str) -> str:
    if not (name := checked_text(name, "name")):
        raise Invalid("required", _("Give a name."), "name")
    return name


def checked_text(text: str, attr: str) -> str:
    text = tidy(text)
    if len(text) > MAX_NAME:
        detail = _("A name has at most %(most)s characters.") % {"most": MAX_NAME}
        raise Invalid("max_length", detail, attr)
    try:
        validate_text(text)
    except ValidationError as error:
        raise Invalid("invalid", error.messages[0], attr) from error
    return text
