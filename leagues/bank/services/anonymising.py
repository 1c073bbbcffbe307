"""Anonymising a player takes their name and accounts out of the bank's lines."""

from typing import Any

from django.db.models import QuerySet
from more_itertools import batched

from clubs.models import Player
from leagues.bank.models import BankLine
from leagues.bank.names import MemberNames
from leagues.money.models import Method, Voucher


def follow_anonymising(instance: Player, **signal: Any) -> None:
    if not instance.anonymised_at or instance.entrant:
        return
    before = Player.objects.filter(pk=instance.pk, anonymised_at=None).first()
    if before is None:
        return
    spellings = [before, *before.merged.all()]
    ids = {each.pk for each in spellings}
    # Anonymising has already put the new name where it found the old one spelt exactly.
    old = [(instance.pk, name) for each in spellings for name in (each.name, *each.nicknames)]
    others = Player.objects.filter(club=instance.club_id, merged_into=None).exclude(pk=instance.pk)
    # With the others' names, "Anna Berg" is somebody else than "Anna".
    old += [(each.pk, name) for each in others for name in (each.name, *each.nicknames)]
    names = MemberNames([(instance.pk, instance.name), *old])
    lines = BankLine.objects.filter(club=instance.club_id)
    facts = lines.values_list(
        "pk", "name", "iban", "purpose", "voucher__debtor", "voucher__creditor"
    )
    theirs = {
        pk: iban
        for pk, name, iban, purpose, *parties in facts
        if ids.intersection(parties) or instance.pk in names.in_name(f"{name} . {purpose}")
    }
    accounts = set(theirs.values()) - {""}
    erased = [
        pk for pk, iban in lines.values_list("pk", "iban") if pk in theirs or iban in accounts
    ]
    for some in batched(erased, 500):
        lines.filter(pk__in=some).update(name="", iban="", purpose="", reference="")
    _erase_notes(instance, MemberNames(old))


def _erase_notes(player: Player, names: MemberNames) -> None:
    """A note that was taken from a purpose has the bank's spelling, which anonymising misses."""
    # A plain QuerySet, because the vouchers' manager refuses every update.
    notes: QuerySet[Any] = QuerySet(Voucher).filter(club=player.club_id, method=Method.BANK)
    for note in set(notes.values_list("note", flat=True)):
        if player.pk in names.in_full(note):
            notes.filter(note=note).update(note="")
