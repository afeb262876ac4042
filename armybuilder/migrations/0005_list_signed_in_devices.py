from datetime import timedelta

from django.apps.registry import Apps
from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.utils import timezone


def list_sessions(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Make each session a device, so that one that never comes back can still be ended."""
    alias = schema_editor.connection.alias
    players = apps.get_model("armybuilder", "Player").objects.using(alias)
    sessions = apps.get_model("sessions", "Session").objects.using(alias)
    for session in sessions.filter(expire_date__gt=timezone.now()):
        user_id = SessionStore().decode(session.session_data).get(SESSION_KEY)
        if user_id and (player := players.filter(user_id=user_id).first()):
            signed_in = session.expire_date - timedelta(seconds=settings.SESSION_COOKIE_AGE)
            player.devices.create(session=session, added=signed_in, last_seen=signed_in)


class Migration(migrations.Migration):
    dependencies = [("armybuilder", "0004_devices")]

    operations = [migrations.RunPython(list_sessions, migrations.RunPython.noop)]
