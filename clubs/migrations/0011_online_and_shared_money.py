from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0010_anonymised_authors"),
    ]

    operations = [
        migrations.AddField(
            model_name="club",
            name="online",
            field=models.BooleanField(
                default=False,
                help_text="Members may play from their own phones, with dice that the site rolls.",
                verbose_name="play online",
            ),
        ),
        migrations.AddField(
            model_name="club",
            name="shares_money",
            field=models.BooleanField(
                default=False,
                help_text="Shared pictures, texts for the group chat and the TV show who owes what.",
                verbose_name="show money when sharing",
            ),
        ),
    ]
