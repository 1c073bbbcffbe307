"""The club's catalogue of fines as the table offers it, and those given tonight."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from clubs.models import Role
from clubs.ui.visits import Visit, club_page, id_in, refusals_as_messages
from games.tonight import Tonight
from leagues.money.models import CENT, Fine, FineType
from leagues.money.services.fines import withdraw_fine
from leagues.money.services.wording import fine_price
from leagues.table.pages.returning import back_to_table


def catalogue(club_id: UUID, units: dict[str, str]) -> list[dict[str, Any]]:
    offered = FineType.objects.filter(club_id=club_id, active=True)
    return [offer(fine, units) for fine in offered.order_by("name")]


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


@require_POST
@club_page(Role.SCOREKEEPER)
def withdraw(visit: Visit) -> HttpResponse:
    fine = get_object_or_404(Fine, club=visit.club, pk=id_in(visit.request.POST.get("fine")))
    with refusals_as_messages(visit.request):
        withdraw_fine(visit.user, fine)
    return back_to_table(visit.club, fine.day)
