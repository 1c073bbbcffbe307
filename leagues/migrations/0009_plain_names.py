from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("leagues", "0008_ledger_ids")]

    operations = [
        migrations.RenameModel("Books", "SettlementState"),
        migrations.RenameModel("Tally", "DayCounts"),
    ]
