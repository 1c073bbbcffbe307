from typing import Any

from django.contrib import admin
from django.db.models import Count, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from clubs.base.access import clubs_of
from clubs.base.admin import BY_CLUB, ClubAdmin, user_of
from clubs.models import Player, Role
from games import services
from games.models import Evening, Game


@admin.register(Evening)
class EveningAdmin(ClubAdmin[Evening]):
    writer = Role.SCOREKEEPER
    fields = ["club", "date", "venue", "host", "note"]
    list_display = ["date", "venue", "club", "games_played"]
    list_filter = [BY_CLUB]
    list_select_related = ["club"]
    ordering = ["-date", "-created_at"]

    class Media:
        css = {"all": ["games/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Evening]:
        # A join would count the games of all evenings, and not just of those on the page.
        games = Game.objects.filter(evening=OuterRef("pk")).order_by().values("evening")
        return (
            super()
            .get_queryset(request)
            .annotate(game_count=games.annotate(n=Count("*")).values("n"))
        )

    @admin.display(description=_("Games"))
    def games_played(self, evening: Any) -> int:
        return evening.game_count or 0

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        club = clubs_of(user_of(request), Role.SCOREKEEPER).first()
        return {"date": club.today()} if club else {}

    def save_model(self, request: HttpRequest, obj: Evening, form: Any, change: bool) -> None:
        twins = Evening.objects.filter(club=obj.club, date=obj.date, venue=obj.venue)
        if not change and (twin := twins.first()):
            obj.id = twin.id  # opened twice, it is still one evening
            twin.host = obj.host or twin.host
            obj = twin
        services.save_evening(user_of(request), obj)

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "host":
            # The host of an old evening may have retired since.
            clubs = clubs_of(user_of(request), Role.SCOREKEEPER)
            hosts = Q(active=True) | Q(id__in=Evening.objects.filter(club__in=clubs).values("host"))
            kwargs["queryset"] = Player.objects.filter(hosts, club__in=clubs)
        return super().formfield_for_foreignkey(db_field, request, **kwargs)

    def response_add(
        self, request: HttpRequest, obj: Evening, post_url_continue: str | None = None
    ) -> HttpResponse:
        if "_save" in request.POST and "_popup" not in request.POST:
            return HttpResponseRedirect(reverse("admin:games_game_add", query={"evening": obj.id}))
        return super().response_add(request, obj, post_url_continue)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if evening := kwargs.get("obj"):
            games = evening.games.select_related("loser").prefetch_related("seats__player")
            context["games"] = games.defer("state").order_by("number")
        return super().render_change_form(request, context, *args, **kwargs)
