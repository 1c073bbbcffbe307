import uuid

import django.db.models.deletion
import django.db.models.expressions
import django.db.models.functions.text
import django.db.models.lookups
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import clubs.models.base
import clubs.names


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("clubs", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Evening",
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
                    "date",
                    models.DateField(
                        validators=[clubs.models.base.validate_day], verbose_name="date"
                    ),
                ),
                (
                    "venue",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[clubs.names.validate_text],
                        verbose_name="venue",
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="evenings",
                        to="clubs.club",
                        verbose_name="club",
                    ),
                ),
            ],
            options={
                "verbose_name": "evening",
                "verbose_name_plural": "evenings",
                "ordering": ["-date", "-created_at", "id"],
                "indexes": [
                    models.Index(fields=["club", "date"], name="games_eveni_club_id_cda861_idx")
                ],
            },
        ),
        migrations.CreateModel(
            name="Game",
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
                ("number", models.PositiveIntegerField(verbose_name="number")),
                ("house_rules", models.JSONField(verbose_name="house rules")),
                ("seating", models.JSONField(verbose_name="seats")),
                ("creates_debts", models.BooleanField(default=True, verbose_name="creates debts")),
                ("version", models.PositiveIntegerField(default=0, verbose_name="version")),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("playing", "playing"),
                            ("finished", "finished"),
                            ("void", "void"),
                        ],
                        default="playing",
                        max_length=8,
                        verbose_name="status",
                    ),
                ),
                ("durchmarsch", models.BooleanField(default=False, verbose_name="Durchmarsch")),
                ("state", models.TextField(blank=True, editable=False)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="games",
                        to="clubs.club",
                        verbose_name="club",
                    ),
                ),
                (
                    "evening",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="games",
                        to="games.evening",
                        verbose_name="evening",
                    ),
                ),
                (
                    "loser",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.player",
                        verbose_name="loser",
                    ),
                ),
                (
                    "starter",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.player",
                        verbose_name="starter",
                    ),
                ),
            ],
            options={
                "verbose_name": "game",
                "verbose_name_plural": "games",
                "constraints": [
                    models.UniqueConstraint(fields=("evening", "number"), name="one_game_a_number"),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("loser__isnull", False), ("status", "finished")),
                            models.Q(
                                ("durchmarsch", False),
                                ("loser__isnull", True),
                                ("status__in", ["playing", "void"]),
                            ),
                            _connector="OR",
                        ),
                        name="only_a_finished_game_has_a_loser",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("number", models.PositiveIntegerField(verbose_name="number")),
                ("data", models.JSONField(verbose_name="entry")),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="entered"),
                ),
                (
                    "author",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="by",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to="games.game",
                        verbose_name="game",
                    ),
                ),
            ],
            options={
                "verbose_name": "entry",
                "verbose_name_plural": "entries",
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="one_entry_a_version"),
                    models.CheckConstraint(
                        condition=models.Q(("number__gte", 1)), name="entries_count_from_one"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Half",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(verbose_name="number")),
                ("final", models.BooleanField(verbose_name="final")),
                ("players", models.JSONField(verbose_name="players")),
                ("schock_aus", models.JSONField(verbose_name="Schock aus")),
                ("penalties", models.JSONField(verbose_name="penalties")),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="halves",
                        to="games.game",
                        verbose_name="game",
                    ),
                ),
                (
                    "loser",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.player",
                        verbose_name="loser",
                    ),
                ),
            ],
            options={
                "verbose_name": "half",
                "verbose_name_plural": "halves",
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="one_half_a_number"),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("final", False), ("number__gte", 1)),
                            ("number", 3),
                            _connector="OR",
                        ),
                        name="the_final_is_third",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Roll",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("half", models.PositiveSmallIntegerField(verbose_name="half")),
                ("round", models.PositiveSmallIntegerField(verbose_name="round")),
                ("throw", models.PositiveSmallIntegerField(verbose_name="throw")),
                ("dice", models.CharField(max_length=3, verbose_name="dice")),
                ("kept", models.CharField(blank=True, max_length=2, verbose_name="kept")),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="rolls",
                        to="games.game",
                        verbose_name="game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.player",
                        verbose_name="player",
                    ),
                ),
            ],
            options={
                "verbose_name": "roll",
                "verbose_name_plural": "rolls",
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("game", "half", "round", "player", "throw"), name="one_roll_a_throw"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("throw__range", (1, 3))), name="three_throws_at_most"
                    ),
                    models.CheckConstraint(
                        condition=django.db.models.lookups.Exact(
                            django.db.models.expressions.CombinedExpression(
                                django.db.models.functions.text.Length("dice"),
                                "+",
                                django.db.models.functions.text.Length("kept"),
                            ),
                            3,
                        ),
                        name="three_dice",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("half", models.PositiveSmallIntegerField(verbose_name="half")),
                ("number", models.PositiveSmallIntegerField(verbose_name="number")),
                ("mats", models.PositiveSmallIntegerField(verbose_name="mats")),
                ("taken", models.PositiveSmallIntegerField(verbose_name="mats taken")),
                ("schock_aus", models.BooleanField(verbose_name="Schock aus")),
                ("hands", models.JSONField(verbose_name="hands")),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="rounds",
                        to="games.game",
                        verbose_name="game",
                    ),
                ),
                (
                    "loser",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.player",
                        verbose_name="loser",
                    ),
                ),
                (
                    "winner",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.player",
                        verbose_name="winner",
                    ),
                ),
            ],
            options={
                "verbose_name": "round",
                "verbose_name_plural": "rounds",
                "ordering": ["half", "number"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("game", "half", "number"), name="one_round_a_number"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("winner", models.F("loser")), _negated=True),
                        name="winner_is_not_loser",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("mats__lte", 50)), name="at_most_all_mats"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveSmallIntegerField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to="games.game",
                        verbose_name="game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to="clubs.player",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "player"), name="one_seat_a_player"),
                    models.UniqueConstraint(fields=("game", "position"), name="one_player_a_seat"),
                ],
            },
        ),
    ]
