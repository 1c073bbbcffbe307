from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework_dataclasses.serializers import DataclassSerializer

from clubs.base.api.views import ClubViewSet, user_of
from clubs.models import Club, Player
from schocken_site.home.services import NextEvening, Overview, next_evening, overview


class OverviewSerializer(DataclassSerializer[Overview]):
    next_evening: DataclassSerializer[NextEvening] = DataclassSerializer(
        dataclass=NextEvening, allow_null=True
    )

    class Meta:
        dataclass = Overview


class OverviewViewSet(ClubViewSet[Club]):
    queryset = Club.objects.all()
    club_path = "id"

    @extend_schema(responses=OverviewSerializer)
    def overview(self, request: Request, pk: str) -> Response:
        """The caller's tab and rank, the last evening and the next, as on the front page."""
        club = self.get_object()
        own = club.memberships.filter(user=user_of(request)).values("player")
        player = Player.objects.filter(pk__in=own).first()
        shown = vars(overview(club, player)) | {"next_evening": next_evening(club, player)}
        return Response(OverviewSerializer(shown).data)
