import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import migrations, models


def note_whose_sessions(apps, schema_editor):
    Browser, store = apps.get_model("clubs", "Browser"), SessionStore()
    users = {str(id) for id in apps.get_model("clubs", "User").objects.values_list("id", flat=True)}
    for session in apps.get_model("sessions", "Session").objects.iterator():
        if (user := store.decode(session.session_data).get(SESSION_KEY)) in users:
            Browser.objects.create(session=session, user_id=user)


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0004_links_and_token_expiry"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Browser",
            fields=[
                (
                    "session",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="sessions.session",
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="browsers",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Code",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                (
                    "purpose",
                    models.CharField(
                        choices=[("sign_in", "Sign In"), ("confirm_address", "Confirm Address")],
                        max_length=20,
                    ),
                ),
                ("expires_at", models.DateTimeField()),
                ("address", models.EmailField(blank=True, max_length=254)),
                (
                    "tv_of",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="clubs.club",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="codes",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.RunPython(note_whose_sessions, migrations.RunPython.noop),
    ]
