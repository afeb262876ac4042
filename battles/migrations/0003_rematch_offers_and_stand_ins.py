from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark_seats(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    seats = apps.get_model("battles", "Seat").objects.using(schema_editor.connection.alias)
    seats.filter(has_agreed=False, has_left=False).update(may_decline=True)
    seats.exclude(bot="").exclude(player=None).update(had_stand_in=True)


class Migration(migrations.Migration):
    dependencies = [("battles", "0002_private_diets")]

    operations = [
        migrations.RemoveField(model_name="seat", name="allergies"),
        migrations.AddField(
            model_name="battle", name="is_called_off", field=models.BooleanField(default=False)
        ),
        migrations.AddField(
            model_name="seat", name="may_decline", field=models.BooleanField(default=False)
        ),
        migrations.AddField(
            model_name="seat", name="had_stand_in", field=models.BooleanField(default=False)
        ),
        migrations.RunPython(mark_seats, migrations.RunPython.noop),
    ]
