import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import armybuilder.tokens
import battles.models.battle


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("armybuilder", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Battle",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=armybuilder.tokens.new_token,
                        max_length=22,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("game_id", models.CharField(max_length=20)),
                ("house_rules", models.JSONField()),
                ("turn_clock", models.DurationField(blank=True, null=True)),
                ("seed", models.CharField(default=battles.models.battle.new_seed, max_length=32)),
                ("packed_setup", models.BinaryField(default=b"")),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "status",
                    models.CharField(
                        choices=[("lobby", "Lobby"), ("playing", "Playing"), ("over", "Over")],
                        default="lobby",
                        max_length=10,
                    ),
                ),
                ("number", models.PositiveIntegerField(default=0)),
                ("waiting_on", models.PositiveSmallIntegerField(null=True)),
                ("winners", models.JSONField(default=list)),
                ("waiting_since", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "host",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="hosted",
                        to="armybuilder.player",
                    ),
                ),
                (
                    "rematch",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="battles.battle",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Keepsake",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=armybuilder.tokens.new_token,
                        max_length=22,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("name", models.CharField(max_length=100)),
                ("entry", models.JSONField()),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="keepsakes",
                        to="armybuilder.player",
                    ),
                ),
            ],
            options={
                "ordering": ["game", "name"],
            },
        ),
        migrations.CreateModel(
            name="LabJob",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=armybuilder.tokens.new_token,
                        max_length=22,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("experiment_data", models.JSONField()),
                ("findings_data", models.JSONField()),
                ("played", models.PositiveIntegerField(default=0)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("running", "Running"),
                            ("done", "Done"),
                            ("cancelled", "The test was cancelled."),
                            ("out_of_time", "The test used up its share of the lab's time."),
                            (
                                "too_slow",
                                "One battle took too long. Try smaller armies, or the easy bot.",
                            ),
                            (
                                "failed",
                                "The test stopped on a fault of ours, which has been logged.",
                            ),
                        ],
                        db_index=True,
                        default="running",
                        max_length=12,
                    ),
                ),
                ("held_until", models.DateTimeField(default=django.utils.timezone.now)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "army",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="armybuilder.army",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lab_jobs",
                        to="armybuilder.player",
                    ),
                ),
            ],
            options={
                "ordering": ["-created"],
            },
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("format", models.PositiveSmallIntegerField(default=1)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("start", "Start"),
                            ("action", "Action"),
                            ("undo", "Undo"),
                            ("concession", "Concession"),
                        ],
                        max_length=10,
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                ("action", models.JSONField(null=True)),
                ("dice", models.JSONField(default=list)),
                ("packed_events", models.BinaryField()),
                ("packed_position", models.BinaryField()),
                ("undo_to", models.PositiveIntegerField(null=True)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "battle",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="battles.battle",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("battle", "number"), name="one_per_number")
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
                ("number", models.PositiveSmallIntegerField()),
                ("name", models.CharField(max_length=100)),
                ("bot", models.CharField(blank=True, max_length=10)),
                ("invitation", models.CharField(blank=True, db_index=True, max_length=22)),
                ("is_open", models.BooleanField(default=False)),
                ("has_agreed", models.BooleanField(default=True)),
                ("has_left", models.BooleanField(default=False)),
                ("entry", models.JSONField(null=True)),
                ("orders", models.JSONField(default=dict)),
                ("feeds", models.CharField(default="me", max_length=10)),
                ("allergies", models.JSONField(default=list)),
                ("seen_at", models.DateTimeField(null=True)),
                ("seen_number", models.PositiveIntegerField(default=0)),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="battles.battle",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to="armybuilder.player",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("battle", "number"), name="one_per_seat")
                ],
            },
        ),
    ]
