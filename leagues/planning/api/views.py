from typing import Any, TypeVar

import django_filters
from django.db import models, transaction
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.base.access import clubs_of
from clubs.base.api.lists import IdFilterSet
from clubs.base.api.views import ClubViewSet, Creates, Edits, user_of
from clubs.base.features import require_switched_on
from clubs.base.locks import lock_club
from clubs.models import Club
from leagues.planning.api import serializers
from leagues.planning.models import CalendarLink, CalendarRule, Deadline, PlannedEvening
from leagues.planning.services import answers, dates, links, opening, rules

M = TypeVar("M", bound=models.Model)


class CalendarViewSet(ClubViewSet[M]):
    """Shows nothing of a club whose calendar is off."""

    def get_queryset(self) -> QuerySet[M]:
        rows = super().get_queryset()
        return rows.filter(club__calendar=True) if self.action == "list" else rows

    def check_object_permissions(self, request: Request, obj: Any) -> None:
        require_switched_on(obj.club, "calendar")


class CalendarRuleViewSet(
    CalendarViewSet[CalendarRule],
    Creates[CalendarRule],
    Edits[CalendarRule],
    mixins.DestroyModelMixin,
):
    """Plans evenings a year ahead. An edit plans them anew, but for what was set on one alone."""

    queryset = CalendarRule.objects.all()
    serializer_class = serializers.CalendarRuleSerializer
    filterset_fields = ["club"]
    service = staticmethod(rules.save_rule)

    def perform_destroy(self, instance: CalendarRule) -> None:
        rules.delete_rule(user_of(self.request), instance)


class PlannedEveningFilter(IdFilterSet):
    since = django_filters.DateFilter("date", "gte")
    until = django_filters.DateFilter("date", "lte")

    class Meta:
        model = PlannedEvening
        fields = ["club", "rule", "date", "called_off"]


class PlannedEveningViewSet(
    CalendarViewSet[PlannedEvening], Creates[PlannedEvening], Edits[PlannedEvening]
):
    """An evening to come. PATCH moves it, or calls it off."""

    queryset = PlannedEvening.objects.select_related("club__deadline").prefetch_related("answers")
    serializer_class = serializers.PlannedEveningSerializer
    filterset_class = PlannedEveningFilter
    service = staticmethod(dates.save_planned_evening)

    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        rules.plan_ahead(clubs_of(user_of(request)))
        return super().list(request, *args, **kwargs)

    @extend_schema(request=serializers.AnsweringSerializer)
    @action(["POST"], detail=True, url_path="answer")
    def give_answer(self, request: Request, pk: str) -> Response:
        """Says yes or no, in place of an earlier answer. A scorekeeper may do so for anybody."""
        evening, body = self.get_object(), self.body(serializers.AnsweringSerializer)
        answers.answer(user_of(request), evening, body.pop("player", None), **body)
        return self.answer(self.get_object())

    @extend_schema(responses=serializers.ProposedSeatsSerializer)
    @action(["GET"], detail=True)
    def seats(self, request: Request, pk: str) -> Response:
        """The first game's proposed seats: those who said yes, and their guests."""
        evening = self.get_object()
        seats = [] if evening.called_off else opening.proposed_seats(evening.club, evening.date)
        return Response(serializers.ProposedSeatsSerializer({"results": seats}).data)


class ClubCalendarViewSet(ClubViewSet[Club]):
    queryset = Club.objects.all()
    club_path = "id"

    def check_object_permissions(self, request: Request, obj: Any) -> None:
        require_switched_on(obj, "calendar")


class DeadlineViewSet(ClubCalendarViewSet):
    """How many hours before an evening a member must say no to be excused."""

    serializer_class = serializers.ExcuseDeadlineSerializer

    def read(self, request: Request, pk: str) -> Response:
        return Response(self.get_serializer(Deadline.of(self.get_object())).data)

    @transaction.atomic
    def change(self, request: Request, pk: str) -> Response:
        """Sets the deadline for excuses."""
        club = self.get_object()
        lock_club(club.pk)
        deadline = Deadline.of(club)
        deadline.hours = self.body(self.serializer_class).get("hours", deadline.hours)
        return Response(self.get_serializer(rules.save_deadline(user_of(request), deadline)).data)


class CalendarLinkViewSet(ClubCalendarViewSet):
    serializer_class = serializers.CalendarLinkSerializer

    def read(self, request: Request, pk: str) -> Response:
        """Whether you have a link for a calendar app."""
        link = links.link_of(user_of(request), self.get_object())
        return Response({"created_at": link and link.created_at, "url": None})

    @extend_schema(request=None, responses={201: serializers.CalendarLinkSerializer})
    @transaction.atomic
    def make(self, request: Request, pk: str) -> Response:
        """Makes your link for a calendar app, in place of an earlier one."""
        link = links.make_link(user_of(request), CalendarLink(club=self.get_object()))
        url = links.link_url(request, link.code or "")
        return Response({"created_at": link.created_at, "url": url}, status=201)

    def revoke(self, request: Request, pk: str) -> Response:
        """Your link shows nothing any more."""
        links.revoke_link(user_of(request), self.get_object())
        return Response(status=204)
