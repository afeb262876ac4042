"""Searches use `models.catalogue`, so the database need not keep a full-text index."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def drop_word_index(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute("DROP INDEX IF EXISTS snack_words")
        return
    for name in ("add", "remove", "edit"):
        schema_editor.execute(f"DROP TRIGGER IF EXISTS snack_words_{name}")
    schema_editor.execute("DROP TABLE IF EXISTS snack_words")


class Migration(migrations.Migration):
    dependencies = [("armybuilder", "0008_past_formats")]

    operations = [migrations.RunPython(drop_word_index, migrations.RunPython.noop)]
