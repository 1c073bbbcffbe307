"""Closing an evening, and opening it again."""

from collections.abc import Iterable
from datetime import date
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from clubs.base.access import require_role
from clubs.base.snapshot import snapshot
from clubs.models import Club, Player, Role
from clubs.people.services import merged_ids
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, club_page, refusals_as_messages, refusals_on
from games.models import Game, Seat
from leagues.money.charges import host_of
from leagues.money.models import Cause, Closing
from leagues.money.services import closings
from leagues.money.services.closings import Mark
from leagues.money.services.tariffs import tariff_on
from leagues.money.services.wording import Wording
from leagues.seasons.pages.dates import games_on

MARKS = [(Mark.EXPECTED, _("Absent")), (Mark.EXCUSED, _("Excused")), (Mark.PRESENT, _("Was there"))]


class RosterForm(forms.Form):
    """A field for each member who sat in no game."""

    def __init__(self, data: QueryDict | None, marks: Iterable[tuple[Player, Mark]]) -> None:
        super().__init__(data)
        for player, mark in marks:
            self.fields[str(player.pk)] = forms.ChoiceField(
                label=player.name, choices=MARKS, initial=mark, widget=forms.RadioSelect
            )

    def marked(self, mark: Mark) -> list[UUID]:
        return [UUID(player) for player, chosen in self.cleaned_data.items() if chosen == mark]


@snapshot()
def _marks(club: Club, day: date) -> list[tuple[Player, Mark]]:
    """Return the members who sat in no game, each with a mark."""
    who, marks = merged_ids(club.pk), closings.proposed_marks(club, day)
    counting = games_on(club, day).exclude(status=Game.Status.VOID)
    seated = {who[seat.player_id] for seat in Seat.objects.filter(game__in=counting)}
    return [(one, marks[one.pk]) for one in club.players.filter(pk__in=marks.keys() - seated)]


@club_page()
def closing(visit: Visit, evening: UUID) -> HttpResponse:
    club, found = visit.club, get_object_or_404(visit.club.evenings, pk=evening)
    form = RosterForm(post_data(visit.request), _marks(club, found.date))
    if form.is_bound:
        require_role(visit.role, Role.TREASURER)
    if form.is_valid():
        with refusals_on(form):
            marked = map(form.marked, [Mark.EXCUSED, Mark.PRESENT, Mark.EXPECTED])
            closings.close_evening(visit.user, Closing(club=club, evening=found), *marked)
            messages.success(visit.request, _("The evening is closed."))
            return redirect("web:closing", club.pk, evening)
    tariff = tariff_on(club.pk, found.date)
    context = {
        "section": "money",
        "evening": found,
        "form": form,
        "closed": closings.closing_of(club.pk, found.date),
        "running": games_on(club, found.date).filter(status=Game.Status.PLAYING).exists(),
        "came_to_nothing": closings.came_to_nothing(club.pk, found.date),
        "absence": Wording(club).fee_rule(Cause.ABSENCE, tariff),
        "lacks_host": tariff.host_share and not host_of(club.pk, found.date, merged_ids(club.pk)),
    }
    return visit.render("money/closing.html", context, status=400 if form.errors else 200)


@require_POST
@club_page(Role.TREASURER)
def reopen(visit: Visit, evening: UUID) -> HttpResponse:
    day = get_object_or_404(visit.club.evenings, pk=evening).date
    with refusals_as_messages(visit.request):
        if closed := closings.closing_of(visit.club.pk, day):
            closings.reopen_evening(visit.user, closed)
        messages.success(visit.request, _("The evening is open again, and absence costs nothing."))
    return redirect("web:closing", visit.club.pk, evening)
