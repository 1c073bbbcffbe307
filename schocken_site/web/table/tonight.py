"""Which evening is being played, and which of its games a phone is looking at."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from uuid import UUID

from django.utils import timezone

from clubs.models import Club
from games.models import Evening, Game, Seat

# An evening goes on past midnight, until this hour.
MORNING = 6


@dataclass(frozen=True)
class Tonight:
    club: Club
    evening: Evening | None
    games: list[Game]  # oldest first, of every table

    @property
    def date(self) -> date:
        return self.evening.date if self.evening else self.club.today()

    @property
    def until(self) -> datetime:
        return datetime.combine(self.date + timedelta(days=1), time(MORNING), self.club.zone)

    def game_for(self, wanted: UUID | None, player: UUID | None, *, follow: bool) -> Game | None:
        """The game asked for, or with `follow` what its table plays by now; else the newest."""
        game = next((game for game in self.games if game.pk == wanted), None)
        if game is None and wanted:
            game = Game.objects.filter(club=self.club, pk=wanted).first()
            if game and follow and self.games and game.status != Game.Status.PLAYING:
                game = None
        if game is None:
            return self._newest(player)
        return (follow and self.successor(game)) or game

    def successor(self, game: Game) -> Game | None:
        """Where this game's table has got to: on through later games that seat most of the same."""
        if game.status == Game.Status.PLAYING or game not in self.games:
            return None
        latest = game
        for later in self.games[self.games.index(game) + 1 :]:
            shared = set(later.seating) & set(latest.seating)
            if 2 * len(shared) >= min(len(later.seating), len(latest.seating)):
                latest = later
        return None if latest == game else latest

    def _newest(self, player: UUID | None) -> Game | None:
        if not self.games:
            return None
        seats = Seat.objects.filter(player=player, game__in=self.games) if player else None
        own = set(seats.values_list("game", flat=True)) if seats is not None else set()
        game = next((game for game in reversed(self.games) if game.pk in own), self.games[-1])
        return self.successor(game) or game


def tonight_at(club: Club) -> Tonight:
    now = timezone.localtime(timezone=club.zone)
    dates = [now.date(), (now - timedelta(hours=MORNING)).date()]
    evening = club.evenings.filter(date__in=dates).order_by("-date", "created_at").first()
    if evening is None:
        return Tonight(club, None, [])
    games = Game.objects.filter(evening__club=club, evening__date=evening.date)
    return Tonight(club, evening, list(games.defer("state").order_by("created_at", "number")))
