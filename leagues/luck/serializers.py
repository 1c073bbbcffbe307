"""The answers of the odds' routes. Those of a game are built directly, since they are polled."""

from typing import Any

from rest_framework import serializers
from rest_framework_dataclasses.serializers import DataclassSerializer

from games.models import Game
from games.odds import Limit, Odds, Review
from leagues.luck.services.chances import Reviewed, limit_in_words
from leagues.luck.services.seasons import Luck


def _chances(what: str, *, allow_null: bool = True) -> serializers.DictField:
    help_text = f"By player id, the chance of losing {what}."
    return serializers.DictField(
        child=serializers.FloatField(), allow_null=allow_null, help_text=help_text
    )


class AnswerSerializer(serializers.Serializer[Any]):
    ready = serializers.BooleanField(help_text="False while it is prepared. Ask again in a second.")
    version = serializers.IntegerField(help_text="The game's.")
    limit = serializers.CharField(allow_null=True, help_text="Why figures are missing, in words.")
    limit_code = serializers.ChoiceField(["players", "mats", "rule"], allow_null=True)


class OddsChoiceSerializer(serializers.Serializer[Any]):
    keep = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=6),
        allow_null=True,
        help_text="Null is standing.",
    )
    risk = serializers.FloatField()


class GameOddsSerializer(AnswerSerializer):
    round = _chances("this round")
    half = _chances("this half")
    game = _chances("the game")
    choices = OddsChoiceSerializer(many=True, help_text="Of the player in mid-turn, best first.")
    risk_of = serializers.ChoiceField(
        ["round", "half"], allow_null=True, help_text="What a risk is the chance of losing."
    )


class ReviewStepSerializer(serializers.Serializer[Any]):
    entry = serializers.UUIDField()
    game = _chances("the game after this entry", allow_null=False)
    cost = serializers.FloatField(help_text="The risk of its choices less that of the best ones.")


class ReviewPlayerSerializer(serializers.Serializer[Any]):
    start = serializers.FloatField()
    luck = serializers.FloatField()
    own_choices = serializers.FloatField()
    others_choices = serializers.FloatField()


class GameReviewSerializer(AnswerSerializer):
    steps = ReviewStepSerializer(many=True)
    players = serializers.DictField(child=ReviewPlayerSerializer(), help_text="By player id.")


class LuckSerializer(DataclassSerializer[Luck]):
    class Meta:
        dataclass = Luck


def odds_as_json(game: Game, odds: Odds | None) -> dict[str, Any]:
    return {
        "ready": odds is not None,
        "version": game.version,
        "round": odds and odds.round,
        "half": odds and odds.half,
        "game": odds and odds.game,
        "choices": [{"keep": c.keep, "risk": c.risk} for c in odds.choices] if odds else [],
        "risk_of": odds and odds.risk_of,
        **_limit(odds.limit if odds else None),
    }


def review_as_json(game: Game, reviewed: Reviewed) -> dict[str, Any]:
    review = reviewed.review
    players = review.players if review else {}
    return {
        "ready": reviewed.ready,
        "version": game.version,
        "steps": _steps(review) if review else [],
        "players": {
            player: {
                "start": account.start,
                "luck": account.luck,
                "own_choices": account.own_choices,
                "others_choices": account.others_choices,
            }
            for player, account in players.items()
        },
        **_limit(reviewed.limit),
    }


def _steps(review: Review) -> list[dict[str, Any]]:
    """An amendment moves nothing, because the entry that it replaces is reviewed as amended."""
    steps = [{"entry": step.entry, "game": step.game, "cost": step.cost} for step in review.steps]
    for entry, before in reversed(review.amendments):
        steps.insert(before, {"entry": entry, "game": steps[before - 1]["game"], "cost": 0.0})
    return steps


def _limit(limit: Limit | None) -> dict[str, Any]:
    return {"limit": limit and limit_in_words(limit), "limit_code": limit and limit.reason}
