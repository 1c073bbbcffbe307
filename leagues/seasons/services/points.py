"""How a player's points came about: evening by evening, and game by game."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from uuid import UUID

from games.models import Evening
from leagues.events.base import GameEvent, PlayedEvening
from leagues.events.fines import given_fines
from leagues.events.vocabulary import EVENTS
from leagues.events.words import Words
from leagues.seasons.folding import Fold, days_of
from leagues.seasons.formulas import THOUSANDTHS, Term
from leagues.seasons.models import Season, Standings
from leagues.seasons.people import people
from leagues.seasons.services.tables import Part
from leagues.seasons.wording import words_for
from leagues.settlement.played import games_of
from leagues.settlement.services import wait_until_settled

EVENINGS_A_PAGE = 20


@dataclass
class EveningPoints:
    """`place` and `earned` are null unless the season pays for an evening's places."""

    evening: UUID
    date: date
    points: float
    parts: list[Part]
    place: int | None
    earned: float | None


@dataclass
class PointsByEvening:
    """Newest first. `earlier` is the `before` of the next page.

    `as_closed` is false if a merge or a new member has since changed what a closed season's games
    give this player. The frozen table stands; these evenings are counted as of today.
    """

    up_to_date: bool
    as_closed: bool
    earlier: date | None
    results: list[EveningPoints]


@dataclass
class GamePoints:
    """Without a `game`, it is what belongs to the evening, such as fines."""

    game: UUID | None
    number: int | None
    points: float
    parts: list[Part]


@dataclass
class PointsByGame:
    points: float
    results: list[GamePoints]


def by_evening(
    club_id: UUID, player_id: UUID, season: Season | None = None, before: date | None = None
) -> PointsByEvening:
    fresh, fold = wait_until_settled(club_id), Fold.of(club_id, season)
    player, formula = str(people(club_id)[str(player_id)].id), fold.formula
    words = words_for(club_id, formula)
    # A season divides its sum, and so an evening's points are divided only to give its places.
    scored = formula.of_one_evening if formula.evening_places else replace(formula, per=None)
    days = days_of(club_id, season, formula).filter(date__lt=before or date.max).reverse()
    page = list(days[: EVENINGS_A_PAGE + 1])
    evenings = Evening.objects.filter(club=club_id, date__in=[counted.date for counted in page])
    ids, results = dict(evenings.values_list("date", "id")), []
    for counted in page[:EVENINGS_A_PAGE]:
        players = fold.read(counted).players
        if player in players and counted.date in ids:
            counts, place, earned = players[player], None, None
            if formula.evening_places:
                place = formula.places(players, fold.guests).get(player)
                earned = float(formula.points(counts))
            points, parts = float(scored.points(counts)), _parts(words, scored.terms(counts))
            results.append(
                EveningPoints(ids[counted.date], counted.date, points, parts, place, earned)
            )
    earlier = page[EVENINGS_A_PAGE - 1].date if len(page) > EVENINGS_A_PAGE else None
    return PointsByEvening(fresh, _is_as_closed(season, str(player_id)), earlier, results)


def by_game(
    club_id: UUID, player_id: UUID, day: date, season: Season | None = None
) -> PointsByGame:
    """List the player's games of this date in order, with points that are not yet divided."""
    fold, player = Fold.of(club_id, season), people(club_id)[str(player_id)].id
    games, words = games_of(club_id, day), words_for(club_id, fold.formula)
    evening = PlayedEvening(games, given_fines(club_id, day), set(map(UUID, fold.guests)))
    numbers: dict[UUID | None, int] = {g.id: g.number for g in games if player in g.players}
    terms: dict[UUID | None, list[Term]] = {game: [] for game in numbers}
    for line, each in fold.formula.lines:
        event, weight = EVENTS[line.event], Fraction(each, THOUSANDTHS)
        found: Counter[tuple[UUID | None, int]] = Counter()
        for _moment, one in line.occurrences(evening):
            if one.player == player:
                game = one.game.id if one.game and isinstance(event, GameEvent) else None
                found[game, (event.is_a_share and one.facts.players) or 1] += one.times
        for (game, sharing), times in found.items():
            occurred = Fraction(times, sharing)
            terms.setdefault(game, []).append(Term(line, occurred, weight, occurred * weight))
    sums = {game: sum(term.points for term in of_game) for game, of_game in terms.items()}
    return PointsByGame(
        float(sum(sums.values())),
        [GamePoints(g, numbers.get(g), float(sums[g]), _parts(words, terms[g])) for g in terms],
    )


def _parts(words: Words, terms: Iterable[Term]) -> list[Part]:
    return [
        Part(words.label(line), line.event, float(occurred), float(weight), float(points))
        for line, occurred, weight, points in terms
        if occurred
    ]


def _is_as_closed(season: Season | None, player: str) -> bool:
    if not (season and season.frozen):
        return True
    today = Standings.objects.filter(season=season).values_list("rows", flat=True).first() or []
    then, now = (
        [(row["points"], row["games"]) for row in rows if row["player"] == player]
        for rows in (season.frozen["rows"], today)
    )
    return then == now
