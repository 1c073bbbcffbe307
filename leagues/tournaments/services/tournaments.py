"""Setting a tournament up."""

from dataclasses import replace
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from clubs.base.access import absent, require, require_same_club
from clubs.base.locks import lock_books, lock_club
from clubs.base.prepared import Given, Prepared
from clubs.base.refusals import Conflict, Invalid, save_checked
from clubs.models import Player, Role, User
from clubs.names import tidy
from games import services as games
from games.models import Evening
from games.replay import refereed, resolve_once
from games.rules.house_rules import HouseRules
from leagues.tournaments.models import MOST_IN_A_SERIES, Entrant, Tournament
from leagues.tournaments.recounts import note_recount
from leagues.tournaments.stages import checked_stages, in_stage, stages_of

_EVENING = Prepared(Evening.with_tournaments.filter(id=Given("id")))


def rules_of(tournament: Tournament) -> HouseRules:
    with refereed(within="house_rules"):
        return resolve_once(tournament.house_rules, games.rules_of(tournament.club))


def locked(user: User | None, tournament: Tournament, role: Role = Role.SCOREKEEPER) -> Tournament:
    """Return the current row. Until the commit, no draw is made and no game starts or ends."""
    require(user, tournament.club_id, role)
    lock_club(tournament.club_id)
    stored = Tournament.objects.select_related("club").filter(id=tournament.id).first()
    if stored is None:
        raise absent()
    return stored


@transaction.atomic
def save_tournament(user: User | None, tournament: Tournament) -> Tournament:
    require(user, tournament.club_id, Role.OWNER)
    require_same_club(tournament.club_id, series=tournament.series)
    lock_club(tournament.club_id)
    tournament.name, tournament.stages = tidy(tournament.name), checked_stages(tournament.stages)
    rules_of(tournament)
    tournament.announcement = tidy(tournament.announcement)
    if series := tournament.series:
        others = series.all_tournaments().exclude(id=tournament.id)
        if others.count() >= MOST_IN_A_SERIES:
            detail = _("A series has at most %(most)s tournaments.") % {"most": MOST_IN_A_SERIES}
            raise Invalid("series_full", detail, "series")
    if not tournament._state.adding:
        before = locked(user, tournament, Role.OWNER)
        _keep_what_has_begun(before, tournament)
        tournament.evening = before.evening
    save_checked(tournament)
    tournament.shared.filter(series=tournament.series).delete()
    if (evening := tournament.evening) and before.date != tournament.date:
        evening.date = tournament.date
        if evening.apart:
            evening.save(update_fields=["date"])
        else:
            games.save_evening(user, evening)
    note_recount(tournament.club_id, tournament.id)
    return tournament


@transaction.atomic
def announce(user: User | None, tournament: Tournament, text: str) -> Tournament:
    """Show this on the hall's screen and on the public page. An empty text takes it down."""
    tournament = locked(user, tournament)
    tournament.announcement = tidy(text)
    save_checked(tournament)
    note_recount(tournament.club_id, tournament.id)
    return tournament


def _keep_what_has_begun(before: Tournament, changed: Tournament) -> None:
    if before.counts_for_club != changed.counts_for_club and (
        before.evening_id or before.entrants.exists()
    ):
        detail = _("This decides what the entrants are to the club. Change it before any enter.")
        raise Conflict("has_entrants", detail, "counts_for_club")
    session = before.sessions.last()
    if session is None:
        return
    old, new = stages_of(before), stages_of(changed)
    for index, stage in enumerate(old[: session.stage]):
        now = new[index] if index < len(new) else None
        if (
            now
            and index + 1 == session.stage
            and (now.sessions or session.number) >= session.number
        ):
            stage = replace(stage, sessions=now.sessions, advance=now.advance, minutes=now.minutes)
        if stage != now:
            detail = _(
                "It has been drawn. Only the current stage's further sessions, its minutes and "
                "how many go on can still change."
            )
            refusal = in_stage(index, Invalid("stage_begun", detail))
            raise Conflict(refusal.code, refusal.detail, refusal.attr)


@transaction.atomic
def delete_tournament(user: User | None, tournament: Tournament) -> None:
    tournament = locked(user, tournament, Role.OWNER)
    lock_books(tournament.club_id)
    if tournament.sessions.exists():
        detail = _("This tournament has been drawn. Void its games and take its draws back first.")
        raise Conflict("already_drawn", detail)
    players = list(tournament.entrants.values_list("player", flat=True))
    tournament.delete()
    forget_unentered(players)


def forget_unentered(players: list[UUID]) -> None:
    """Forget the names that only tournaments knew. Void games may still need their players."""
    entered = Entrant.objects.filter(player__in=players).values("player")
    gone = Player.with_entrants.filter(id__in=players, entrant=True).exclude(id__in=entered)
    gone.update(name="…", key="…", withdrawn=True, active=False)


def evening_of(user: User | None, tournament: Tournament) -> Evening:
    """Find or open the tournament's evening. Read the tournament under the club's lock first."""
    if tournament.evening_id and (known := _EVENING.find(id=tournament.evening_id)):
        return known
    evening = Evening(club=tournament.club, date=tournament.date, venue=tournament.name)
    evening.apart = not tournament.counts_for_club
    tournament.evening = games.save_evening(user, evening)
    tournament.save(update_fields=["evening"])
    return evening
