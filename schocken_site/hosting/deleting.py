"""Erases a club. It is the one thing that takes rows out of a log or ledger."""

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.utils.translation import gettext as _
from more_itertools import batched

from clubs.auth.devices import end_all_devices
from clubs.auth.memberships import forget_user
from clubs.base.access import require
from clubs.base.locks import busy, lock_books, lock_games, settling
from clubs.base.refusals import Invalid
from clubs.models import Club, Code, Role, User
from clubs.names import name_key
from games.models import Game
from schocken_site.club_rows import paths_to_club, rows_of


def delete_club(user: User | None, club: Club, typed_name: str) -> None:
    """Accounts with a password stay. Devices that had no other club end with it."""
    require(user, club.id, Role.OWNER)
    if name_key(typed_name) != name_key(club.name):
        raise Invalid("invalid", _("This is not the club's name."), "name")
    with settling(club.id) as is_ours, transaction.atomic():
        if not is_ours:
            raise busy()
        lock_games(rows_of(Game, club.id))
        lock_books(club.id)
        people = list(User.objects.filter(memberships__club=club))
        _erase_admin_history(club)
        Code.objects.filter(tv_of=club).delete()
        for model in reversed(paths_to_club()):
            # Django's own delete would load every row, and stop at those that protect others.
            rows = rows_of(model, club.id)
            rows._raw_delete(rows.db)
        for person in people:
            if not (person.has_usable_password() or person.memberships.exists()):
                forget_user(person)
                end_all_devices(person)


def _erase_admin_history(club: Club) -> None:
    """It repeats names and notes."""
    for model in paths_to_club():
        kind = ContentType.objects.filter(
            app_label=model._meta.app_label, model=model._meta.model_name
        )
        history = LogEntry.objects.filter(content_type__in=kind)
        if history.exists():
            for ids in batched(rows_of(model, club.id).values_list("pk", flat=True), 500):
                history.filter(object_id__in=[str(id) for id in ids]).delete()
    LogEntry.objects.filter(object_id=str(club.id)).delete()
