import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import armybuilder.tokens


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="CachedAnswer",
            fields=[
                ("question", models.TextField(primary_key=True, serialize=False)),
                ("answer", models.JSONField()),
                ("expires", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Throttle",
            fields=[
                ("key", models.CharField(max_length=200, primary_key=True, serialize=False)),
                ("turns", models.JSONField(default=list)),
                ("updated", models.DateTimeField(auto_now=True)),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=armybuilder.tokens.new_token,
                        editable=False,
                        max_length=22,
                        unique=True,
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=100)),
                ("last_seen", models.DateTimeField(default=django.utils.timezone.now)),
                ("device_link", models.CharField(blank=True, db_index=True, max_length=22)),
                ("device_link_expires", models.DateTimeField(blank=True, null=True)),
                (
                    "user",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Army",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=armybuilder.tokens.new_token,
                        editable=False,
                        max_length=22,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=100)),
                ("ruleset", models.CharField(default="warmunchies", max_length=20)),
                ("limit", models.PositiveIntegerField(blank=True, null=True)),
                ("faction", models.CharField(blank=True, max_length=20)),
                ("unique_faction", models.CharField(blank=True, max_length=20)),
                ("grams_per_die", models.PositiveSmallIntegerField(default=5)),
                ("updated", models.DateTimeField(auto_now=True)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="armies",
                        to="armybuilder.player",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "armies",
                "ordering": ["-updated"],
            },
        ),
        migrations.CreateModel(
            name="Unit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField()),
                ("data", models.JSONField()),
                ("removed", models.DateTimeField(blank=True, null=True)),
                (
                    "army",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="units",
                        to="armybuilder.army",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.CreateModel(
            name="Snack",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=armybuilder.tokens.new_token,
                        editable=False,
                        max_length=22,
                        unique=True,
                    ),
                ),
                ("key", models.TextField(editable=False, null=True, unique=True)),
                ("data", models.JSONField()),
                ("fetched", models.DateTimeField(default=django.utils.timezone.now)),
                ("revised", models.BigIntegerField(default=0, editable=False)),
                (
                    "barcode",
                    models.CharField(blank=True, db_index=True, editable=False, max_length=24),
                ),
                ("source", models.CharField(blank=True, editable=False, max_length=20)),
                ("rank", models.PositiveSmallIntegerField(editable=False)),
                ("words", models.TextField(editable=False)),
                ("tags", models.TextField(editable=False)),
                (
                    "original",
                    models.ForeignKey(
                        db_index=False,
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="copies",
                        to="armybuilder.snack",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="snacks",
                        to="armybuilder.player",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["rank", "id", "words", "tags"], name="snack_search"),
                    models.Index(
                        condition=models.Q(("owner__isnull", False)),
                        fields=["owner"],
                        name="snack_owner",
                    ),
                    models.Index(
                        condition=models.Q(("original__isnull", False)),
                        fields=["original"],
                        name="snack_original",
                    ),
                ],
            },
        ),
    ]
