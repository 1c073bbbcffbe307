"""Who may found a club, and bringing one in from a file that nobody vouches for."""

import gzip
import zlib
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from typing import IO

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from clubs.auth.limits import Limit, address_of
from clubs.base.refusals import Conflict, TooLarge
from clubs.models import Club, Membership, Player, Role, User
from leagues.transfer.archive.envelope import damaged, read_lines
from leagues.transfer.archive.restore import restore
from schocken_site.club_rows import paths_to_club, rows_of
from schocken_site.hosting import quotas

DAY = timedelta(days=1)
CLUBS_AN_OWNER = 5
MOST_UNPACKED = 100 * 1024 * 1024


def is_open() -> bool:
    """Not before the operator has an account, whose setup link ends with the first user."""
    return settings.HOSTING and User.objects.exists()


def count_founding(request: HttpRequest) -> None:
    user = request.user
    if user.is_superuser:
        return
    owned = user.memberships.filter(role=Role.OWNER).count() if user.is_authenticated else 0
    if owned >= CLUBS_AN_OWNER:
        detail = _("You own %(most)s clubs already. Ask the site's operator for another.")
        raise Conflict("quota_reached", detail % {"most": CLUBS_AN_OWNER})
    limits = Limit(f"clubs from {address_of(request)}", 5, DAY), Limit("new clubs", 100, DAY)
    for limit in limits:
        limit.check()
    for limit in limits:
        limit.count()


def check_archive(request: HttpRequest, file: IO[bytes]) -> None:
    """Before any transaction, so that a file that fails has still used up a try."""
    limit = Limit(f"archives from {address_of(request)}", 10, DAY)
    limit.check()
    limit.count()
    # What is wrong with a file that cannot be unpacked is said by the reading below.
    with suppress(OSError, EOFError, zlib.error):
        if gzip.GzipFile(fileobj=file, mode="rb").seek(MOST_UNPACKED + 1) > MOST_UNPACKED:
            detail = _(
                "This archive unpacks to over 100 MB. Ask the site's operator to restore it."
            )
            raise TooLarge("too_large", detail, "file")
    # A restore checks a table's rows by their number, which a repeated table could fake.
    tables = Counter(str(line.get("table")) for line in read_lines(file) if isinstance(line, dict))
    if any(times > 1 for times in tables.values()):
        raise damaged(_("it holds a table twice"))


@transaction.atomic
def bring_in(owner: User, file: IO[bytes]) -> Club:
    """Call `check_archive` first."""
    club = restore(file)
    _require_own_players(club)
    quotas.require_room(quotas.recount(club.id))
    quotas.require_within_kinds(club.id)
    Membership.objects.create(club=club, user=owner, role=Role.OWNER)
    return club


def _require_own_players(club: Club) -> None:
    """Seats and authors name players too, and would show another club's."""
    others = Player.with_entrants.exclude(club=club)
    for model in paths_to_club():
        for field in model._meta.fields:
            if field.related_model is Player:
                named = rows_of(model, club.id).order_by().values(field.name)
                if others.filter(id__in=named).exists():
                    raise damaged(_("it names a player of another club"))
