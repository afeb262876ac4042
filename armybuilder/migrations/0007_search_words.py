"""Rank the shared snacks anew, and tag again those that were misread."""

import msgspec
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models.functions import Length

from armybuilder.rules.labels.label import Label
from armybuilder.rules.snacks.search import tags_of


def read_words(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    alias = schema_editor.connection.alias
    snacks = apps.get_model("armybuilder", "Snack").objects.using(alias)

    # A dump's rank was 2, plus the length of its words, plus 15 for each gap in its label.
    snacks.filter(rank__gt=2).update(rank=2 + (models.F("rank") - 2 - Length("words")) / 15)

    misread = models.Q(words__contains=" cape cod") | models.Q(words__contains=" nutter butter")
    for id, data in snacks.filter(misread).values_list("id", "data"):
        snacks.filter(id=id).update(tags=tags_of(msgspec.convert(data, Label)))


def drop_index_triggers(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Without them, `word_index.install` makes the index afresh."""
    if schema_editor.connection.vendor == "sqlite":
        for name in ("add", "remove", "edit"):
            schema_editor.execute(f"DROP TRIGGER IF EXISTS snack_words_{name}")


class Migration(migrations.Migration):
    dependencies = [("armybuilder", "0006_army_formats")]

    operations = [
        migrations.CreateModel(
            name="SearchWord",
            fields=[
                ("word", models.TextField(primary_key=True, serialize=False)),
                ("sound", models.TextField()),
            ],
            options={"indexes": [models.Index(fields=["sound", "word"], name="search_word_sound")]},
        ),
        migrations.RunPython(drop_index_triggers, migrations.RunPython.noop),
        migrations.RunPython(read_words, migrations.RunPython.noop),
    ]
