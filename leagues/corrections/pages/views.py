from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.base.refusals import Invalid
from clubs.models import Role
from clubs.ui.visits import Visit, club_page, refusals_as_messages
from games.models import Game
from leagues.corrections.effects import PlayerEffect
from leagues.corrections.pages.forms import CorrectionForm
from leagues.corrections.services import Corrected, correct
from leagues.money.services.units import format_amount, unit_names


@require_POST
@club_page(Role.SCOREKEEPER)
def correct_game(visit: Visit, game: UUID) -> HttpResponse:
    """The first post shows what would change. The second, with `sure`, changes it."""
    found = get_object_or_404(visit.club.games, pk=game)
    form, is_sure = CorrectionForm(visit.request.POST), "sure" in visit.request.POST
    with refusals_as_messages(visit.request):
        if not form.is_valid():
            raise Invalid("invalid", _("Correct one thing at a time."))
        corrected = correct(visit.user, found, form.correction(), dry_run=not is_sure)
        if not corrected.changes:
            messages.info(visit.request, _("That is what the game says already."))
        elif is_sure:
            messages.success(visit.request, " ".join([_("Corrected."), corrected.changes[0]]))
        else:
            return _preview(visit, found, corrected)
        game = corrected.game
    return redirect("web:game", visit.club.pk, game)


def _preview(visit: Visit, game: Game, corrected: Corrected) -> HttpResponse:
    sent, units = visit.request.POST, unit_names(visit.club.pk)
    context: dict[str, Any] = {
        "section": "evenings",
        "game": game,
        "changes": corrected.changes,
        "effects": [(each.name, list(_outcomes(each, units))) for each in corrected.effects],
        "sent": [(name, v) for name in CorrectionForm.base_fields for v in sent.getlist(name)],
    }
    return visit.render("corrections/preview.html", context)


def _outcomes(effect: PlayerEffect, units: dict[str, str]) -> Iterator[str]:
    if points := effect.points:
        signed = ("+" if points > 0 else "−") + floatformat(abs(points), -2)
        told = _("%(points)s point") if abs(points) == 1 else _("%(points)s points")
        yield told % {"points": signed}
    for unit, amount in sorted(effect.owes.items()):
        told = _("pays %(amount)s more") if amount > 0 else _("pays %(amount)s less")
        yield told % {"amount": format_amount(abs(amount), unit, units)}
