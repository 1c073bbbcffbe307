from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from clubs.alphabet import Alphabetical
from clubs.base.api.views import Creates, Edits, IdField, Strict, StrictModelSerializer, user_of
from leagues.money.models import Closing, Fine, FineType, RosterPlace
from leagues.money.services import closings, fines
from leagues.money.services.summary import summary
from leagues.money.starter_fines import starter_fines
from leagues.money.steps import MOST_STEPS

MOST_NAMED = 500


class StepSerializer(Strict):
    up_to = serializers.IntegerField(required=False, help_text="The last quantity.")
    per = serializers.IntegerField(required=False, help_text="For each begun.")
    amount = serializers.IntegerField()


class FineTypeSerializer(StrictModelSerializer):
    steps: Any = serializers.ListField(
        child=StepSerializer(),
        required=False,
        max_length=MOST_STEPS,
        help_text="Only for `stepped`. The first step that holds the quantity applies.",
    )

    class Meta:
        model = FineType
        fields = ["id", "club", "name", "kind", "amount", "unit", "per", "steps", "to", "active"]


class FineTypeViewSet(Creates[FineType], Edits[FineType]):
    """The catalogue of fines. An edit leaves the fines already given as they are."""

    queryset = FineType.objects.order_by(Alphabetical("name"), "id")
    serializer_class = FineTypeSerializer
    filterset_fields = ["club", "active"]
    service = staticmethod(fines.save_fine_type)


class StarterFineSerializer(StrictModelSerializer):
    class Meta:
        model = FineType
        fields = ["name", "kind", "amount", "unit", "per", "to"]


class StarterFinesView(APIView):
    @extend_schema(responses=StarterFineSerializer(many=True))
    def get(self, request: Request) -> Response:
        """List common fines. With a `club`, each can be sent to `fine-types/`."""
        return Response(StarterFineSerializer(list(starter_fines().values()), many=True).data)


class FineSerializer(StrictModelSerializer):
    day = serializers.DateField(read_only=True, help_text="The evening's date, or else `date`.")

    class Meta:
        model = Fine
        fields = [
            *("id", "club", "player", "fine_type", "evening", "date", "day", "quantity"),
            *("name", "unit", "amount", "to", "note", "withdrawn_at"),
        ]
        read_only_fields = ["name", "unit", "to", "withdrawn_at"]


class FineViewSet(Creates[Fine]):
    """Send `quantity` only for a fine per unit or in steps, and `amount` only for a free one."""

    queryset = Fine.objects.select_related("evening").order_by("-created_at", "id")
    serializer_class = FineSerializer
    filterset_fields = ["club", "evening", "player"]
    service = staticmethod(fines.give_fine)

    @extend_schema(request=None)
    @action(["POST"], detail=True)
    def withdraw(self, request: Request, pk: str) -> Response:
        """Takes the fine back. The ledger shows both."""
        return self.answer(fines.withdraw_fine(user_of(request), self.get_object()))


class Marked(serializers.ListField):
    """The members of a closing's roster who have the mark that this field is named for."""

    child = IdField()

    def get_attribute(self, instance: Closing) -> Any:
        places = instance.roster.all()
        return [place.player_id for place in places if place.mark == self.field_name]


class ListedClosingSerializer(StrictModelSerializer):
    excused = Marked(required=False, max_length=MOST_NAMED)
    present = Marked(required=False, max_length=MOST_NAMED, help_text="Came without playing.")
    roster = serializers.SerializerMethodField()

    class Meta:
        model = Closing
        fields = ["id", "club", "evening", "excused", "present", "roster", "withdrawn_at"]
        read_only_fields = ["withdrawn_at"]

    def get_roster(self, closing: Closing) -> list[UUID]:
        return [place.player_id for place in closing.roster.all()]


class ClosingSerializer(ListedClosingSerializer):
    summary = serializers.SerializerMethodField()
    unexcused = serializers.ListField(
        child=IdField(),
        required=False,
        write_only=True,
        max_length=MOST_NAMED,
        help_text="Absent although they said no in the calendar before the deadline.",
    )

    class Meta(ListedClosingSerializer.Meta):
        fields = [*ListedClosingSerializer.Meta.fields, "summary", "unexcused"]

    def get_summary(self, closing: Closing) -> str:
        return summary(closing.club, closing.evening.date)


class ClosingViewSet(Creates[Closing]):
    """Closes an evening. Closing it again replaces the marks and keeps the roster."""

    queryset = Closing.objects.prefetch_related("roster").order_by("-created_at", "id")
    filterset_fields = ["club", "evening"]

    def get_serializer_class(self) -> type[ListedClosingSerializer]:
        return ListedClosingSerializer if self.action == "list" else ClosingSerializer

    def store(self, fields: dict[str, Any]) -> Closing:
        excused = fields.pop(RosterPlace.Mark.EXCUSED, ())
        present = fields.pop(RosterPlace.Mark.PRESENT, ())
        marked = excused, present, fields.pop("unexcused", ())
        return closings.close_evening(user_of(self.request), Closing(**fields), *marked)

    @extend_schema(request=None)
    @action(["POST"], detail=True)
    def withdraw(self, request: Request, pk: str) -> Response:
        """Reopens the evening, and takes back what absence cost."""
        return self.answer(closings.reopen_evening(user_of(request), self.get_object()))
