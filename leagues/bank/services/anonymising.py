"""Anonymising a player takes their name and accounts out of the bank's lines."""

from typing import Any

from more_itertools import batched

from clubs.models import Player
from leagues.bank.models import BankLine
from leagues.bank.names import MemberNames


def follow_anonymising(instance: Player, **signal: Any) -> None:
    if not instance.anonymised_at or instance.entrant:
        return
    before = Player.objects.filter(pk=instance.pk, anonymised_at=None).first()
    if before is None:
        return
    spellings = [before, *before.merged.all()]
    ids = {each.pk for each in spellings}
    # Anonymising has already put the new name where it found the old one spelt exactly.
    known = [instance.name, *(name for each in spellings for name in (each.name, *each.nicknames))]
    names = MemberNames((instance.pk, name) for name in known)
    lines = BankLine.objects.filter(club=instance.club_id)
    facts = lines.values_list(
        "pk", "name", "iban", "purpose", "voucher__debtor", "voucher__creditor"
    )
    theirs = {
        pk: iban
        for pk, name, iban, purpose, *parties in facts
        if ids.intersection(parties) or names.in_name(f"{name} . {purpose}")
    }
    accounts = set(theirs.values()) - {""}
    erased = [
        pk for pk, iban in lines.values_list("pk", "iban") if pk in theirs or iban in accounts
    ]
    for some in batched(erased, 500):
        lines.filter(pk__in=some).update(name="", iban="", purpose="", reference="")
