"""Common fines, from which a new club ticks its catalogue."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from clubs.models import Club
from leagues.money.models import CENT, DRINK, FineTo, FineType


class StarterFine(NamedTuple):
    name: StrOrPromise
    amount: int
    per: StrOrPromise = ""
    unit: str = CENT
    to: str = FineTo.KITTY


STARTER_FINES = {
    "late": StarterFine(_("Coming late"), 10, _("minute")),
    "dropped_die": StarterFine(_("Die off the table"), 50),
    "out_of_turn": StarterFine(_("Rolling out of turn"), 50),
    "lifted_early": StarterFine(_("Lifting the cup too early"), 50),
    "too_many_throws": StarterFine(_("One throw too many"), 50),
    "dawdling": StarterFine(_("Holding up the game"), 20),
    "phone": StarterFine(_("Phone call at the table"), 100),
    "left_early": StarterFine(_("Leaving early"), 200),
    "no_shirt": StarterFine(_("Club shirt forgotten"), 200),
    "spilt_glass": StarterFine(_("Glass knocked over"), 1, unit=DRINK, to=FineTo.PLAYERS),
}


def starter_fines(club: Club | None = None) -> dict[str, FineType]:
    """Return unsaved kinds of fine in the active language, without those that the club has."""
    taken = set(FineType.objects.filter(club=club).values_list("name", flat=True)) if club else ()
    return {
        key: FineType(
            club_id=club and club.pk,  # type: ignore[misc]
            name=str(name),
            kind=FineType.Kind.PER_UNIT if per else FineType.Kind.FLAT,
            amount=amount,
            per=str(per),
            unit=unit,
            to=to,
        )
        for key, (name, amount, per, unit, to) in STARTER_FINES.items()
        if str(name) not in taken
    }
