"""A game's pages. They only translate: every entry goes through the services."""

from typing import Any
from uuid import UUID

from django.contrib import admin
from django.contrib.admin.helpers import AdminForm
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs.base.access import clubs_of
from clubs.base.admin import BY_CLUB, ClubAdmin, only_club, user_of
from clubs.base.forms import show_refusal
from clubs.base.refusals import Refused
from clubs.models import Role
from games.admin.entering import ACTIONS, AmendForm, EntriesForm
from games.admin.sheet import GameOverview
from games.admin.starting import NewGameForm, PasteForm, SeatingForm
from games.models import Evening, Game
from games.replay import log_of
from games.text import game_as_text

RECENT_EVENINGS = 10


@admin.register(Game)
class GameAdmin(ClubAdmin[Game]):
    writer = Role.SCOREKEEPER
    list_display = ["__str__", "players", "status", "loser", "club"]
    list_filter = ["status", BY_CLUB]
    show_full_result_count = False
    ordering = ["-evening__date", "-created_at", "-number"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        games = super().get_queryset(request).select_related("club", "evening", "loser")
        if club := only_club(request):
            # Given one club's id, the database walks its evenings by date, and sorts only a few.
            games = games.filter(evening__club=club)
        return games.filter(evening__withdrawn=False).prefetch_related("seats__player")

    @admin.display(description=_("Players"))
    def players(self, game: Game) -> str:
        return ", ".join(seat.player.name for seat in game.seats.all())

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("paste/", view(self.paste_view), name="games_game_paste"),
            path("<uuid:object_id>/text/", view(self.text_view), name="games_game_text"),
            path(
                "<uuid:object_id>/amend/<uuid:entry_id>/",
                view(self.amend_view),
                name="games_game_amend",
            ),
            *super().get_urls(),
        ]

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        return self._new_game(request, SeatingForm)

    def paste_view(self, request: HttpRequest) -> HttpResponse:
        return self._new_game(request, PasteForm)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        game = self._game(request, object_id, to_change=request.method == "POST")
        forms = {action: form(game) for action, form in ACTIONS.items()}
        sent = None
        if request.method == "POST":
            action = next((action for action in ACTIONS if action in request.POST), "play")
            sent = forms[action] = ACTIONS[action](game, request.POST)
            if self._stored(request, sent):
                return _to_game(game.id)
            game = self._game(request, object_id)
        context = {"sheet": GameOverview(game), "forms": forms, "sent": sent}
        may_enter = self.has_change_permission(request, game)
        return self._page(request, "table", game, game=game, may_enter=may_enter, **context)

    def amend_view(self, request: HttpRequest, object_id: UUID, entry_id: UUID) -> HttpResponse:
        game = self._game(request, object_id, to_change=True)
        entry = get_object_or_404(game.entries, id=entry_id)
        log = log_of(game)
        ids = [step.id for step in log.steps]
        if str(entry_id) not in ids:
            self.message_user(request, gettext("That entry is no longer in force."), "error")
            return _to_game(game.id)
        form = AmendForm(game, log, ids.index(str(entry_id)), _posted(request))
        if self._stored(request, form):
            return _to_game(game.id)
        title = gettext("Amend entry %(number)s") % {"number": entry.number}
        return self._page(request, "amend", title, game=game, form=form)

    def text_view(self, request: HttpRequest, object_id: UUID) -> HttpResponse:
        text = game_as_text(self._game(request, object_id))
        return HttpResponse(text, content_type="text/plain; charset=utf-8")

    def _game(self, request: HttpRequest, id: object, *, to_change: bool = False) -> Game:
        game = get_object_or_404(self.get_queryset(request), id=_uuid(id))
        if to_change and not self.has_change_permission(request, game):
            raise PermissionDenied
        return game

    def _stored(self, request: HttpRequest, form: EntriesForm) -> bool:
        try:
            if form.is_valid():
                form.save(user_of(request))
        except Refused as refusal:
            show_refusal(form, refusal)
        return form.is_valid()

    def _new_game(self, request: HttpRequest, kind: type[NewGameForm]) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        mine = clubs_of(user_of(request), Role.SCOREKEEPER)
        evenings = Evening.objects.filter(club__in=mine).select_related("club")
        if "evening" not in request.GET:
            return self._page(request, "evenings", kind.title, evenings=evenings[:RECENT_EVENINGS])
        evening = get_object_or_404(evenings, id=_uuid(request.GET["evening"]))
        form = kind(evening, _posted(request))
        try:
            if form.is_valid():
                return _to_game(form.save(user_of(request)))
        except Refused as refusal:
            show_refusal(form, refusal)
        fieldsets = AdminForm(form, form.fieldsets, {})  # type: ignore[arg-type]
        return self._page(request, "start", form.title, form=form, fieldsets=fieldsets)

    def _page(self, request: HttpRequest, name: str, title: object, **more: Any) -> HttpResponse:
        request.current_app = self.admin_site.name
        context = {**self.admin_site.each_context(request), "opts": self.opts, "title": title}
        return TemplateResponse(request, f"admin/games/game/{name}.html", context | more)


def _posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


def _uuid(text: object) -> UUID:
    try:
        return UUID(str(text))
    except ValueError:
        raise Http404 from None


def _to_game(id: UUID) -> HttpResponse:
    return HttpResponseRedirect(reverse("admin:games_game_change", args=[id]))
