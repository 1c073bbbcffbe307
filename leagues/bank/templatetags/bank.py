from typing import Any

from django import template

from clubs.models import Club
from leagues.bank.models import BankLine, LineState
from leagues.bank.services.comparison import compare
from leagues.money.models import BankAccount

register = template.Library()


@register.simple_tag
def bank_state(club: Club) -> dict[str, Any] | None:
    """A club without an account sees nothing of statements."""
    if not BankAccount.objects.filter(club=club).exists():
        return None
    waiting = BankLine.objects.in_state(LineState.OPEN).filter(club=club).count()
    return {"open": waiting, "comparison": compare(club.pk)}
