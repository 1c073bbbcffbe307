"""A member's own notices in one club. Nobody reads another's."""

from typing import Any

from django.conf import settings
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.auth.devices import device_of
from clubs.base.api.views import ClubViewSet, Strict, user_of
from clubs.base.features import require_switched_on
from clubs.models import Club
from leagues.notices import push
from leagues.notices.models import CHOOSABLE, MAX_ENDPOINT, Notice
from leagues.notices.services import choosing


def _kinds(help_text: str) -> serializers.ListField:
    kind = serializers.ChoiceField([kind.value for kind in CHOOSABLE])
    return serializers.ListField(child=kind, max_length=len(CHOOSABLE), help_text=help_text)


class NoticeChoicesSerializer(Strict):
    push = _kinds("The kinds that go to your subscribed browsers.")
    mail = _kinds("The kinds that go to your confirmed address.")
    language = serializers.ChoiceField([code for code, _name in settings.LANGUAGES])
    can_get_mail = serializers.BooleanField(read_only=True)
    subscribed = serializers.BooleanField(
        read_only=True, help_text="Whether this session or token has a push subscription."
    )
    push_key = serializers.CharField(read_only=True, help_text="The `applicationServerKey`.")


class PushKeysSerializer(Strict):
    p256dh = serializers.CharField(max_length=100)
    auth = serializers.CharField(max_length=30)


class PushSubscriptionSerializer(Strict):
    """A subscription, as a browser's `PushSubscription.toJSON()` gives it."""

    endpoint = serializers.CharField(max_length=MAX_ENDPOINT)
    keys: Any = PushKeysSerializer()
    expirationTime = serializers.FloatField(required=False, allow_null=True, help_text="Ignored.")


class NoticeSerializer(serializers.ModelSerializer[Notice]):
    class Meta:
        model = Notice
        fields = ["id", "kind", "channel", "state", "tries", "failure", "created_at"]
        read_only_fields = fields


class TrialSerializer(serializers.Serializer[Any]):
    queued = serializers.IntegerField(help_text="To how many browsers and mailboxes it goes.")


class NoticesViewSet(ClubViewSet[Club]):
    queryset = Club.objects.all()
    club_path = "id"
    serializer_class = NoticeChoicesSerializer

    def check_object_permissions(self, request: Request, obj: Any) -> None:
        require_switched_on(obj, "notices")

    def choices(self, request: Request, pk: str) -> Response:
        """Which notices you have chosen. At first, none."""
        return self._choices(self.get_object())

    def choose(self, request: Request, pk: str) -> Response:
        """Chooses your notices. A list that is sent replaces the one before."""
        club, checked = self.get_object(), self.get_serializer(data=request.data, partial=True)
        checked.is_valid(raise_exception=True)
        choosing.choose(user_of(request), club, **checked.validated_data)
        return self._choices(club)

    @extend_schema(request=PushSubscriptionSerializer, responses=NoticeChoicesSerializer)
    def subscribe(self, request: Request, pk: str) -> Response:
        """Sets the push subscription of this session or token. It ends with the sign-in."""
        club, body = self.get_object(), self.body(PushSubscriptionSerializer)
        device = device_of(request)
        choosing.subscribe(user_of(request), club, device, body["endpoint"], **body["keys"])
        return self._choices(club)

    def unsubscribe(self, request: Request, pk: str) -> Response:
        """Ends the push subscription of this session or token."""
        choosing.end_subscription(user_of(request), self.get_object(), device_of(request))
        return Response(status=204)

    @extend_schema(responses=NoticeSerializer(many=True), filters=False)
    def notices(self, request: Request, pk: str) -> Response:
        """Your notices of the last 90 days, newest first."""
        own = Notice.objects.filter(club=self.get_object(), user=user_of(request))
        page = self.paginate_queryset(own)  # type: ignore[arg-type]
        return self.get_paginated_response(NoticeSerializer(page, many=True).data)

    @extend_schema(request=None, responses=TrialSerializer)
    def trial(self, request: Request, pk: str) -> Response:
        """Sends you a notice, to see that they arrive."""
        return Response({"queued": choosing.send_trial(user_of(request), self.get_object())})

    def _choices(self, club: Club) -> Response:
        user = user_of(self.request)
        chosen = choosing.chosen_by(user, club)
        return Response(
            {
                **vars(chosen),
                "language": chosen.language.partition("-")[0],
                "can_get_mail": choosing.can_get_mail(user),
                "subscribed": choosing.is_subscribed(user, club, device_of(self.request)),
                "push_key": push.public_key(),
            }
        )
