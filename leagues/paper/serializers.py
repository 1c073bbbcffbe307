"""A sheet as JSON. These check shapes only: the rules are the services'."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from clubs.base.api.views import IdField, PlayerId, Strict
from clubs.models import validate_day
from clubs.names import MAX_NAME
from games.rules.dice import high_to_low
from games.rules.entries import BONUS_THROW
from games.rules.fields import MOST_PLAYERS
from games.rules.house_rules import CHOICES
from leagues.paper.services.rows import LostHalf, SheetGame, Stroke
from leagues.paper.services.sheets import MOST_FINES, MOST_GAMES, FineMark, Guest

MOST_TALLIES = 50
MOST_GUESTS = 50


class TupleField(serializers.ListField):
    """Refuses a list that is too long before it reads any item."""

    def get_default(self) -> Any:
        return tuple(super().get_default() or ())

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, list) and self.max_length and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        return tuple(super().to_internal_value(data))


def _dice() -> TupleField:
    face = serializers.IntegerField(min_value=1, max_value=6)
    return TupleField(child=face, min_length=3, max_length=3)


def _require_distinct_ids(items: Any) -> None:
    if len({item.id for item in items}) < len(items):
        raise serializers.ValidationError(_("Give each an id of its own."), "invalid")


class SheetHalfSerializer(Strict):
    loser = PlayerId()
    out = TupleField(
        child=TupleField(child=PlayerId(), min_length=1, max_length=MOST_PLAYERS),
        max_length=MOST_PLAYERS,
        default=list,
        help_text="The order in which all but the loser got out, or empty.",
    )

    def validate(self, attrs: Any) -> Any:
        return LostHalf(**attrs)


class SheetTallySerializer(Strict):
    player = PlayerId()
    dice = _dice()
    throws = serializers.IntegerField(
        min_value=1, max_value=BONUS_THROW, allow_null=True, default=None
    )
    final = serializers.BooleanField(default=False, help_text="Thrown in the final.")

    def validate(self, attrs: Any) -> Any:
        return Stroke(**attrs | {"dice": high_to_low(attrs["dice"])})


class SheetGameSerializer(Strict):
    id = IdField(help_text="A stored game's id corrects it. A new one adds a game.")
    players = TupleField(child=PlayerId(), max_length=MOST_PLAYERS)
    loser = PlayerId(allow_null=True, help_text="Null only while a stored game is running.")
    halves = TupleField(
        child=SheetHalfSerializer(),
        max_length=MOST_PLAYERS + 1,
        default=list,
        help_text="Without the final, which the game's loser lost.",
    )
    tallies = TupleField(child=SheetTallySerializer(), max_length=MOST_TALLIES, default=list)
    void = serializers.BooleanField(default=False, help_text="Voids a stored game.")
    before = IdField(
        write_only=True,
        required=False,
        help_text="For a new game, the stored one that was played next. Default: it comes last.",
    )
    number = serializers.IntegerField(read_only=True)
    editable = serializers.ChoiceField(
        ["all", "loser", "nothing"],
        read_only=True,
        help_text="Less than `all` for a game that holds more than a row can say.",
    )
    format = serializers.ChoiceField(CHOICES["format"], read_only=True)

    def validate(self, attrs: Any) -> Any:
        return SheetGame(**attrs)


class SheetFineSerializer(Strict):
    id = IdField()
    player = IdField()
    fine_type = IdField()
    quantity = serializers.IntegerField(allow_null=True, default=None)
    amount = serializers.IntegerField(
        allow_null=True, default=None, help_text="Only for a fine whose amount is free."
    )
    withdrawn = serializers.BooleanField(default=False, help_text="Withdraws a stored fine.")

    def validate(self, attrs: Any) -> Any:
        return FineMark(**attrs)


class SheetGuestSerializer(Strict):
    id = IdField()
    name = serializers.CharField(max_length=MAX_NAME)

    def validate(self, attrs: Any) -> Any:
        return Guest(**attrs)


class SheetDateSerializer(serializers.Serializer[Any]):
    date = serializers.DateField(validators=[validate_day])


class SheetGamesSerializer(Strict):
    version = serializers.CharField(
        allow_blank=True,
        default="",
        max_length=MAX_NAME * 4,
        help_text="As it was read. Empty for a date without games and fines.",
    )
    games = TupleField(
        child=SheetGameSerializer(),
        max_length=MOST_GAMES,
        default=list,
        validators=[_require_distinct_ids],
    )


class TypedSheetSerializer(SheetGamesSerializer, SheetDateSerializer):
    fines = TupleField(
        child=SheetFineSerializer(),
        max_length=MOST_FINES,
        default=list,
        validators=[_require_distinct_ids],
    )
    guests = TupleField(
        child=SheetGuestSerializer(),
        max_length=MOST_GUESTS,
        default=list,
        help_text="New players, whose ids this sheet may use. A known name is that player.",
    )
    host = IdField(allow_null=True, required=False)


class SheetTallyColumnSerializer(serializers.Serializer[Any]):
    dice = _dice()
    throws = serializers.IntegerField(allow_null=True)
    final = serializers.BooleanField()
    label = serializers.CharField()  # type: ignore[assignment]


class SheetColumnsSerializer(serializers.Serializer[Any]):
    format = serializers.ChoiceField(CHOICES["format"])
    halves = serializers.BooleanField()
    order = serializers.BooleanField(help_text="Of getting out.")
    tallies = SheetTallyColumnSerializer(many=True)
    host = serializers.BooleanField()
    left_out = serializers.ListField(
        child=serializers.CharField(), help_text="What counts although no sheet can hold it."
    )


class SheetSerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    version = serializers.CharField(allow_blank=True)
    evening = IdField(allow_null=True)
    host = IdField(allow_null=True)
    columns = SheetColumnsSerializer()
    games = SheetGameSerializer(many=True)
    fines = SheetFineSerializer(many=True)
