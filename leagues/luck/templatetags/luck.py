"""What odds add to other features' pages. Each tag gives None where nothing is to be shown."""

from typing import Any

from django import template

from clubs.models import Club
from clubs.models.club import Depth
from games.models import Game
from games.replay import log_of
from games.rules.house_rules import rolls_again
from games.services import rules_of
from games.view import GameView
from leagues.luck.pages import words
from leagues.luck.pages.rarity import rarity_of_hands
from leagues.luck.pages.story import Story
from leagues.luck.services import chances, seasons
from leagues.luck.services.visibility import shows_live_odds, shows_odds
from leagues.seasons.models import Season
from leagues.seasons.services.statistics import has_rolls

register = template.Library()
register.filter(words.percent)
register.filter(words.signed)
register.filter(words.more_or_fewer)
register.filter(words.luck_in_words)
register.filter(words.signed_percent)
register.filter(words.turns_a_six)
register.filter(shows_live_odds)


@register.simple_tag
def has_luck_tab(club: Club) -> bool:
    return shows_odds(club) and (club.depth == Depth.ROLLS or has_rolls(club.pk))


@register.simple_tag
def season_luck(club: Club, season: Season | None) -> seasons.Luck | None:
    return seasons.luck_of(club, season) if shows_odds(club) and has_rolls(club.pk) else None


@register.simple_tag
def live_odds(club: Club, game: Game | None, view: GameView | None) -> dict[str, Any] | None:
    if not (game and view and view.is_playing and shows_live_odds(club)):
        return None
    if club.depth != Depth.ROLLS and not game.rolls.exists():
        return None
    odds = chances.odds_of_game(game)
    if odds is None:
        return {"waiting": True}
    seats = [
        {
            "id": seat.id,
            "name": seat.name,
            "round": odds.round and odds.round[seat.id],
            "half": odds.half and odds.half[seat.id],
            "game": odds.game and odds.game[seat.id],
        }
        for seat in view.seats
    ]
    return {
        "odds": odds,
        "seats": seats,
        "limit": odds.limit and chances.limit_in_words(odds.limit),
    }


@register.simple_tag
def review_of(club: Club, game: Game, view: GameView) -> dict[str, Any] | None:
    if not (view.loser and shows_odds(club) and game.rolls.exists()):
        return None
    reviewed = chances.review_of_game(game)
    return {
        "waiting": not reviewed.ready,
        "limit": reviewed.limit and chances.limit_in_words(reviewed.limit),
        "story": reviewed.review and Story(log_of(game), reviewed.review, view),
    }


@register.simple_tag
def rarity(club: Club) -> dict[str, Any] | None:
    if not shows_odds(club):
        return None
    rules = rules_of(club)
    return {"hands": rarity_of_hands(rules, club.hand_names), "rolls_again": rolls_again(rules)}
