"""Signing in and out, invitations and devices."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from clubs.auth import invitations, memberships, sign_in
from clubs.auth.handing_over import KEPT_ROLES, hand_over
from clubs.base.addresses import url_if_phones_reach
from clubs.base.api.views import Creates, Edits, IdField, Strict, StrictModelSerializer, user_of
from clubs.models import Invitation, JoinRequest, Membership, Role
from clubs.names import MAX_NAME


class LoginSerializer(Strict):
    username = serializers.CharField(max_length=254, help_text="Or a confirmed address.")
    password = serializers.CharField(max_length=1000, trim_whitespace=False)


class JoinSerializer(Strict):
    code = serializers.CharField(max_length=200)
    player = IdField(required=False, help_text="For a link that `asks_who`. Or give a `name`.")
    name = serializers.CharField(
        max_length=MAX_NAME,
        required=False,
        allow_blank=True,
        help_text="Whose device this is, for the owner's list.",
    )
    sending = serializers.CharField(
        min_length=16,
        max_length=200,
        required=False,
        help_text="A random secret. With it the request can be repeated for ten minutes.",
    )


class MembershipSerializer(StrictModelSerializer):
    username = serializers.CharField(source="user.username", read_only=True)
    name = serializers.CharField(read_only=True, help_text="Who this is, for a person to read.")

    class Meta:
        model = Membership
        fields = ["id", "club", "role", "player", "username", "name", "device"]
        fields += ["invitation", "created_at"]


class WaitingPhoneSerializer(StrictModelSerializer):
    class Meta:
        model = JoinRequest
        fields = ["id", "club", "player", "name", "device", "created_at"]


class HandOverSerializer(Strict):
    keeps = serializers.ChoiceField(
        KEPT_ROLES, allow_null=True, help_text="The caller's role from now on. Null leaves."
    )


class MeSerializer(serializers.Serializer[Any]):
    username = serializers.CharField()
    address = serializers.CharField(source="email", help_text="Confirmed, or empty.")
    unconfirmed_address = serializers.CharField(help_text="Awaits its confirmation, or empty.")
    has_password = serializers.BooleanField(source="has_usable_password")
    superuser = serializers.BooleanField(source="is_superuser")
    memberships = MembershipSerializer(many=True)
    join_requests = WaitingPhoneSerializer(many=True, help_text="These await an owner's yes.")


class TokenSerializer(serializers.Serializer[Any]):
    token = serializers.CharField()
    user = MeSerializer()


class OpenView(APIView):
    authentication_classes = []
    permission_classes = [AllowAny]


class LoginView(OpenView):
    @extend_schema(request=LoginSerializer, responses=TokenSerializer)
    def post(self, request: Request) -> Response:
        """Signs in with a password."""
        body = LoginSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        user = sign_in.check_password(request._request, **body.validated_data)
        return Response(TokenSerializer({"token": sign_in.new_token(user), "user": user}).data)


class JoinView(OpenView):
    @extend_schema(request=JoinSerializer, responses=TokenSerializer)
    def post(self, request: Request) -> Response:
        """Signs a new device in with an invitation's code."""
        body = JoinSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        user = invitations.join(request._request, **body.validated_data).user
        return Response(TokenSerializer({"token": sign_in.new_token(user), "user": user}).data)


class LogoutView(APIView):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        """Revokes the token that the request carries."""
        if request.auth:
            sign_in.revoke_token(request.auth)
        return Response(status=204)


class MeView(APIView):
    @extend_schema(responses=MeSerializer)
    def get(self, request: Request) -> Response:
        """The signed-in user's clubs, roles and players."""
        return Response(MeSerializer(request.user).data)


class InvitationSerializer(StrictModelSerializer):
    code = serializers.CharField(read_only=True, allow_null=True)
    url = serializers.SerializerMethodField(help_text="Null too if no phone can reach the site.")
    works_once = serializers.BooleanField(read_only=True)
    allows = serializers.CharField(read_only=True, help_text="For a person to read.")

    class Meta:
        model = Invitation
        fields = ["id", "club", "role", "player", "asks_who", "allows", "code", "url"]
        fields += ["works_once", "expires_at", "used_at", "revoked_at"]

    def get_url(self, invitation: Invitation) -> str | None:
        code = invitation.code
        return code and url_if_phones_reach(self.context["request"], invitations.join_path(code))


class InvitationViewSet(Creates[Invitation], mixins.DestroyModelMixin):
    """Links to join a club. `code` and `url` are shown once; DELETE revokes the link."""

    queryset = Invitation.objects.all()
    serializer_class = InvitationSerializer
    filterset_fields = ["club"]
    reader = Role.OWNER
    service = staticmethod(invitations.invite)

    def perform_destroy(self, instance: Invitation) -> None:
        invitations.revoke_invitation(user_of(self.request), instance)


class MembershipViewSet(Edits[Membership], mixins.DestroyModelMixin):
    """The users and devices that have access to a club.

    DELETE revokes one, and the open invitations that it made or joined by.
    """

    queryset = Membership.objects.select_related("user", "player")
    serializer_class = MembershipSerializer
    filterset_fields = ["club"]
    reader = Role.OWNER
    service = staticmethod(memberships.save_membership)

    def perform_destroy(self, instance: Membership) -> None:
        memberships.revoke_membership(user_of(self.request), instance)

    @extend_schema(request=HandOverSerializer)
    @action(["POST"], detail=True, url_path="hand-over")
    def hand_over(self, request: Request, pk: str) -> Response:
        """Makes this user an owner in the caller's place.

        On an install of one club, a superuser's rights pass on too.
        """
        successor, keeps = self.get_object(), self.body(HandOverSerializer)["keeps"]
        return self.answer(hand_over(user_of(request), successor, keeps))
