from datetime import timedelta

from django.conf import settings
from django.db import migrations, models
from django.utils import timezone


def note_who_joined(apps, schema_editor):
    known = apps.get_model("clubs", "Invitation").known_to.through
    joined = apps.get_model("clubs", "Membership").objects.exclude(invitation=None)
    known.objects.bulk_create(
        known(invitation_id=invitation, user_id=user)
        for invitation, user in joined.values_list("invitation", "user")
    )


def let_tokens_expire(apps, schema_editor):
    """Nobody knows when they were last used, so their time begins now."""
    tokens = apps.get_model("knox", "AuthToken").objects.filter(expiry=None)
    tokens.update(expiry=timezone.now() + timedelta(days=400))


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0003_merges_and_retiring"),
        ("knox", "0009_extend_authtoken_field"),
    ]

    operations = [
        migrations.AddField(
            model_name="invitation",
            name="known_to",
            field=models.ManyToManyField(
                editable=False, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.RunPython(note_who_joined, migrations.RunPython.noop),
        migrations.RunPython(let_tokens_expire, migrations.RunPython.noop),
    ]
