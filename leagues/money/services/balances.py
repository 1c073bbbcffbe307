"""Who owes whom now."""

from uuid import UUID

from django.db.models import F, Q, QuerySet

from leagues.money.models.ledger import Balance


def balances(club_id: UUID, player_id: UUID | None = None) -> QuerySet[Balance]:
    """A club's, or those in which one player is debtor or creditor; the kitty sorts first."""
    found = Balance.objects.filter(club_id=club_id).select_related("debtor", "creditor")
    if player_id:
        found = found.filter(Q(debtor=player_id) | Q(creditor=player_id))
    return found.order_by(
        F("debtor__name").asc(nulls_first=True), F("creditor__name").asc(nulls_first=True), "unit"
    )
