"""How tables and statistics look in an answer."""

from typing import Any

from drf_spectacular.utils import inline_serializer
from rest_framework import serializers as s

from leagues.seasons.figures import COUNTED
from leagues.seasons.models import Scoring


class PlayerShape(s.Serializer[Any]):
    player = s.UUIDField()
    name = s.CharField()


class FreshShape(s.Serializer[Any]):
    up_to_date = s.BooleanField(help_text="False while a settlement is outstanding.")


class LabelledShape(s.Serializer[Any]):
    # DRF takes declared fields off the class, so this does not hide `Field.label`.
    label = s.CharField()  # type: ignore[assignment]


class PartSerializer(LabelledShape):
    event = s.CharField()
    count = s.FloatField()
    weight = s.FloatField()
    points = s.FloatField()


class StandingSerializer(PlayerShape):
    rank = s.IntegerField(allow_null=True)
    unranked = s.ChoiceField(["guest", "too_few_games"], allow_null=True)
    points = s.FloatField()
    move = s.IntegerField(allow_null=True, help_text="Places gained with the last evening.")
    games = s.IntegerField()
    games_lost = s.IntegerField()
    halves_lost = s.IntegerField(help_text="Recorded halves, without finals.")
    evenings = s.IntegerField()
    counted_evenings = s.ListField(child=s.DateField(), allow_null=True)
    parts = PartSerializer(many=True)


class TableSerializer(FreshShape):
    closed = s.BooleanField()
    scoring = s.ChoiceField(Scoring.values)
    lowest_first = s.BooleanField()
    results = StandingSerializer(many=True)


class CourseLineSerializer(PlayerShape):
    ranks = s.ListField(child=s.IntegerField(allow_null=True))
    points = s.ListField(child=s.FloatField(allow_null=True))


class CourseSerializer(FreshShape):
    lowest_first = s.BooleanField()
    dates = s.ListField(child=s.DateField())
    results = CourseLineSerializer(many=True)


class FigureShape(s.Serializer[Any]):
    games = s.IntegerField(help_text="How many games it rests on. With none, `value` is null.")


class CountSerializer(FigureShape):
    value = s.IntegerField(allow_null=True)


class NumberSerializer(FigureShape):
    value = s.FloatField(allow_null=True)


class BreakdownSerializer(FigureShape):
    value = s.DictField(child=s.IntegerField(), allow_null=True)


class StreakSerializer(FigureShape):
    value = inline_serializer(
        "StreakValue", {"current": s.IntegerField(), "longest": s.IntegerField()}, allow_null=True
    )


class FacesSerializer(FigureShape):
    value = inline_serializer(
        "FacesValue",
        {
            "counts": s.ListField(child=s.IntegerField(), help_text="Of the faces 1 to 6."),
            "expected": s.FloatField(),
            "chi_square": s.FloatField(),
            "p_value": s.FloatField(allow_null=True),
        },
        allow_null=True,
    )


class OpponentSerializer(PlayerShape):
    games = s.IntegerField()
    lost = s.IntegerField()
    opponent_lost = s.IntegerField()


class PlayerStatisticsSerializer(PlayerShape):
    games = s.IntegerField()
    evenings = s.IntegerField()
    attendance = NumberSerializer()
    loss_rate = NumberSerializer()
    expected_losses = NumberSerializer()
    par = NumberSerializer()
    schock_aus_by_throw = BreakdownSerializer()
    hands_by_kind = BreakdownSerializer()
    hands_by_dice = BreakdownSerializer()
    faces = FacesSerializer()
    losing_streak = StreakSerializer()
    unbeaten_streak = StreakSerializer()
    attendance_streak = StreakSerializer()
    head_to_head = OpponentSerializer(many=True)

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {name: CountSerializer() for name in COUNTED}


class HolderSerializer(PlayerShape):
    first_on = s.DateField()
    times = s.IntegerField()


class RecordSerializer(LabelledShape, CountSerializer):
    key = s.CharField()
    holders = HolderSerializer(many=True)


class StatisticsSerializer(FreshShape):
    evenings = s.IntegerField()
    games = s.IntegerField()
    totals = s.DictField(child=CountSerializer())
    records = RecordSerializer(many=True)
    results = PlayerStatisticsSerializer(many=True)


class PlayerReportSerializer(FreshShape):
    statistics = PlayerStatisticsSerializer()
    records = RecordSerializer(many=True)
