"""One's own account: recovering it, its devices, and codes for another device."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from clubs.auth import accounts, codes, devices, sign_in
from clubs.auth.api import MeSerializer, OpenView, TokenSerializer
from clubs.base.api.views import ClubRow, Strict, user_of
from clubs.models import Club, Code


def _body(serializer: type[Strict], request: Request) -> dict[str, Any]:
    body = serializer(data=request.data, context={"request": request})
    body.is_valid(raise_exception=True)
    return dict(body.validated_data)


class AccountChangeSerializer(Strict):
    username = serializers.CharField(max_length=150, required=False)
    password = serializers.CharField(max_length=1000, trim_whitespace=False, required=False)
    address = serializers.EmailField(
        max_length=254,
        required=False,
        allow_blank=True,
        help_text="Counts once the link that is mailed to it has been opened. Empty removes it.",
    )
    current_password = serializers.CharField(
        max_length=1000, trim_whitespace=False, required=False, help_text="If there is one."
    )


class ChangedAccountSerializer(serializers.Serializer[Any]):
    token = serializers.CharField(allow_null=True, help_text="A new password ends all others.")
    user = MeSerializer()


class AccountView(APIView):
    @extend_schema(request=AccountChangeSerializer, responses=ChangedAccountSerializer)
    def post(self, request: Request) -> Response:
        """Sets one's own user name, password or address.

        A device gives name and password, or only an address for notices.
        """
        user, change = user_of(request), _body(AccountChangeSerializer, request)
        accounts.save_account(request._request, user, **change)
        token = sign_in.new_token(user) if "password" in change else None
        return Response(ChangedAccountSerializer({"token": token, "user": user}).data)


class RecoverySerializer(Strict):
    address = serializers.EmailField(max_length=254)


class RecoveryView(OpenView):
    @extend_schema(request=RecoverySerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Mails a link for a new password. The answer is the same without such an account."""
        accounts.send_recovery(request._request, **_body(RecoverySerializer, request))
        return Response(status=204)


class NewCodeSerializer(Strict):
    tv_of = ClubRow(
        queryset=Club.objects.all(),
        required=False,
        help_text="The device becomes a screen of this club: it reads the table and the standings.",
    )


class CodeSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    expires_at = serializers.DateTimeField()


class CodesView(APIView):
    @extend_schema(request=NewCodeSerializer, responses=CodeSerializer)
    def post(self, request: Request) -> Response:
        """Makes a code that signs one other device in, within ten minutes."""
        text, code = codes.short_code(user_of(request), **_body(NewCodeSerializer, request))
        return Response(CodeSerializer({"code": text, "expires_at": code.expires_at}).data)


class RedeemSerializer(Strict):
    code = serializers.CharField(max_length=200)


class RedeemView(OpenView):
    @extend_schema(request=RedeemSerializer, responses=TokenSerializer)
    def post(self, request: Request) -> Response:
        """Signs in with a code from another device."""
        text = _body(RedeemSerializer, request)["code"]
        user = codes.redeem(request, codes.find(request, text, Code.Purpose.SIGN_IN))
        return Response(TokenSerializer({"token": sign_in.new_token(user), "user": user}).data)


class DeviceSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    kind = serializers.CharField(help_text="`browser`, `token` or `screen`.")
    name = serializers.CharField(help_text="For a person to read.")
    created_at = serializers.DateTimeField()
    last_used_at = serializers.DateTimeField(help_text="Up to six hours early.")


class DevicesSerializer(serializers.Serializer[Any]):
    results = DeviceSerializer(many=True)


class DevicesView(APIView):
    @extend_schema(operation_id="auth_devices_list", responses=DevicesSerializer)
    def get(self, request: Request) -> Response:
        """The browsers and tokens by which the user is signed in, and the user's TVs."""
        return Response(DevicesSerializer({"results": devices.devices_of(user_of(request))}).data)


class DeviceView(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Ends one of the user's devices. Any other id changes nothing."""
        devices.end_device(user_of(request), id)
        return Response(status=204)
