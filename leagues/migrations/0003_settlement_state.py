import django.db.models.deletion
from django.db import migrations, models


def add_missing_books(apps, schema_editor):
    """Without a version, a club's derived data is rebuilt in the background."""
    books, club = apps.get_model("leagues", "Books"), apps.get_model("clubs", "Club")
    books.objects.bulk_create(books(club=one) for one in club.objects.filter(books=None))


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0002_change_of_a_player"),
        ("leagues", "0002_public_link"),
    ]

    operations = [
        migrations.AddField(
            model_name="books",
            name="due_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="books",
            name="failures",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="books",
            name="rebuilding",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="books",
            name="retry_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="books",
            name="version",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="standings",
            name="terms",
            field=models.TextField(default=""),
        ),
        migrations.AlterField(
            model_name="books",
            name="club",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                primary_key=True,
                related_name="books",
                serialize=False,
                to="clubs.club",
            ),
        ),
        migrations.RunPython(add_missing_books, migrations.RunPython.noop),
    ]
