"""The routes that publish a club's leaderboards, and take them back."""

from typing import Any

from rest_framework import mixins, serializers

from clubs.base.api.views import Creates, StrictModelSerializer, user_of
from clubs.models import Role
from leagues.seasons.models import PublicLink
from leagues.seasons.services import publishing


class PublicLinkSerializer(StrictModelSerializer):
    url = serializers.SerializerMethodField(help_text="Only in the answer that created the link.")

    class Meta:
        model = PublicLink
        fields = ["id", "club", "note", "url", "created_at", "revoked_at"]

    def get_url(self, link: PublicLink) -> str | None:
        return publishing.public_url(self.context["request"], link.code) if link.code else None


class PublicLinkViewSet(Creates[PublicLink], mixins.DestroyModelMixin):
    """A link that shows the club's leaderboards without a sign-in. DELETE revokes it."""

    queryset = PublicLink.objects.all()
    serializer_class = PublicLinkSerializer
    filterset_fields = ["club"]
    reader = Role.OWNER
    service = staticmethod(publishing.publish)

    def store(self, fields: dict[str, Any]) -> PublicLink:
        link = super().store(fields)
        # A link is shown only once, so none is kept that has no address.
        publishing.public_url(self.request, link.code or "")
        return link

    def perform_destroy(self, instance: PublicLink) -> None:
        publishing.revoke(user_of(self.request), instance)
