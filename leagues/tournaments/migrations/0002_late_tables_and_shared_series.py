import uuid
from typing import Any

import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import clubs.names


def await_running_tables(apps: Any, schema_editor: Any) -> None:
    tables = apps.get_model("tournaments", "Table").objects
    tables.filter(session__ends_at__isnull=False, session__time_called=False).update(awaited=True)


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="session",
            name="missed_games_count",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="entrant",
            name="checked_out",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="entrant",
            name="paid",
            field=models.BooleanField(default=False, verbose_name="has paid"),
        ),
        migrations.AddField(
            model_name="table",
            name="awaited",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="table",
            name="late_games",
            field=models.JSONField(blank=True, default=list, editable=False),
        ),
        migrations.AddField(
            model_name="tournament",
            name="announcement",
            field=models.CharField(
                blank=True,
                max_length=200,
                validators=[clubs.names.validate_text],
                verbose_name="announcement",
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="most_entrants",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="Nobody can enter once so many have. A withdrawal frees a place.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(2),
                    django.core.validators.MaxValueValidator(1000),
                ],
                verbose_name="limit on places",
            ),
        ),
        migrations.CreateModel(
            name="Identity",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("person", models.PositiveIntegerField()),
                (
                    "entrant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournaments.entrant",
                    ),
                ),
                (
                    "series",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="identities",
                        to="tournaments.series",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("series", "entrant"), name="one_identity_an_entrant"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="SharedTournament",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "series",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="shared",
                        to="tournaments.series",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="shared",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("series", "tournament"), name="shared_only_once"
                    )
                ],
            },
        ),
        migrations.RunPython(await_running_tables, migrations.RunPython.noop),
    ]
