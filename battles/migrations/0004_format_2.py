"""Format 2: a battle keeps what the rules derived at its set-up, and each move its scene."""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from battles.storage import format_1
from battles.storage.frame_columns import frame_columns
from battles.storage.packing import pack, unpack_events, unpack_game, unpack_position, unpack_setup


def upgrade_battles(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    battles = apps.get_model("battles", "Battle").objects.using(schema_editor.connection.alias)
    for battle in battles.filter(number__gt=0).iterator():
        setup = unpack_setup(battle.game_id, battle.packed_setup)
        battle.packed_derived = pack(format_1.derived_for(battle.game_id, setup))
        battle.save(update_fields=["packed_derived"])
        game = unpack_game(battle.game_id, bytes(battle.packed_setup), battle.packed_derived)
        for move in battle.moves.filter(format=1):
            position = unpack_position(game, move.packed_position)
            columns = frame_columns(
                battle.game_id, game, position, unpack_events(move.packed_events)
            )
            battle.moves.filter(pk=move.pk).update(format=2, **columns)


def stamp_as_format_1(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    apps.get_model("battles", "Move").objects.using(schema_editor.connection.alias).update(format=1)


class Migration(migrations.Migration):
    dependencies = [("battles", "0003_rematch_offers_and_stand_ins")]

    operations = [
        # Only the model's name changes: its table keeps the old one.
        migrations.AlterModelTable("Keepsake", "battles_keepsake"),
        migrations.RenameModel("Keepsake", "SavedEntry"),
        migrations.AlterModelOptions(
            "SavedEntry", {"ordering": ["game", "name"], "verbose_name_plural": "saved entries"}
        ),
        migrations.AddField("Battle", "packed_derived", models.BinaryField(default=b"")),
        migrations.AddField("Battle", "rules_version", models.PositiveSmallIntegerField(default=1)),
        migrations.AddField("Move", "packed_scene", models.BinaryField(default=b"")),
        migrations.AddField("Move", "waiting_on", models.PositiveSmallIntegerField(null=True)),
        migrations.AddField("Move", "round", models.PositiveIntegerField(default=0)),
        migrations.AddField("Move", "prompt", models.TextField(blank=True, default="")),
        migrations.AlterField("Move", "format", models.PositiveSmallIntegerField(default=2)),
        migrations.RunPython(upgrade_battles, stamp_as_format_1),
    ]
