"""What an app needs for a link that asks who it is."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.auth import invitations, join_requests
from clubs.auth.api import MembershipSerializer, OpenView, WaitingPhoneSerializer
from clubs.base.api.views import ClubViewSet, Strict, user_of
from clubs.models import JoinRequest, Role


class InvitationCodeSerializer(Strict):
    code = serializers.CharField(max_length=200)


class OfferedPlayerSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    name = serializers.CharField()


class OpenedInvitationSerializer(serializers.Serializer[Any]):
    club_name = serializers.CharField()
    asks_who = serializers.BooleanField()
    players = OfferedPlayerSerializer(many=True, help_text="Empty unless it `asks_who`.")


class OpenInvitationView(OpenView):
    @extend_schema(request=InvitationCodeSerializer, responses=OpenedInvitationSerializer)
    def post(self, request: Request) -> Response:
        """Shows the club and the names that an invitation offers, without joining."""
        body = InvitationCodeSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        link = invitations.open_invitation(request._request, body.validated_data["code"])
        players = join_requests.offered_players(link)
        shown = {"club_name": link.club.name, "asks_who": link.asks_who, "players": players}
        return Response(OpenedInvitationSerializer(shown).data)


class JoinRequestViewSet(ClubViewSet[JoinRequest], mixins.DestroyModelMixin):
    """Phones that have said who they are, and wait for an owner. DELETE turns one away."""

    queryset = JoinRequest.objects.all()
    serializer_class = WaitingPhoneSerializer
    filterset_fields = ["club"]
    reader = Role.OWNER

    @extend_schema(request=None, responses=MembershipSerializer)
    @action(["POST"], detail=True)
    def confirm(self, request: Request, pk: str) -> Response:
        """Lets this phone in as its player. A name that is new becomes a member."""
        membership = join_requests.confirm(user_of(request), self.get_object())
        return Response(MembershipSerializer(membership).data)

    def perform_destroy(self, instance: JoinRequest) -> None:
        join_requests.decline(user_of(self.request), instance)
