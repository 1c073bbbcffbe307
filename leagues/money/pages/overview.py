"""Money's first page: the kitty at a glance, one's own tab, and who owes what."""

from collections import Counter
from dataclasses import dataclass, field
from uuid import UUID

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from clubs.models import Player
from clubs.ui.visits import Visit, club_page
from games.guests import earlier_guests
from leagues.money.dues import Dues
from leagues.money.models import CENT, DRINK, Balance
from leagues.money.pages.forms import books
from leagues.money.pages.vouchers import offered_kinds
from leagues.money.services.balances import with_overdue
from leagues.money.services.bank import uses_bank
from leagues.money.services.closings import closing_of
from leagues.money.services.pickers import payers
from leagues.money.services.reported_payments import cents_waiting, waiting_in
from leagues.money.services.treasury import KittyDebtor, treasury


@dataclass
class Account:
    """What a player owes and is owed."""

    player: Player
    debts: list[Balance] = field(default_factory=list)
    credits: list[Balance] = field(default_factory=list)
    with_kitty: KittyDebtor | None = None

    @classmethod
    def of(cls, player: Player, balances: list[Balance]) -> "Account":
        debts = [one for one in balances if one.debtor_id == player.pk]
        return cls(player, debts, [one for one in balances if one.creditor_id == player.pk])

    @property
    def totals(self) -> list[tuple[str, int]]:
        totals: Counter[str] = Counter()
        for debt in self.debts:
            totals[debt.unit] += debt.amount
        return sorted(totals.items())

    @property
    def owed_to_kitty(self) -> int:
        return sum(one.amount for one in self.debts if one.unit == CENT and not one.creditor_id)

    @property
    def is_one_figure(self) -> bool:
        """A list of debts would only repeat the tab."""
        return len(self.debts) == 1 and bool(self.owed_to_kitty) and not self.credits

    @property
    def is_overdue(self) -> bool:
        return any(debt.overdue for debt in self.debts)


def _accounts(visit: Visit, balances: list[Balance], debtors: list[KittyDebtor]) -> list[Account]:
    """Return everybody's, beginning with the kitty's debtors in their order."""
    players = payers([visit.club])
    involved: set[UUID | None] = {party for b in balances for party in (b.debtor_id, b.creditor_id)}
    listed = players.exclude(pk__in=earlier_guests(players) - involved)
    accounts = {player.pk: Account.of(player, balances) for player in listed}
    first = []
    for debtor in debtors:
        if account := accounts.pop(debtor.player, None):
            account.with_kitty = debtor
            first.append(account)
    return [*first, *accounts.values()]


@require_safe
@club_page()
def money(visit: Visit) -> HttpResponse:
    club, context = visit.club, books(visit)
    balances, kitty, has_bank = with_overdue(club), treasury(club), uses_bank(club.pk)
    accounts = _accounts(visit, balances, kitty.debtors)
    own = Account.of(visit.player, balances) if visit.player else None
    context |= {
        "kitty": kitty,
        "uses_bank": has_bank,
        # A club that only buys rounds has no kitty to show.
        "has_kitty": has_bank or any([kitty.box, kitty.outstanding, kitty.credit]),
        "owing": [one for one in accounts if one.debts],
        "square": [one for one in accounts if not one.debts],
        "account": own,
        "reported": cents_waiting(own.player) if own and own.owed_to_kitty else 0,
    }
    if visit.is_treasurer:
        latest = club.evenings.filter(date__lte=club.today()).first()
        context |= {
            "waiting": waiting_in(club.pk).select_related("player__merged_into"),
            "kinds": offered_kinds(club),
            "has_drinks": any(one.unit == DRINK for one in balances),
            "dues_are_stopped": Dues.so_far(club).are_too_many(),
            "evening": latest if latest and not closing_of(club.pk, latest.date) else None,
        }
    return visit.render("money/money.html", context)
