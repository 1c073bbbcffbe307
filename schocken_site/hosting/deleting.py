"""Erases a club. It is the one thing that takes rows out of a log or ledger."""

from functools import cache
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.contenttypes.models import ContentType
from django.db import IntegrityError, transaction
from django.db.models import Model
from django.utils.translation import gettext as _
from more_itertools import batched

from clubs.auth.devices import end_all_devices
from clubs.auth.memberships import forget_user
from clubs.base.access import require
from clubs.base.club_rows import paths_to_club, rows_of
from clubs.base.locks import busy, lock_books, lock_games, restoring_club, settling
from clubs.base.refusals import Invalid
from clubs.base.vanished import met_a_deletion
from clubs.models import Club, Code, Role, User
from clubs.names import name_key
from games.models import Game
from leagues.transfer.archive.authors import authors_of
from schocken_site.hosting.models import Arrival
from schocken_site.hosting.operating import set_suspended

ATTEMPTS = 3
ROWS_AT_ONCE = 900


def delete_club(user: User | None, club: Club, typed_name: str) -> None:
    """Accounts with a password stay. Devices that had no other club end with it."""
    require(user, club.id, Role.OWNER)
    if name_key(typed_name) != name_key(club.name):
        raise Invalid("invalid", _("This is not the club's name."), "name")
    with restoring_club(club.id) as is_ours:
        if not is_ours:
            raise busy()
        erase_club(club, [author for author, _name, _player in authors_of(club.id)])


def erase_club(club: Club, authors: list[UUID]) -> None:
    """The caller holds `restoring_club`. If its process ends, `erase_abandoned` goes on."""
    with settling(club.id) as is_ours:
        for _attempt in range(ATTEMPTS if is_ours else 0):
            try:
                _close(club, authors)
                _thin_out(club)
                return _erase_the_rest(club, authors)
            except IntegrityError as error:
                # A writer that takes no lock added a row to a table that was emptied already.
                if not met_a_deletion(error):
                    raise
    raise busy()


@transaction.atomic
def _close(club: Club, authors: list[UUID]) -> None:
    """Put everybody out first, so that no member sees or downloads half a club."""
    _lock(club)
    set_suspended(club, True)
    Arrival.objects.get_or_create(club=club, defaults={"authors": [*map(str, authors)]})
    _erase_admin_history(club)
    Code.objects.filter(tv_of=club).delete()
    people = list(User.objects.filter(memberships__club=club))
    club.memberships.all().delete()
    for person in people:
        if not (person.has_usable_password() or person.memberships.exists()):
            forget_user(person)
            end_all_devices(person)


def _thin_out(club: Club) -> None:
    """Erase the bulk in short transactions, because SQLite has one writer for all clubs."""
    for model in _referrers_first():
        rows = rows_of(model, club.id).order_by().values_list("pk", flat=True)
        while ids := list(rows[:ROWS_AT_ONCE]):
            some = model._base_manager.filter(pk__in=ids)
            some._raw_delete(some.db)


@cache
def _referrers_first() -> list[type[Model]]:
    """List the tables that can be emptied one by one. One that refers to itself cannot."""
    left = [*paths_to_club()]
    order: list[type[Model]] = []
    while True:
        referred_to = {field.related_model for model in left for field in model._meta.fields}
        free = [model for model in left if model not in referred_to and model is not Arrival]
        if not free:
            return order
        order += free
        left = [model for model in left if model not in free]


@transaction.atomic
def _erase_the_rest(club: Club, authors: list[UUID]) -> None:
    _lock(club)
    for model in reversed(paths_to_club()):
        # Django's own delete would load every row, and stop at those that protect others.
        rows = rows_of(model, club.id)
        rows._raw_delete(rows.db)
    _erase_authors(authors)


def _lock(club: Club) -> None:
    lock_games(rows_of(Game, club.id))
    lock_books(club.id)
    # From here on nobody can commit a row that refers to the club.
    list(Club.objects.select_for_update().filter(id=club.id).values("id"))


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
