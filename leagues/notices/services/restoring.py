from django.db import connection, transaction
from django.utils import timezone

from leagues.notices.models import Notice, Watch


def drop_pending_notices() -> None:
    """A backup does not know which notices were sent after it was made."""
    # The backup may be of a release that had none.
    if Watch._meta.db_table in connection.introspection.table_names():
        with transaction.atomic():
            Notice.objects.filter(state__in=Notice.UNSENT).update(state=Notice.State.DROPPED)
            Watch.objects.update(restored=True, look_at=timezone.now())
