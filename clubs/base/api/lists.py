"""Paging and filtering of lists."""

from typing import Any

import django_filters
from django.db import models
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django_filters.rest_framework import DjangoFilterBackend, FilterSet
from rest_framework.pagination import BasePagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from clubs.base.refusals import Invalid

PAGE_SIZE, MAX_PAGE_SIZE, MAX_PAGE = 50, 200, 1_000_000


class Pages(BasePagination):
    """Numbered pages without a count, which would cost a scan of the whole history."""

    def paginate_queryset(
        self, queryset: QuerySet[Any] | list[Any], request: Request, view: Any = None
    ) -> list[Any]:
        self.url = request.build_absolute_uri()
        self.number = min(_positive(request, "page", 1), MAX_PAGE)
        size = min(_positive(request, "page_size", PAGE_SIZE), MAX_PAGE_SIZE)
        rows = list(queryset[(self.number - 1) * size : self.number * size + 1])
        self.more = len(rows) > size
        return rows[:size]

    def get_paginated_response(self, data: Any) -> Response:
        following = replace_query_param(self.url, "page", self.number + 1)
        previous = replace_query_param(self.url, "page", self.number - 1)
        return Response(
            {
                "next": following if self.more else None,
                "previous": previous if self.number > 1 else None,
                "results": data,
            }
        )

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        link = {"type": "string", "nullable": True}
        return {
            "type": "object",
            "required": ["next", "previous", "results"],
            "properties": {"next": link, "previous": link, "results": schema},
        }

    def get_schema_operation_parameters(self, view: Any) -> list[Any]:
        return [
            {"name": name, "in": "query", "schema": {"type": "integer", "minimum": 1, **more}}
            for name, more in [
                ("page", {"default": 1}),
                ("page_size", {"default": PAGE_SIZE, "maximum": MAX_PAGE_SIZE}),
            ]
        ]


def _positive(request: Request, name: str, default: int) -> int:
    text = request.query_params.get(name) or str(default)
    if not (text.isascii() and text.isdigit() and len(text) < 20 and int(text)):
        raise Invalid("invalid", _("Give a whole number of 1 or more."), name)
    return int(text)


class IdFilterSet(FilterSet):  # type: ignore[misc]
    """Filters by plain ids: a choice of rows would tell which ids exist in other clubs."""

    FILTER_DEFAULTS = {
        **FilterSet.FILTER_DEFAULTS,
        models.ForeignKey: {"filter_class": django_filters.UUIDFilter},
        models.OneToOneField: {"filter_class": django_filters.UUIDFilter},
    }


class Filters(DjangoFilterBackend):  # type: ignore[misc]
    filterset_base = IdFilterSet
