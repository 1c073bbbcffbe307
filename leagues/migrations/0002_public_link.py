import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import clubs.names


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0001_initial"),
        ("leagues", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="PublicLink",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("fingerprint", models.CharField(blank=True, editable=False, max_length=64)),
                (
                    "created_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, editable=False, verbose_name="created"
                    ),
                ),
                (
                    "note",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[clubs.names.validate_text],
                        verbose_name="note",
                    ),
                ),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                (
                    "revoked_at",
                    models.DateTimeField(
                        blank=True, editable=False, null=True, verbose_name="revoked"
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="clubs.club",
                        verbose_name="club",
                    ),
                ),
            ],
            options={
                "ordering": ["-created_at", "id"],
            },
        ),
    ]
