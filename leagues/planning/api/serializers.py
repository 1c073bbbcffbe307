from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from clubs.base.api.views import ClubRow, IdField, Strict, StrictModelSerializer
from clubs.models import Player
from clubs.names import MAX_NAME
from leagues.planning.models import Answer, CalendarRule, Deadline, PlannedEvening
from leagues.planning.services.rules import MOST_HOSTS


@extend_schema_field({"type": "string", "pattern": "^([01][0-9]|2[0-3])(:[0-5][0-9]){1,2}$"})
class WallClockField(serializers.TimeField):
    """OpenAPI's `time` would need an offset, which changes with summer time."""

    def __init__(self) -> None:
        formats = ["%H:%M:%S", "%H:%M"]
        super().__init__(formats[0], formats, help_text="In the club's time zone, such as 19:30.")


class CalendarRuleSerializer(StrictModelSerializer):
    time = WallClockField()
    hosts: Any = serializers.ListField(
        child=IdField(),
        required=False,
        max_length=MOST_HOSTS,
        help_text="They take turns. After a change, the first has the next evening.",
    )
    text = serializers.CharField(source="__str__", read_only=True)

    class Meta:
        model = CalendarRule
        fields = [
            *("id", "club", "weekday", "rhythm", "starts_on", "ends_on", "time", "venue"),
            *("hosts", "text"),
        ]


class CalendarAnswerSerializer(serializers.ModelSerializer[Answer]):
    excused = serializers.BooleanField(source="excuses", read_only=True)

    class Meta:
        model = Answer
        fields = ["player", "coming", "guest_name", "at", "excused"]
        read_only_fields = fields


class PlannedEveningSerializer(StrictModelSerializer):
    time = WallClockField()
    starts_at = serializers.DateTimeField(read_only=True)
    deadline = serializers.DateTimeField(read_only=True, help_text="A no until then excuses.")
    host_declined = serializers.BooleanField(read_only=True, help_text="Another host is needed.")
    answers = CalendarAnswerSerializer(source="standing_answers", many=True, read_only=True)
    outdated_answers = CalendarAnswerSerializer(
        many=True,
        read_only=True,
        help_text="Given for another date. These players are excused until they answer again.",
    )

    class Meta:
        model = PlannedEvening
        fields = [
            *("id", "club", "date", "time", "venue", "host", "called_off", "starts_at"),
            *("deadline", "rule", "rule_date", "version", "answers", "outdated_answers"),
            "host_declined",
        ]
        extra_kwargs = {"rule_date": {"help_text": "The date that the rule gave it."}}


class AnsweringSerializer(Strict):
    player = ClubRow(queryset=Player.objects.all(), required=False, help_text="Default: your own.")
    coming = serializers.BooleanField()
    guest_name = serializers.CharField(
        required=False,
        allow_blank=True,
        max_length=MAX_NAME,
        help_text="Left out, a yes keeps its guest.",
    )


class ProposedSeatSerializer(serializers.Serializer[Any]):
    player = serializers.UUIDField(allow_null=True, help_text="Null for a guest who is new.")
    name = serializers.CharField()


class ProposedSeatsSerializer(serializers.Serializer[Any]):
    results = ProposedSeatSerializer(many=True)


class ExcuseDeadlineSerializer(Strict, serializers.ModelSerializer[Deadline]):
    class Meta:
        model = Deadline
        fields = ["hours"]


class CalendarLinkSerializer(serializers.Serializer[Any]):
    created_at = serializers.DateTimeField(allow_null=True, help_text="Null without a link.")
    url = serializers.CharField(allow_null=True, help_text="Only in the answer that made the link.")
