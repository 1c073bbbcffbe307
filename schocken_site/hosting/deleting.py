"""Erases a club. It is the one thing that takes rows out of a log or ledger."""

from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.contenttypes.models import ContentType
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _
from more_itertools import batched

from clubs.auth.devices import end_all_devices
from clubs.auth.memberships import forget_user
from clubs.base.access import require
from clubs.base.club_rows import paths_to_club, rows_of
from clubs.base.locks import busy, lock_books, lock_games, settling
from clubs.base.refusals import Invalid
from clubs.base.vanished import met_a_deletion
from clubs.models import Club, Code, Role, User
from clubs.names import name_key
from games.models import Game
from leagues.transfer.archive.authors import authors_of

ATTEMPTS = 3


def delete_club(user: User | None, club: Club, typed_name: str) -> None:
    """Accounts with a password stay. Devices that had no other club end with it."""
    require(user, club.id, Role.OWNER)
    if name_key(typed_name) != name_key(club.name):
        raise Invalid("invalid", _("This is not the club's name."), "name")
    erase_club(club, [author for author, _name, _player in authors_of(club.id)])


def erase_club(club: Club, authors: list[UUID]) -> None:
    with settling(club.id) as is_ours:
        for _attempt in range(ATTEMPTS if is_ours else 0):
            try:
                return _erase(club, authors)
            except IntegrityError as error:
                # A writer that takes no lock added a row to a table that was emptied already.
                if not met_a_deletion(error):
                    raise
    raise busy()


@transaction.atomic
def _erase(club: Club, authors: list[UUID]) -> None:
    lock_games(rows_of(Game, club.id))
    lock_books(club.id)
    # From here on nobody can commit a row that refers to the club.
    list(Club.objects.select_for_update().filter(id=club.id).values("id"))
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
    _erase_authors(authors)


def _erase_authors(ids: list[UUID]) -> None:
    """Erase those who came with an archive, unless another club's rows name them too."""
    unused = User.objects.filter(
        id__in=ids,
        is_active=False,
        last_login=None,
        memberships=None,
        password__startswith=UNUSABLE_PASSWORD_PREFIX,
    )
    left = set(unused.values_list("id", flat=True))
    for model in paths_to_club():
        for name in (field.name for field in model._meta.fields if field.related_model is User):
            naming = model._base_manager.filter(**{f"{name}__in": left}).order_by()
            left -= set(naming.values_list(name, flat=True).distinct())
    User.objects.filter(id__in=left).delete()


def _erase_admin_history(club: Club) -> None:
    """Erase the admin's history of the club, because it repeats names and notes."""
    for model in paths_to_club():
        kind = ContentType.objects.filter(
            app_label=model._meta.app_label, model=model._meta.model_name
        )
        history = LogEntry.objects.filter(content_type__in=kind)
        if history.exists():
            for ids in batched(rows_of(model, club.id).values_list("pk", flat=True), 500):
                history.filter(object_id__in=[str(id) for id in ids]).delete()
    LogEntry.objects.filter(object_id=str(club.id)).delete()
