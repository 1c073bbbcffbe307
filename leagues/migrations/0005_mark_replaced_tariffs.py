from typing import Any

from django.db import migrations


def mark_replaced(apps: Any, schema_editor: Any) -> None:
    """A tariff was replaced if it was withdrawn only once the next of its date had been made."""
    tariffs = apps.get_model("leagues", "Tariff").objects
    for newer in list(tariffs.filter(withdrawn_at=None)):
        same_day = tariffs.filter(club_id=newer.club_id, starts_on=newer.starts_on)
        made = newer.created_at
        for older in same_day.exclude(withdrawn_at=None).order_by("-withdrawn_at"):
            if older.withdrawn_at < made:
                break
            tariffs.filter(pk=older.pk).update(replaced=True)
            made = older.created_at


class Migration(migrations.Migration):
    dependencies = [("leagues", "0004_late_entries_and_replaced_tariffs")]

    operations = [migrations.RunPython(mark_replaced, migrations.RunPython.noop)]
