from django.conf import settings
from django.db import migrations, models

import clubs.names


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_when_an_entry_was_made"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="evening",
            name="note",
            field=models.CharField(
                blank=True,
                max_length=200,
                validators=[clubs.names.validate_text],
                verbose_name="note",
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                condition=models.Q(
                    models.Func(
                        "data",
                        output_field=models.BooleanField(),
                        template="replace(CAST(%(expressions)s AS text), 'note', '') "
                        "<> CAST(%(expressions)s AS text)",
                    )
                ),
                fields=["game"],
                name="noted_entries",
            ),
        ),
    ]
