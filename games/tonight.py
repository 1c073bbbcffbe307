"""Which evening is being played, and which of its games a phone is looking at."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import cached_property
from uuid import UUID

from django.db.models import IntegerField
from django.db.models.functions import Coalesce
from django.utils import timezone

from clubs.base.prepared import Given, Prepared
from clubs.models import Club
from games.models import Entry, Evening, Game
from games.replay import logs_of, state_of

# An evening goes on past midnight, until this hour.
MORNING = 6
# A game that is being played at that hour is followed on, until nothing is entered for this long.
LULL = timedelta(hours=1)

_TIME_OF_ENTRY = Prepared(
    Entry.objects.filter(game=Given("game"), number=Given("number", IntegerField)).values_list(
        Coalesce("entered_at", "created_at")
    )
)


@dataclass(frozen=True)
class Tonight:
    club: Club
    evening: Evening | None
    games: list[Game]  # oldest first, of every table
    day: date | None = None  # set where a phone has asked for an earlier day

    @property
    def date(self) -> date:
        return self.evening.date if self.evening else self.day or self.club.today()

    @cached_property
    def seated(self) -> dict[Game, tuple[str, ...]]:
        return {game: state_of(game).seated for game in self.games}

    @cached_property
    def played(self) -> list[Game]:
        """Return the games but for those taken back, which are void with nothing else entered."""
        void = [game for game in self.games if game.status == Game.Status.VOID]
        taken_back = {game for game, log in logs_of(void) if len(log.steps) == 1}
        return [game for game in self.games if game not in taken_back]

    def after_moves(self) -> "Tonight | None":
        """Read only the running games again. Return None if one has ended, or seats others."""
        running = [game.pk for game in self.games if game.status == Game.Status.PLAYING]
        latest = {game: game for game in Game.objects.filter(pk__in=running)}
        for game in latest:
            game.club = self.club
            if game.status != Game.Status.PLAYING or state_of(game).seated != self.seated[game]:
                return None
        moved = replace(self, games=[latest.get(game, game) for game in self.games])
        vars(moved).update(seated=self.seated, played=[latest.get(g, g) for g in self.played])
        return moved

    def find(self, wanted: UUID | None) -> Game | None:
        """Find a game of the club, whatever its evening."""
        if game := next((game for game in self.games if game.pk == wanted), None):
            return game
        return self.club.games.filter(pk=wanted).first() if wanted else None

    def current(self, last_seen: Game | None, player: str | None) -> Game | None:
        """Return the game that a phone moves on to: its player's, else its table's."""
        game = last_seen
        if game and game not in self.games:
            if self.still_follows(game):
                return game
            game = None
        if game and game.status == Game.Status.PLAYING and player in self.seated[game]:
            return game
        own = next((each for each in self.played[::-1] if player in self.seated[each]), None)
        if own and (not game or own.status == Game.Status.PLAYING or own in self._after(game)):
            game = own
        game = game or next(reversed(self.played or self.games), None)
        if game and game not in self.played:
            game = self.successor(game) or self.previous(game) or game
        return game and (self.successor(game) or game)

    def still_follows(self, game: Game) -> bool:
        """Whether a phone or TV stays with this game, which may be an earlier evening's."""
        if game in self.games:
            return True
        has_no_rival = game.status == Game.Status.PLAYING or not self.games
        return has_no_rival and timezone.now() < last_played(game) + LULL

    def successor(self, game: Game) -> Game | None:
        """Follow this game's table through the later games that seat most of its players."""
        if game.status == Game.Status.PLAYING:
            return None
        latest = game
        for later in self._after(game):
            ours, theirs = self.seated[latest], self.seated[later]
            if 2 * len({*ours} & {*theirs}) >= min(len(ours), len(theirs)):
                latest = later
        return None if latest == game else latest

    def previous(self, game: Game) -> Game | None:
        """Return the last game before this one in which one of its players sat."""
        earlier = self.games[: self.games.index(game)] if game in self.games else []
        for each in reversed(earlier):
            if each in self.played and {*self.seated[each]} & {*self.seated[game]}:
                return each
        return None

    def _after(self, game: Game) -> list[Game]:
        later = self.games[self.games.index(game) + 1 :] if game in self.games else []
        return [each for each in later if each in self.played]


def last_played(game: Game) -> datetime:
    found = _TIME_OF_ENTRY.rows(game=game.pk, number=game.version)
    return found[0][0] if found else game.created_at


def tonight_at(club: Club) -> Tonight:
    now = timezone.localtime(timezone=club.zone)
    return evening_on(club, now.date(), (now - timedelta(hours=MORNING)).date())


def evening_on(club: Club, *dates: date) -> Tonight:
    """Take the latest of these dates that has an evening. Evenings of one date count as one."""
    evening = club.evenings.filter(date__in=dates).order_by("-date", "created_at").first()
    if evening is None:
        return Tonight(club, None, [])
    # Asked through the club, the database would walk all the club's games.
    of_date = Game.objects.filter(evening__in=club.evenings.filter(date=evening.date))
    games = list(of_date.order_by("created_at", "number"))
    for game in games:
        game.club = club
    return Tonight(club, evening, games)
