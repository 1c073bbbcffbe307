"""What all routes share: strict bodies, club scope, client ids and repeats.

A creating route is a `ClubViewSet` with `Creates` (and `Edits`), a `StrictModelSerializer`,
and `service = staticmethod(save_thing)`.
"""

import hashlib
import json
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, TypeVar, cast
from uuid import UUID

from django.db import models, transaction
from django.db.backends.base.operations import BaseDatabaseOperations
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import mixins, serializers, viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.base.access import absent, club_id_of, clubs_of, require
from clubs.base.locks import lock_club
from clubs.base.refusals import Invalid, id_reused
from clubs.base.repeats import store_once
from clubs.base.screens import least_role
from clubs.models import Club, Role, User

M = TypeVar("M", bound=models.Model)
UUID_PATTERN = "[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"


def user_of(request: Request) -> User:
    return cast(User, request.user)


class IdField(serializers.UUIDField):
    """DRF would read the number 5 as a UUID."""

    def to_internal_value(self, data: Any) -> UUID:
        if not isinstance(data, str):
            self.fail("invalid", value=data)
        return super().to_internal_value(data)


class PlayerId(IdField):
    """A player's id as text, which is how the referee names players."""

    def to_internal_value(self, data: Any) -> Any:
        return str(super().to_internal_value(data))


@extend_schema_field(UUID)
class ClubRow(serializers.PrimaryKeyRelatedField[Any]):
    """The id of a row in one of the user's clubs. Any other id is a 404."""

    def __init__(self, *, club_path: str = "club", **kwargs: Any) -> None:
        self.club_path = club_path
        super().__init__(**kwargs)

    def to_internal_value(self, data: Any) -> Any:
        rows: Any = self.get_queryset()
        path = "id" if rows.model is Club else self.club_path
        mine = rows.filter(**{f"{path}__in": clubs_of(user_of(self.context["request"]))})
        row = mine.filter(id=IdField().to_internal_value(data)).first()
        if row is None:
            raise absent(self.field_name or self.parent.field_name)
        return row


class Strict(serializers.Serializer[Any]):
    """Refuses unknown fields: a misspelt one would otherwise be dropped without a word."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := [k for k in data if k not in self.fields]):
            detail = _("Unknown field. Known are: %(fields)s.") % {
                "fields": ", ".join(name for name, f in self.fields.items() if not f.read_only)
            }
            raise serializers.ValidationError(dict.fromkeys(unknown[:20], detail), "unknown_field")
        return super().to_internal_value(data)


class StrictModelSerializer(Strict, serializers.ModelSerializer[Any]):
    """Checks shapes only. Uniqueness and all other rules are the service's."""

    serializer_related_field = ClubRow
    # DRF's own field would ask a person for "a valid biginteger".
    serializer_field_mapping = {
        **serializers.ModelSerializer.serializer_field_mapping,
        models.BigIntegerField: serializers.IntegerField,
    }
    id = IdField(required=False)
    # Fields that an edit may repeat but not change.
    fixed: ClassVar[tuple[str, ...]] = ("id", "club")

    def build_standard_field(self, field_name: str, model_field: Any) -> Any:
        kind, options = super().build_standard_field(field_name, model_field)
        # SQLite would take larger numbers than PostgreSQL, and the API must not depend on which.
        ranges = BaseDatabaseOperations.integer_field_ranges
        if "max_value" in options and (span := ranges.get(model_field.get_internal_type())):
            options["min_value"] = max(options.get("min_value", span[0]), span[0])
            options["max_value"] = min(options["max_value"], span[1])
        return kind, options

    def get_validators(self) -> list[Any]:
        return []

    def get_uniqueness_extra_kwargs(self, names: Any, declared: Any, extra: Any) -> Any:
        return extra, {}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        for name in self.fixed if self.instance else ():
            if name in attrs and attrs[name] != getattr(self.instance, name):
                raise Invalid("fixed", _("This field cannot be changed."), name)
        return attrs


class ClubViewSet(mixins.ListModelMixin, mixins.RetrieveModelMixin, viewsets.GenericViewSet[M]):
    """Lists and reads the rows of the user's clubs."""

    club_path = "club"
    reader = Role.MEMBER
    lookup_value_regex = UUID_PATTERN

    def get_queryset(self) -> QuerySet[M]:
        rows = super().get_queryset()
        if getattr(self, "swagger_fake_view", False):
            return rows.none()
        # A list leaves out what the role may not read; a single row says so with a 403.
        role = least_role(self.request, self.reader if self.action == "list" else Role.MEMBER)
        return rows.filter(**{f"{self.club_path}__in": clubs_of(user_of(self.request), role)})

    def check_object_permissions(self, request: Request, obj: Any) -> None:
        if self.reader != Role.MEMBER:
            require(user_of(request), club_id_of(obj, self.club_path), self.reader)

    def body(self, serializer: type[serializers.Serializer[Any]]) -> dict[str, Any]:
        """Check the body of an action, and return its values."""
        checked = serializer(data=self.request.data, context=self.get_serializer_context())
        checked.is_valid(raise_exception=True)
        return dict(checked.validated_data)

    def answer(self, row: M, status: int = 200) -> Response:
        return Response(self.get_serializer(row).data, status=status)


def fingerprint_of(body: Any) -> str:
    return hashlib.sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()


class Creates(ClubViewSet[M]):
    """POST, with an optional client id. The model is `Repeatable`."""

    service: Callable[..., Any]

    def store(self, fields: dict[str, Any]) -> M:
        """`fields` holds the checked body and its fingerprint."""
        row = self.get_queryset().model(**fields)
        self.service(user_of(self.request), row)
        return row

    def create(self, request: Request) -> Response:
        fingerprint = fingerprint_of(request.data)

        def store() -> M:
            fields = self.body(cast(Any, self.get_serializer_class()))
            return self.store({**fields, "fingerprint": fingerprint})

        row, is_new = store_once(lambda: self._repeat(fingerprint), store)
        return self.answer(row, 201 if is_new else 200)

    def _repeat(self, fingerprint: str) -> M | None:
        try:
            row_id = IdField().to_internal_value(self.request.data["id"])
        except (KeyError, TypeError, serializers.ValidationError):
            return None
        rows = self.get_queryset()
        if not rows.model._base_manager.filter(id=row_id).exists():
            return None
        readable = {f"{self.club_path}__in": clubs_of(user_of(self.request), self.reader)}
        known = rows.filter(id=row_id, fingerprint=fingerprint, **readable).first()
        if known is None:
            raise id_reused()
        return known


class Edits(ClubViewSet[M]):
    """Adds PATCH, which stores the changed row through `service`."""

    service: Callable[..., Any]

    @transaction.atomic
    def partial_update(self, request: Request, pk: str) -> Response:
        row = self.get_object()
        # Locked and read again, so that two edits of different fields both hold.
        lock_club(club_id_of(row, self.club_path))
        row = self.get_object()
        checked = self.get_serializer(row, data=request.data, partial=True)
        checked.is_valid(raise_exception=True)
        for name, value in checked.validated_data.items():
            setattr(row, name, value)
        self.service(user_of(request), row)
        return self.answer(row)
