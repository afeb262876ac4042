import django.db.models.deletion
from django.db import migrations, models

import armybuilder.tokens


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("armybuilder", "0001_initial"),
    ]

    operations = [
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
    ]
