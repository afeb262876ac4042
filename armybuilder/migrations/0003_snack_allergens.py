"""Work the search tags out again, since names now count, and bring players' copies up to date."""

import msgspec
from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from armybuilder.rules.labels.allergens.declaring import with_added_allergens
from armybuilder.rules.labels.label import Label
from armybuilder.rules.snacks.search import tags_of

BATCH = 2000


def reread_allergens(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    snacks = apps.get_model("armybuilder", "Snack").objects.using(schema_editor.connection.alias)

    for own in snacks.filter(owner__isnull=False).select_related("original"):
        stored = label = msgspec.convert(own.data, Label)
        for record in filter(None, [own.original, *snacks.filter(key=own.barcode)]):
            label = with_added_allergens(label, msgspec.convert(record.data, Label))
        if label != stored:
            snacks.filter(pk=own.pk).update(data=msgspec.to_builtins(label))

    rows, last = snacks.order_by("id").values_list("id", "data", "tags"), 0
    while batch := list(rows.filter(id__gt=last)[:BATCH]):
        changes = [
            (tags, id)
            for id, data, old_tags in batch
            if (tags := tags_of(msgspec.convert(data, Label))) != old_tags
        ]
        with schema_editor.connection.cursor() as cursor:
            cursor.executemany("UPDATE armybuilder_snack SET tags = %s WHERE id = %s", changes)
        last = batch[-1][0]


class Migration(migrations.Migration):
    dependencies = [("armybuilder", "0002_player_diet")]

    operations = [migrations.RunPython(reread_allergens, migrations.RunPython.noop)]
