from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from armybuilder.management.base import ReportingCommand, prepare_database
from armybuilder.models import Army
from armybuilder.site.backups import BackupError, restore
from battles.models import Battle


class Command(ReportingCommand):
    help = "Fill a new data folder, or a new database, from a backup."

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
