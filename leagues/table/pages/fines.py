"""The club's fines as the table offers them, and as phones give and withdraw them."""

from collections import Counter
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import QuerySet
from django.http import JsonResponse
from django.utils.translation import gettext as _

from clubs.alphabet import Alphabetical
from clubs.base.access import absent
from clubs.base.refusals import Conflict
from clubs.base.repeats import stored_before
from clubs.models import Player
from clubs.ui.visits import Visit
from games.models import Evening
from games.tonight import Tonight
from leagues.money.models import CENT, Fine, FineType
from leagues.money.services.fines import fines_of, give_fine, withdraw_fine
from leagues.money.services.wording import fine_price
from leagues.table.pages.answering import IdsField, from_the_queue, refusal_as_json

# How often a fine was given on this many evenings decides its place.
RECENT_EVENINGS = 10


def catalogue(club_id: UUID, units: dict[str, str]) -> list[dict[str, Any]]:
    """List the frequent first. The latest evening is left out, so that no button moves tonight."""
    offered = list(
        FineType.objects.filter(club_id=club_id, active=True).order_by(Alphabetical("name"))
    )
    if len(offered) > 1:
        recent = Evening.objects.filter(club_id=club_id).order_by("-date")[1 : RECENT_EVENINGS + 1]
        fines = Fine.objects.filter(evening__in=recent.values("pk"), withdrawn_at=None)
        times = Counter(fines.values_list("fine_type", flat=True))
        offered.sort(key=lambda each: -times[each.pk])
    return [offer(each, units) for each in offered]


def offer(fine: FineType, units: dict[str, str]) -> dict[str, Any]:
    unit = "€" if fine.unit == CENT else units[fine.unit]
    return {
        "id": fine.pk,
        "name": fine.name,
        "asks": "quantity" if fine.counts else "amount" if fine.amount is None else "",
        "price": fine_price(fine, units),
        "counted": (fine.per or "×") if fine.counts else unit,
        "scale": 100 if fine.unit == CENT else 1,
    }


def given(tonight: Tonight) -> QuerySet[Fine]:
    return Fine.objects.filter(
        evening__club=tonight.club, evening__date=tonight.date, withdrawn_at=None
    ).order_by("-created_at")


class GivingForm(forms.Form):
    id = forms.UUIDField()
    evening = forms.UUIDField()
    player = forms.UUIDField()
    fine_type = forms.UUIDField()
    quantity = forms.IntegerField(required=False)
    amount = forms.IntegerField(required=False)
    # The fines that the phone knows to be for other offences.
    seen = IdsField(required=False)
    # The phone leaves this out once the table has said that there were two offences.
    careful = forms.BooleanField(required=False)


class WithdrawingForm(forms.Form):
    id = forms.UUIDField()
    fine = forms.UUIDField()


@from_the_queue(GivingForm)
def give(visit: Visit, *, seen: list[str], careful: bool, **fields: Any) -> JsonResponse:
    """Unlike the API, this asks back if another phone has given the same fine."""
    club = visit.club
    if repeat := stored_before(Fine, fields["id"], club_id=club.pk):
        return JsonResponse({"id": repeat.pk})
    for name, model in (("evening", Evening), ("player", Player), ("fine_type", FineType)):
        fields[name] = model.objects.filter(club=club, pk=fields[name]).first()
        if fields[name] is None:
            raise absent(name)
    fine = Fine(club=club, **fields)
    same = fines_of(club.pk, fine.day).filter(player=fine.player, fine_type=fine.fine_type)
    if careful and same.exclude(pk__in=seen).exists():
        detail = _("Another phone has given this fine too.")
        return refusal_as_json(Conflict("stale_version", detail), isTwinFine=True)
    return JsonResponse({"id": give_fine(visit.user, fine).pk})


@from_the_queue(WithdrawingForm)
def withdraw(visit: Visit, id: UUID, fine: UUID) -> JsonResponse:
    found = Fine.objects.filter(club=visit.club, pk=fine).first()
    if found is None:
        raise absent("fine")
    withdraw_fine(visit.user, found)
    return JsonResponse({"id": id})
