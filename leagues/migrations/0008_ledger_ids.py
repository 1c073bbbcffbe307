import uuid

from django.db import migrations, models


def give_ids(apps, schema_editor):
    entries = apps.get_model("leagues", "LedgerEntry")._base_manager
    field, connection = entries.model._meta.get_field("uuid"), schema_editor.connection
    new_ids = [
        (field.get_db_prep_value(uuid.uuid4(), connection), pk)
        for pk in entries.values_list("pk", flat=True)
    ]
    with connection.cursor() as cursor:
        cursor.executemany("UPDATE leagues_ledgerentry SET uuid = %s WHERE id = %s", new_ids)
    # PostgreSQL alters no table whose checks are still outstanding.
    connection.check_constraints([entries.model._meta.db_table])


class Migration(migrations.Migration):
    dependencies = [("leagues", "0007_formulas")]

    operations = [
        migrations.AddField("ledgerentry", "uuid", models.UUIDField(null=True, editable=False)),
        migrations.RunPython(give_ids, migrations.RunPython.noop),
        migrations.AlterField(
            "ledgerentry", "uuid", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)
        ),
    ]
