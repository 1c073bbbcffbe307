from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0012_join_requests_and_checklist"),
        ("games", "0007_virtual_seats"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("status", "playing")), fields=["club"], name="running_games"
            ),
        ),
    ]
