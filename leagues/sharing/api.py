"""Each thing that can be shared has a route for its picture and one for its text."""

from typing import Any, TypeVar
from uuid import UUID

from django.db.models import Model
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework_dataclasses.serializers import DataclassSerializer

from clubs.base.api.files import ErrorsAsJSON
from clubs.base.api.views import ClubRow, ClubViewSet
from clubs.models import Club, Player
from games.models import Evening
from leagues.planning.models import PlannedEvening
from leagues.seasons.models import Season
from leagues.settlement.services import wait_until_settled
from leagues.sharing.content.champions import Title, roll_of_champions
from leagues.sharing.content.dates import date_poster
from leagues.sharing.content.evenings import evening_poster
from leagues.sharing.content.posters import Poster
from leagues.sharing.content.review import YearInReview, review_poster, year_in_review
from leagues.sharing.content.standings import standings_poster
from leagues.sharing.files import certificates_of, picture_of

M = TypeVar("M", bound=Model)


class SharedTextSerializer(serializers.Serializer[Any]):
    up_to_date = serializers.BooleanField()
    text = serializers.CharField()


class YearInReviewSerializer(DataclassSerializer[YearInReview]):
    class Meta:
        dataclass = YearInReview


class TitleSerializer(DataclassSerializer[Title]):
    class Meta:
        dataclass = Title


class ChampionsSerializer(serializers.Serializer[Any]):
    up_to_date = serializers.BooleanField()
    results = TitleSerializer(many=True)


class MemberQuery(serializers.Serializer[Any]):
    player = ClubRow(queryset=Player.objects.all(), required=False, help_text="Only this player's.")


def described(what: str, *parameters: Any) -> Any:
    return extend_schema_view(
        picture=extend_schema(
            description=f"{what} as a picture. It is a PNG, 1080 px wide.",
            parameters=list(parameters),
            responses={(200, "image/png"): OpenApiTypes.BINARY},
        ),
        text=extend_schema(
            description=f"{what} as a text for the group chat.",
            parameters=list(parameters),
            responses=SharedTextSerializer,
        ),
    )


class PosterViewSet(ClubViewSet[M]):
    content_negotiation_class = ErrorsAsJSON

    def poster(self) -> Poster:
        raise NotImplementedError

    @action(detail=True)
    def picture(self, request: Request, pk: str) -> HttpResponse:
        return picture_of(self.poster())

    @action(detail=True)
    def text(self, request: Request, pk: str) -> Response:
        return Response(SharedTextSerializer(self.poster()).data)


@described("The evening")
class EveningViewSet(PosterViewSet[Evening]):
    queryset = Evening.objects.all()

    def poster(self) -> Poster:
        evening = self.get_object()
        return evening_poster(evening.club, evening.date)


@described("The date with its answers")
class DateViewSet(PosterViewSet[PlannedEvening]):
    queryset = PlannedEvening.objects.all()

    def poster(self) -> Poster:
        return date_poster(self.get_object())


@described("The season's table")
class SeasonViewSet(PosterViewSet[Season]):
    queryset = Season.objects.all()

    def poster(self) -> Poster:
        season = self.get_object()
        return standings_poster(season.club, season)


@described("The all-time table")
class AllTimeViewSet(PosterViewSet[Club]):
    queryset = Club.objects.all()
    club_path = "id"

    def poster(self) -> Poster:
        return standings_poster(self.get_object(), None)

    @extend_schema(responses=ChampionsSerializer)
    def champions(self, request: Request, pk: str) -> Response:
        """The champions of the seasons that are over, the latest first."""
        club = self.get_object()
        roll = {"up_to_date": wait_until_settled(club.pk), "results": roll_of_champions(club)}
        return Response(ChampionsSerializer(roll).data)


@described("The club's or a member's year", MemberQuery)
class ReviewViewSet(PosterViewSet[Season]):
    queryset = Season.objects.all()

    def poster(self) -> Poster:
        return review_poster(self.get_object(), self._player())

    @extend_schema(responses=YearInReviewSerializer)
    def review(self, request: Request, pk: str) -> Response:
        """The year in review: podium, story, course, records and each member's year."""
        return Response(YearInReviewSerializer(year_in_review(self.get_object())).data)

    @extend_schema(
        parameters=[MemberQuery], responses={(200, "application/pdf"): OpenApiTypes.BINARY}
    )
    def certificates(self, request: Request, pk: str) -> HttpResponse:
        """The podium's certificates as a PDF. They come once the season is over."""
        return certificates_of(self.get_object(), self._player())

    def _player(self) -> UUID | None:
        query = MemberQuery(data=self.request.query_params, context={"request": self.request})
        query.is_valid(raise_exception=True)
        player: Player | None = query.validated_data.get("player")
        return player.pk if player else None
