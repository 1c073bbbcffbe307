from typing import Any
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView
from rest_framework_dataclasses.serializers import DataclassSerializer

from clubs.base import news
from clubs.base.api.schema import RefusalSerializer
from clubs.base.api.views import user_of
from leagues.feed import services
from leagues.feed.kinds import kinds

PREFER = "With `wait=25`, the answer waits up to so many seconds for a change; at most 60."


def _kinds_in_words() -> str:
    lines = [f"- `{kind.name}`: `{kind.route}`" for kind in kinds()]
    return "\n".join(["Skip a kind that you do not know. Where each is fetched:", "", *lines])


class ChangesQuery(serializers.Serializer[Any]):
    after = serializers.CharField(
        required=False, allow_blank=True, help_text="The `cursor` of the last answer."
    )
    page_size = serializers.IntegerField(min_value=1, default=services.MOST_A_PAGE)


class ChangeSerializer(DataclassSerializer[services.Change]):
    """`removed` means that it is gone from its list."""

    kind = serializers.CharField(help_text=_kinds_in_words())

    class Meta:
        dataclass = services.Change


class ChangesSerializer(DataclassSerializer[services.Changes]):
    """With `more`, ask again at once."""

    results = ChangeSerializer(many=True)

    class Meta:
        dataclass = services.Changes


class ChangesView(APIView):
    @extend_schema(
        parameters=[ChangesQuery, OpenApiParameter("Prefer", str, "header", description=PREFER)],
        responses={
            200: ChangesSerializer,
            410: OpenApiResponse(RefusalSerializer, "The cursor is too old; fetch everything anew"),
        },
    )
    def get(self, request: Request, pk: UUID) -> Response:
        """What was created, changed or removed since `after`. Without it, the place to start."""
        query = ChangesQuery(data=request.query_params)
        query.is_valid(raise_exception=True)
        most = min(query.validated_data["page_size"], services.MOST_A_PAGE)
        after = query.validated_data.get("after")
        found = services.changes(user_of(request), pk, after, most)
        news.watch(request, pk, is_empty=found.cursor == after)
        return Response(ChangesSerializer(found).data)
