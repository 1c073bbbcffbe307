"""Creating, editing, closing and reopening seasons."""

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from clubs.base.access import absent, require
from clubs.base.changes import note_change
from clubs.base.locks import busy, lock_books, lock_club
from clubs.base.refusals import Conflict, Invalid, save_checked
from clubs.models import Club, Role, User
from clubs.names import name_key
from games.models import Game
from leagues.events.fines import fine_type_names
from leagues.seasons.models import Scoring, Season, SeasonEvent
from leagues.seasons.services import tables
from leagues.seasons.services.guard import season_closed
from leagues.seasons.services.scoring import checked_own_points
from leagues.settlement.services import is_settled, settle

# Another game may end between the settlement and the lock.
CLOSING_ATTEMPTS = 5

RULES = ("scoring", "weights", "formula", "min_games", "best_evenings", "rank_guests")
# What a table follows from; the name is no part of it.
_TERMS = ("starts_on", "ends_on", *RULES)


@transaction.atomic
def save_season(user: User | None, season: Season) -> Season:
    require(user, season.club_id, Role.OWNER)
    check_terms(season)
    if season._state.adding:
        _require_free_name(season)
        save_checked(season)
    else:
        stored = _lock(season)
        same_table = all(getattr(season, term) == getattr(stored, term) for term in _TERMS)
        if stored.closed and not same_table:
            raise season_closed(stored.name)
        if name_key(season.name) != name_key(stored.name):
            _require_free_name(season)
        season.closed_at, season.frozen = stored.closed_at, stored.frozen
        save_checked(season)
        if same_table:
            return season
    note_change(season.club_id, days=False)
    return season


def this_year(club: Club) -> Season:
    """Make an unsaved season of the running calendar year."""
    today = club.today()
    first, last = today.replace(month=1, day=1), today.replace(month=12, day=31)
    return Season(club=club, name=str(today.year), starts_on=first, ends_on=last)


@transaction.atomic
def delete_season(user: User | None, season: Season) -> None:
    """Delete the season. Its games stay, since a season is only a view of them."""
    require(user, season.club_id, Role.OWNER)
    season = _lock(season)
    if season.log.exists():
        raise Conflict("season_on_record", _("A season that has once been closed stays on record."))
    lock_books(season.club_id)
    season.delete()


def close_season(user: User | None, season: Season, note: str = "") -> Season:
    """Freeze the table. Closing a closed season changes nothing."""
    require(user, season.club_id, Role.OWNER)
    for _attempt in range(CLOSING_ATTEMPTS):
        # Before the lock, for which the end of every game would wait.
        settle(season.club_id, settings.LOCK_SECONDS)
        with transaction.atomic():
            season = _lock(season)
            if season.closed:
                return season
            _refuse_if_still_playing(season)
            if is_settled(season.club_id):
                # The season's cash report holds what was booked before `closed_at`.
                lock_books(season.club_id)
                season.closed_at, season.frozen = timezone.now(), tables.snapshot(season)
                _save_and_log(user, season, SeasonEvent.Action.CLOSED, note)
                return season
    raise busy()


@transaction.atomic
def reopen_season(user: User | None, season: Season, note: str = "") -> Season:
    require(user, season.club_id, Role.OWNER)
    season = _lock(season)
    if season.closed:
        season.closed_at = season.frozen = None
        _save_and_log(user, season, SeasonEvent.Action.REOPENED, note)
    return season


def _require_free_name(season: Season) -> None:
    lock_club(season.club_id)
    names = Season.objects.filter(club=season.club_id).values_list("name", flat=True)
    if name_key(season.name) in map(name_key, names):
        raise Invalid("name_taken", _("The club has a season of this name already."), "name")


def _lock(season: Season) -> Season:
    lock_club(season.club_id)
    stored = Season.objects.filter(pk=season.pk).first()
    if stored is None:
        raise absent()
    return stored


def _save_and_log(user: User | None, season: Season, action: str, note: str) -> None:
    season.save(update_fields=["closed_at", "frozen"])
    save_checked(
        SeasonEvent(season=season, action=action, note=note, author=user, at=timezone.now())
    )


def _refuse_if_still_playing(season: Season) -> None:
    """A running game could never end once its season is closed."""
    running = Game.objects.filter(
        club_id=season.club_id,
        status="playing",
        evening__date__range=(season.starts_on, season.ends_on),
    )
    if found := running.values_list("number", "evening__date").first():
        detail = _("Game %(number)s of %(date)s is still running. Finish it or void it first.")
        raise Conflict("game_running", detail % {"number": found[0], "date": date_format(found[1])})


def check_terms(season: Season) -> None:
    """Refuses what makes no sense, and leaves the rest in the season as it is stored."""
    if season.ends_on < season.starts_on:
        raise Invalid("invalid", _("The last day cannot come before the first."), "ends_on")
    if season.scoring != Scoring.FORMULA and season.formula is not None:
        # A client may choose another scoring without clearing the stored formula.
        stored = Season.objects.filter(pk=season.pk).values_list("formula", flat=True)
        if season.formula == stored.first():
            season.formula = None
    given = {"formula": season.formula, "weights": season.weights or None}
    own = {key: value for key, value in given.items() if value is not None}
    checked = checked_own_points(season.scoring, own, fine_type_names(season.club_id))
    season.formula = checked.get("formula")
    season.weights = {event: str(weight) for event, weight in checked.get("weights", {}).items()}
