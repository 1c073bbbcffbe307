from django.db import models

from clubs.models import Club

# The position of an entry that has none yet. It sorts after all that have one.
WAITING = 2**63 - 1


class FeedEntry(models.Model):
    """Something was written. Triggers insert these, and `numbering` puts them in order."""

    # No constraint: erasing a club's rows inserts entries until the club itself goes.
    club = models.ForeignKey(
        Club, models.DO_NOTHING, related_name="+", db_constraint=False, db_index=False
    )
    position = models.BigIntegerField(db_default=WAITING)
    kind = models.TextField()
    object_id = models.UUIDField()
    # The only user who may read the object, if it is personal.
    only_for = models.UUIDField(null=True)

    class Meta:
        indexes = [models.Index(fields=["club", "position"], name="feed_in_order")]

    def __str__(self) -> str:
        return f"{self.kind} {self.object_id}"
