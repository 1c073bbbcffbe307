import uuid

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import clubs.models.base
import clubs.names


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("clubs", "0001_initial"),
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Books",
            fields=[
                (
                    "club",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="clubs.club",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DuesMark",
            fields=[
                (
                    "club",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="clubs.club",
                    ),
                ),
                ("month", models.DateField()),
            ],
        ),
        migrations.CreateModel(
            name="Closing",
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
                    "withdrawn_at",
                    models.DateTimeField(blank=True, null=True, verbose_name="withdrawn at"),
                ),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.club",
                        verbose_name="club",
                    ),
                ),
                (
                    "entered_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="entered by",
                    ),
                ),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.evening",
                        verbose_name="evening",
                    ),
                ),
                (
                    "withdrawn_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="withdrawn by",
                    ),
                ),
            ],
            options={
                "verbose_name": "closed evening",
                "verbose_name_plural": "closed evenings",
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("withdrawn_at", None)),
                        fields=("evening",),
                        name="closing_once",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="FineType",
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
                    "name",
                    models.CharField(
                        max_length=60, validators=[clubs.names.validate_text], verbose_name="name"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("flat", "Flat"),
                            ("per_unit", "Per unit"),
                            ("free", "Free amount"),
                        ],
                        default="flat",
                        max_length=10,
                        verbose_name="kind",
                    ),
                ),
                ("amount", models.IntegerField(blank=True, null=True, verbose_name="amount")),
                ("unit", models.CharField(default="cent", max_length=20, verbose_name="unit")),
                (
                    "per",
                    models.CharField(
                        blank=True,
                        help_text="What is counted, such as “minute”.",
                        max_length=30,
                        validators=[clubs.names.validate_text],
                        verbose_name="per",
                    ),
                ),
                ("active", models.BooleanField(default=True, verbose_name="offered")),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.club",
                        verbose_name="club",
                    ),
                ),
            ],
            options={
                "verbose_name": "kind of fine",
                "verbose_name_plural": "catalogue of fines",
                "constraints": [
                    models.UniqueConstraint(fields=("club", "name"), name="fine_type_once"),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("amount", None), ("kind", "free")),
                            models.Q(
                                ("amount__gt", 0),
                                ("amount__isnull", False),
                                ("kind__in", ["flat", "per_unit"]),
                            ),
                            _connector="OR",
                        ),
                        name="fine_type_amount",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Fine",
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
                    "withdrawn_at",
                    models.DateTimeField(blank=True, null=True, verbose_name="withdrawn at"),
                ),
                (
                    "date",
                    models.DateField(
                        blank=True,
                        help_text="Only for a fine outside an evening.",
                        null=True,
                        validators=[clubs.models.base.validate_day],
                        verbose_name="date",
                    ),
                ),
                ("quantity", models.IntegerField(blank=True, null=True, verbose_name="quantity")),
                (
                    "name",
                    models.CharField(
                        max_length=60, validators=[clubs.names.validate_text], verbose_name="name"
                    ),
                ),
                ("unit", models.CharField(max_length=20, verbose_name="unit")),
                ("amount", models.IntegerField(blank=True, verbose_name="amount")),
                (
                    "note",
                    models.CharField(
                        blank=True,
                        max_length=200,
                        validators=[clubs.names.validate_text],
                        verbose_name="note",
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.club",
                        verbose_name="club",
                    ),
                ),
                (
                    "entered_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="entered by",
                    ),
                ),
                (
                    "evening",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.evening",
                        verbose_name="evening",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.player",
                        verbose_name="player",
                    ),
                ),
                (
                    "withdrawn_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="withdrawn by",
                    ),
                ),
                (
                    "fine_type",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="leagues.finetype",
                        verbose_name="kind of fine",
                    ),
                ),
            ],
            options={
                "verbose_name": "fine",
                "verbose_name_plural": "fines",
                "indexes": [models.Index(fields=["club", "date"], name="fine_by_date")],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("amount__gt", 0)), name="fine_amount_positive"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("date__isnull", False), ("evening", None)),
                            models.Q(("date", None), ("evening__isnull", False)),
                            _connector="OR",
                        ),
                        name="fine_has_one_date",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="LedgerEntry",
            fields=[
                ("unit", models.CharField(max_length=20, verbose_name="unit")),
                ("amount", models.BigIntegerField(verbose_name="amount")),
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("date", models.DateField(verbose_name="date")),
                (
                    "cause",
                    models.CharField(
                        choices=[
                            ("lost_game", "Lost game"),
                            ("lost_half", "Lost half"),
                            ("lost_final", "Lost final"),
                            ("durchmarsch", "Durchmarsch"),
                            ("mat", "Mat taken"),
                            ("schock_aus", "Schock aus"),
                            ("hand", "Named hand"),
                            ("fine", "Fine"),
                            ("guest_fee", "Guest fee"),
                            ("absence", "Absence"),
                            ("dues", "Monthly dues"),
                            ("payment", "Payment"),
                            ("round", "Bought the round"),
                            ("conversion", "Conversion to money"),
                            ("opening", "Opening balance"),
                            ("expense", "Expense"),
                        ],
                        max_length=20,
                        verbose_name="cause",
                    ),
                ),
                (
                    "source",
                    models.UUIDField(blank=True, db_index=True, null=True, verbose_name="source"),
                ),
                ("hand", models.CharField(blank=True, max_length=3, verbose_name="hand")),
                ("reversal", models.BooleanField(default=False, verbose_name="reversal")),
                (
                    "booked_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="booked at"
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.club",
                        verbose_name="club",
                    ),
                ),
                (
                    "creditor",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.player",
                        verbose_name="creditor",
                    ),
                ),
                (
                    "debtor",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.player",
                        verbose_name="debtor",
                    ),
                ),
            ],
            options={
                "verbose_name": "ledger entry",
                "verbose_name_plural": "ledger",
                "indexes": [
                    models.Index(fields=["club", "cause", "date"], name="ledger_by_cause"),
                    models.Index(fields=["debtor", "date"], name="ledger_by_debtor"),
                    models.Index(fields=["creditor", "date"], name="ledger_by_creditor"),
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("amount__gt", 0)), name="ledger_amount_positive"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("creditor__isnull", True), ("debtor__isnull", False)),
                            models.Q(("creditor__isnull", False), ("debtor__isnull", True)),
                            models.Q(
                                ("creditor__isnull", False),
                                ("debtor__isnull", False),
                                models.Q(("debtor", models.F("creditor")), _negated=True),
                            ),
                            _connector="OR",
                        ),
                        name="ledger_two_parties",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("unit", ""), _negated=True), name="ledger_has_unit"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "cause__in",
                                [
                                    "lost_game",
                                    "lost_half",
                                    "lost_final",
                                    "durchmarsch",
                                    "mat",
                                    "schock_aus",
                                    "hand",
                                    "fine",
                                    "guest_fee",
                                    "absence",
                                    "dues",
                                    "payment",
                                    "round",
                                    "conversion",
                                    "opening",
                                    "expense",
                                ],
                            )
                        ),
                        name="ledger_has_cause",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("source__isnull", False),
                            ("cause__in", ["dues", "guest_fee", "absence"]),
                            _connector="OR",
                        ),
                        name="ledger_has_source",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="RosterPlace",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "mark",
                    models.CharField(
                        choices=[
                            ("expected", "Expected"),
                            ("excused", "Excused"),
                            ("present", "Present"),
                        ],
                        default="expected",
                        max_length=10,
                    ),
                ),
                (
                    "closing",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="roster",
                        to="leagues.closing",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("closing", "player"), name="roster_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Season",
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
                    "name",
                    models.CharField(
                        max_length=60, validators=[clubs.names.validate_text], verbose_name="name"
                    ),
                ),
                (
                    "starts_on",
                    models.DateField(
                        validators=[clubs.models.base.validate_day], verbose_name="first day"
                    ),
                ),
                (
                    "ends_on",
                    models.DateField(
                        validators=[clubs.models.base.validate_day], verbose_name="last day"
                    ),
                ),
                (
                    "scoring",
                    models.CharField(
                        choices=[
                            ("par", "Par: fewer losses than the table sizes lead one to expect"),
                            ("loss_rate", "Loss rate: games lost per game played"),
                            ("penalty_points", "Penalty points: 1 a lost half, 1 more a lost game"),
                            (
                                "evening_points",
                                "Evening points: 7, 5, 4, 3, 2, and 1 for being there",
                            ),
                            ("weights", "The club's own weights"),
                        ],
                        default="par",
                        max_length=20,
                        verbose_name="scoring",
                    ),
                ),
                ("weights", models.JSONField(blank=True, default=dict, verbose_name="weights")),
                (
                    "min_games",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(10000)],
                        verbose_name="games needed for a rank",
                    ),
                ),
                (
                    "best_evenings",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="Leave it empty to count every evening.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000),
                        ],
                        verbose_name="best evenings that count",
                    ),
                ),
                (
                    "rank_guests",
                    models.BooleanField(default=False, verbose_name="guests get a rank"),
                ),
                (
                    "closed_at",
                    models.DateTimeField(
                        blank=True, editable=False, null=True, verbose_name="closed at"
                    ),
                ),
                ("frozen", models.JSONField(blank=True, editable=False, null=True)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seasons",
                        to="clubs.club",
                        verbose_name="club",
                    ),
                ),
            ],
            options={
                "verbose_name": "season",
                "verbose_name_plural": "seasons",
                "ordering": ["-starts_on", "id"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("ends_on__gte", models.F("starts_on"))),
                        name="season_ends_after_it_starts",
                        violation_error_message="The last day cannot come before the first.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "scoring__in",
                                ["par", "loss_rate", "penalty_points", "evening_points", "weights"],
                            )
                        ),
                        name="season_scoring_is_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("best_evenings__isnull", True),
                            ("best_evenings__gt", 0),
                            _connector="OR",
                        ),
                        name="season_counts_an_evening",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("closed_at__isnull", True), ("frozen__isnull", True)),
                            models.Q(("closed_at__isnull", False), ("frozen__isnull", False)),
                            _connector="OR",
                        ),
                        name="season_is_frozen_when_closed",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="SeasonEvent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "action",
                    models.CharField(
                        choices=[("closed", "closed"), ("reopened", "reopened")],
                        max_length=10,
                        verbose_name="action",
                    ),
                ),
                (
                    "note",
                    models.CharField(
                        blank=True,
                        max_length=200,
                        validators=[clubs.names.validate_text],
                        verbose_name="note",
                    ),
                ),
                ("at", models.DateTimeField(verbose_name="time")),
                (
                    "author",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="log",
                        to="leagues.season",
                    ),
                ),
            ],
            options={
                "ordering": ["at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Standings",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rows", models.JSONField(default=list)),
                ("totals", models.JSONField(default=dict)),
                ("stale", models.BooleanField(default=True)),
                ("checkpoint", models.JSONField(default=dict)),
                ("checkpoint_on", models.DateField(null=True)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="clubs.club",
                        verbose_name="club",
                    ),
                ),
                (
                    "season",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="leagues.season",
                        verbose_name="season",
                    ),
                ),
            ],
            options={
                "verbose_name": "table",
                "verbose_name_plural": "standings",
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("season__isnull", True)),
                        fields=("club",),
                        name="one_all_time_table",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="CoursePoint",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField()),
                ("places", models.JSONField()),
                (
                    "standings",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="course",
                        to="leagues.standings",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("standings", "date"), name="one_point_an_evening"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField()),
                ("evening", models.JSONField()),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="clubs.club",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("club", "date"), name="one_tally_a_date")
                ],
            },
        ),
        migrations.CreateModel(
            name="Tariff",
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
                    "withdrawn_at",
                    models.DateTimeField(blank=True, null=True, verbose_name="withdrawn at"),
                ),
                (
                    "starts_on",
                    models.DateField(
                        validators=[clubs.models.base.validate_day], verbose_name="in force from"
                    ),
                ),
                (
                    "monthly_dues",
                    models.PositiveIntegerField(default=0, verbose_name="monthly dues"),
                ),
                ("guest_fee", models.PositiveIntegerField(default=0, verbose_name="guest fee")),
                (
                    "absence",
                    models.CharField(
                        choices=[
                            ("nothing", "Nothing"),
                            ("flat", "A flat sum"),
                            ("average", "The members' average of that evening"),
                        ],
                        default="nothing",
                        max_length=10,
                        verbose_name="absence costs",
                    ),
                ),
                ("absence_fee", models.PositiveIntegerField(default=0, verbose_name="flat sum")),
                (
                    "excused_fee",
                    models.PositiveIntegerField(default=0, verbose_name="flat sum when excused"),
                ),
                (
                    "excused_percent",
                    models.PositiveSmallIntegerField(
                        default=0, verbose_name="percent of the average when excused"
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.club",
                        verbose_name="club",
                    ),
                ),
                (
                    "entered_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="entered by",
                    ),
                ),
                (
                    "withdrawn_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="withdrawn by",
                    ),
                ),
            ],
            options={
                "verbose_name": "tariff",
                "verbose_name_plural": "tariffs",
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("withdrawn_at", None)),
                        fields=("club", "starts_on"),
                        name="tariff_once",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("excused_fee__lte", models.F("absence_fee")),
                            ("excused_percent__lte", 100),
                        ),
                        name="tariff_excused_costs_no_more",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Price",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "event",
                    models.CharField(
                        choices=[
                            ("lost_game", "Lost game"),
                            ("lost_half", "Lost half"),
                            ("lost_final", "Lost final"),
                            ("durchmarsch", "Durchmarsch"),
                            ("mat", "Mat taken"),
                            ("schock_aus", "Schock aus"),
                            ("hand", "Named hand"),
                        ],
                        max_length=20,
                        verbose_name="event",
                    ),
                ),
                ("hand", models.CharField(blank=True, max_length=3, verbose_name="hand")),
                ("amount", models.IntegerField(verbose_name="amount")),
                ("unit", models.CharField(max_length=20, verbose_name="unit")),
                (
                    "to",
                    models.CharField(
                        choices=[("players", "Each fellow player"), ("kitty", "Kitty")],
                        max_length=10,
                        verbose_name="owed to",
                    ),
                ),
                (
                    "tariff",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="prices",
                        to="leagues.tariff",
                    ),
                ),
            ],
            options={
                "verbose_name": "price",
                "verbose_name_plural": "prices",
                "ordering": ["pk"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("amount__gt", 0)), name="price_positive"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("event", "hand"), models.Q(("hand", ""), _negated=True)),
                            models.Q(models.Q(("event", "hand"), _negated=True), ("hand", "")),
                            _connector="OR",
                        ),
                        name="price_names_its_hand",
                    ),
                    models.UniqueConstraint(
                        fields=("tariff", "event", "hand", "unit", "to"), name="price_once"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Unit",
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
                    "code",
                    models.SlugField(
                        db_index=False,
                        help_text="A short word such as “crate”. It cannot be changed later.",
                        max_length=20,
                        verbose_name="code",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60, validators=[clubs.names.validate_text], verbose_name="name"
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.club",
                        verbose_name="club",
                    ),
                ),
            ],
            options={
                "verbose_name": "unit",
                "verbose_name_plural": "units",
                "constraints": [
                    models.UniqueConstraint(fields=("club", "code"), name="unit_once"),
                    models.CheckConstraint(
                        condition=models.Q(("code__in", ["drink", "cent"]), _negated=True),
                        name="unit_not_built_in",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Voucher",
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
                ("unit", models.CharField(max_length=20, verbose_name="unit")),
                ("amount", models.BigIntegerField(verbose_name="amount")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("payment", "Payment"),
                            ("round", "Bought the round"),
                            ("conversion", "Conversion to money"),
                            ("opening", "Opening balance"),
                            ("expense", "Expense"),
                        ],
                        max_length=20,
                        verbose_name="kind",
                    ),
                ),
                (
                    "date",
                    models.DateField(
                        blank=True, validators=[clubs.models.base.validate_day], verbose_name="date"
                    ),
                ),
                (
                    "price",
                    models.IntegerField(blank=True, null=True, verbose_name="price in cents"),
                ),
                ("cash", models.BigIntegerField(default=0, verbose_name="cash")),
                (
                    "note",
                    models.CharField(
                        blank=True,
                        max_length=200,
                        validators=[clubs.names.validate_text],
                        verbose_name="note",
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.club",
                        verbose_name="club",
                    ),
                ),
                (
                    "creditor",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.player",
                        verbose_name="creditor",
                    ),
                ),
                (
                    "debtor",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.player",
                        verbose_name="debtor",
                    ),
                ),
                (
                    "entered_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="entered by",
                    ),
                ),
                (
                    "reverses",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="reversed_by",
                        to="leagues.voucher",
                        verbose_name="reverses",
                    ),
                ),
            ],
            options={
                "verbose_name": "voucher",
                "verbose_name_plural": "vouchers",
                "indexes": [models.Index(fields=["club", "date"], name="voucher_by_date")],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("amount__gt", 0)), name="voucher_amount_positive"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("creditor__isnull", True), ("debtor__isnull", False)),
                            models.Q(("creditor__isnull", False), ("debtor__isnull", True)),
                            models.Q(
                                ("creditor__isnull", False),
                                ("debtor__isnull", False),
                                models.Q(("debtor", models.F("creditor")), _negated=True),
                            ),
                            models.Q(
                                ("creditor", None),
                                ("debtor", None),
                                ("kind__in", ["opening", "expense"]),
                                ("unit", "cent"),
                            ),
                            _connector="OR",
                        ),
                        name="voucher_parties",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(
                                ("kind", "conversion"), ("price__gt", 0), ("price__isnull", False)
                            ),
                            models.Q(
                                models.Q(("kind", "conversion"), _negated=True), ("price", None)
                            ),
                            _connector="OR",
                        ),
                        name="voucher_price_of_conversion",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Balance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("unit", models.CharField(max_length=20, verbose_name="unit")),
                ("amount", models.BigIntegerField(verbose_name="amount")),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.club",
                        verbose_name="club",
                    ),
                ),
                (
                    "creditor",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.player",
                        verbose_name="creditor",
                    ),
                ),
                (
                    "debtor",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.player",
                        verbose_name="debtor",
                    ),
                ),
            ],
            options={
                "verbose_name": "balance",
                "verbose_name_plural": "balances",
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("amount__gt", 0)), name="balance_amount_positive"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("creditor__isnull", True), ("debtor__isnull", False)),
                            models.Q(("creditor__isnull", False), ("debtor__isnull", True)),
                            models.Q(
                                ("creditor__isnull", False),
                                ("debtor__isnull", False),
                                models.Q(("debtor", models.F("creditor")), _negated=True),
                            ),
                            _connector="OR",
                        ),
                        name="balance_two_parties",
                    ),
                    models.UniqueConstraint(
                        fields=("debtor", "creditor", "unit"), name="balance_once"
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("creditor", None)),
                        fields=("debtor", "unit"),
                        name="balance_once_to_kitty",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("debtor", None)),
                        fields=("creditor", "unit"),
                        name="balance_once_of_kitty",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="BankAccount",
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
                    "holder",
                    models.CharField(
                        max_length=70,
                        validators=[clubs.names.validate_text],
                        verbose_name="account holder",
                    ),
                ),
                ("iban", models.CharField(max_length=50, verbose_name="IBAN")),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="clubs.club",
                        verbose_name="club",
                    ),
                ),
            ],
            options={
                "verbose_name": "bank account",
                "verbose_name_plural": "bank accounts",
                "constraints": [
                    models.UniqueConstraint(fields=("club",), name="bank_account_once")
                ],
            },
        ),
    ]
