"""How much one club may store.

A record is whatever a person adds: a player, an evening, a game, a fine, a payment. Every hundred
entries of a game, or of the ledger, are one more.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import F, Model, Sum
from django.utils.translation import gettext as _

from clubs.base.access import club_id_of
from clubs.base.club_rows import paths_to_club, rows_of
from clubs.base.locks import lock_club
from clubs.base.refusals import Conflict
from clubs.models import Club, Invitation, JoinRequest, Membership, Player, Repeatable
from games.models import Game
from games.writer import LogWriter
from leagues.money.models import LedgerEntry, Tariff
from leagues.seasons.models import PublicLink
from leagues.transfer.models import Import
from schocken_site.hosting.models import Usage

ENTRIES_A_RECORD = 100
# Games that are running when the quota is reached can still be played out.
GRACE = 100
# A full club must still be able to let people in, so these are no records.
WAYS_IN = (Invitation, JoinRequest, Membership, PublicLink)
# Their rows are inserted in bulk, unseen, so the next of them counts the club afresh.
BRING_MANY_ROWS = (Import, Tariff)
MOST_OF_A_KIND: dict[type[Model], int] = {Player: 1000, **dict.fromkeys(WAYS_IN, 2000)}


def counted_models() -> list[type[Model]]:
    return [each for each in paths_to_club() if issubclass(each, Repeatable) and each is not Club]


def quota_of(usage: Usage) -> int:
    return settings.QUOTA if usage.quota is None else usage.quota


def count_row(sender: type[Model], instance: Model, **signal: Any) -> None:
    if not (settings.HOSTING and instance._state.adding):
        return
    club_id = club_id_of(instance, paths_to_club()[sender])
    is_entrant = isinstance(instance, Player) and instance.entrant
    if (
        not is_entrant
        and (most := MOST_OF_A_KIND.get(sender))
        and _of_kind(sender, club_id) >= most
    ):
        raise _full(most, sender._meta.verbose_name_plural)
    if sender not in WAYS_IN:
        _add(club_id, 1, afresh=sender in BRING_MANY_ROWS)


def _of_kind(model: type[Model], club_id: UUID) -> int:
    """A tournament's entrants are records, but take no player's place."""
    return model._default_manager.filter(**{paths_to_club()[model]: club_id}).count()


def count_games(writers: Sequence[LogWriter], **signal: Any) -> None:
    """Only one roll in a hundred gets as far as a query."""
    if not settings.HOSTING:
        return
    added: Counter[UUID] = Counter()
    for writer in writers:
        before = writer.version - len(writer.entries)
        hundreds = writer.version // ENTRIES_A_RECORD - before // ENTRIES_A_RECORD
        added[writer.game.club_id] += hundreds + writer.game._state.adding
    grace = 0 if any(writer.game._state.adding for writer in writers) else GRACE
    for club_id, records in (+added).items():
        _add(club_id, records, grace=grace)


@transaction.atomic
def _add(club_id: UUID, records: int, *, grace: int = 0, afresh: bool = False) -> None:
    lock_club(club_id)
    usage = usage_of(club_id)
    if afresh or usage.records + records > quota_of(usage) + grace:
        usage = recount(club_id)
    require_room(usage, records - grace)
    Usage.objects.filter(club=club_id).update(records=F("records") + records)


def check_ahead(club_id: UUID, records: int, **signal: Any) -> None:
    """The running count misses deletions, so the club is counted afresh before a refusal."""
    if settings.HOSTING and records:
        usage = usage_of(club_id)
        if usage.records + records > quota_of(usage):
            require_room(recount(club_id), records)


def check_afresh(club_id: UUID, **signal: Any) -> None:
    if settings.HOSTING:
        require_room(recount(club_id))
        require_within_kinds(club_id)


def require_room_in_a_new_club(rows: Counter[type[Model]]) -> None:
    records = sum(rows[each] for each in counted_models())
    require_room(Usage(), records + rows[LedgerEntry] // ENTRIES_A_RECORD)


def usage_of(club_id: UUID) -> Usage:
    return Usage.objects.filter(club=club_id).first() or recount(club_id)


def require_room(usage: Usage, records: int = 0) -> None:
    if usage.records + records > quota_of(usage):
        raise _full(quota_of(usage), _("records"))


@transaction.atomic
def recount(club_id: UUID) -> Usage:
    lock_club(club_id)
    rows = sum(rows_of(each, club_id).count() for each in counted_models() if each not in WAYS_IN)
    entries = rows_of(Game, club_id).aggregate(sum=Sum(F("version") / ENTRIES_A_RECORD, default=0))
    ledger = rows_of(LedgerEntry, club_id).count() // ENTRIES_A_RECORD
    counted = {"records": rows + entries["sum"] + ledger}
    return Usage.objects.update_or_create(club_id=club_id, defaults=counted)[0]


def _full(most: int, things: object) -> Conflict:
    detail = _("A club on this site holds at most %(most)s %(things)s. Ask the site's operator.")
    return Conflict("quota_reached", detail % {"most": most, "things": things})


def require_within_kinds(club_id: UUID) -> None:
    for model, most in MOST_OF_A_KIND.items():
        if _of_kind(model, club_id) > most:
            raise _full(most, model._meta.verbose_name_plural)
