from pathlib import Path
from typing import Any

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.management.base import CommandError, CommandParser

from armybuilder.management.base import ReportingCommand, prepare_database
from armybuilder.models import Army
from armybuilder.site.backups import BackupError, restore
from battles.models import Battle


class Command(ReportingCommand):
    help = "Fill a new data folder or database from a backup. PostgreSQL takes SQLite's too."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, json: bool, **options: Any) -> None:
        try:
            restore(file)
        except BackupError as error:
            raise CommandError(error) from error
        prepare_database()
        armies, battles = Army.objects.count(), Battle.objects.count()
        if json:
            self.write_json({"armies": armies, "battles": battles})
        else:
            self.stdout.write(f"Restored. Armies: {armies}. Battles: {battles}.")
        if _signs_accounts_out():
            self.stderr.write(
                "Accounts will have to sign in again, unless you give this server the old one's "
                "secret_key file, or its WARMUNCHIES_SECRET_KEY, before serving."
            )


def _signs_accounts_out() -> bool:
    newest = Session.objects.order_by("expire_date").last()
    try:
        if newest:
            signing.loads(newest.session_data, salt=SessionStore().key_salt)
    except signing.BadSignature:
        return True
    return False
