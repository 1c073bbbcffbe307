"""A member pays the kitty from their own phone."""

from django.http import HttpResponse
from stdnum import iban

from clubs.ui.visits import Visit, club_page
from leagues.money.services import bank
from leagues.money.services.tabs import tab_of
from leagues.settlement.services import wait_until_settled


@club_page()
def pay(visit: Visit) -> HttpResponse:
    context = {"section": "money", "up_to_date": wait_until_settled(visit.club.pk)}
    if player := visit.player:
        transfer = bank.transfer(player)
        context |= {"tab": tab_of(player), "transfer": transfer}
        context["iban"] = transfer and iban.format(transfer.iban)
    return visit.render("money/pay.html", context)
