import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def make_screens(apps, schema_editor):
    """Only a TV's code made a device of this name that came by no invitation."""
    apps.get_model("clubs", "Membership").objects.filter(
        role="member",
        player=None,
        invitation=None,
        device="",
        user__first_name="TV",
        user__username__startswith="device-",
        user__password__startswith="!",
    ).update(role="screen")


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0008_entrants"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="membership",
            name="membership_role",
        ),
        migrations.AddField(
            model_name="invitation",
            name="used_at",
            field=models.DateTimeField(blank=True, editable=False, null=True, verbose_name="used"),
        ),
        migrations.AddField(
            model_name="membership",
            name="set_up_by",
            field=models.ForeignKey(
                blank=True,
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            model_name="membership",
            name="role",
            field=models.CharField(
                choices=[
                    ("screen", "Screen"),
                    ("member", "Member"),
                    ("scorekeeper", "Scorekeeper"),
                    ("treasurer", "Treasurer"),
                    ("owner", "Owner"),
                ],
                max_length=12,
                verbose_name="role",
            ),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("role__in", ["screen", "member", "scorekeeper", "treasurer", "owner"])
                ),
                name="membership_role",
            ),
        ),
        migrations.RunPython(make_screens, migrations.RunPython.noop),
    ]
