"""The stages of a tournament. This field describes them; the service checks them."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.rules.entries import SUDDEN_DEATHS
from leagues.seasons.models import Scoring
from leagues.seasons.services.scoring import FormulaField, WeightsField
from leagues.tournaments.stages import KEYS, RANGES


def _number(key: str, help_text: str, *, required: bool = False) -> serializers.IntegerField:
    least, most = RANGES[key]
    return serializers.IntegerField(
        min_value=least, max_value=most, required=required, help_text=help_text
    )


class StageSerializer(serializers.Serializer[Any]):
    """A stage is answered with the fields that it was given."""

    kind = serializers.ChoiceField(list(KEYS))
    table_size = _number("table_size", "The most at a table.", required=True)
    sessions = _number("sessions", "Default: 1 for points; for lives, until one is left.")
    minutes = _number("minutes", "The time limit of a session.")
    sudden_death = serializers.ChoiceField(
        SUDDEN_DEATHS, required=False, help_text="When time is up. Default: `half`."
    )
    games = _number("games", "Points, where it is required: a table's games in a session.")
    scoring = serializers.ChoiceField(Scoring.values, required=False, help_text="Points.")
    formula = FormulaField(required=False)
    weights = WeightsField(required=False)
    advance = _number("advance", "Points: how many go on. Required before another stage.")
    lives = _number("lives", "Lives, where it is required: each player's in a session.")
    survivors = _number("survivors", "Lives: how many of a table go on. Default: 1.")

    class Meta:
        ref_name = "TournamentStage"


@extend_schema_field(StageSerializer(many=True))
class StagesField(serializers.JSONField):
    pass
