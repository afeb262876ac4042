from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from armybuilder.management.base import ReportingCommand
from armybuilder.site.backups import BackupError, back_up


class Command(ReportingCommand):
    help = "Copy the whole database to a new file. It is safe while serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, json: bool, **options: Any) -> None:
        # No migration first: a backup is how an operator guards against one.
        try:
            back_up(file)
        except BackupError as error:
            raise CommandError(error) from error
        size = file.stat().st_size
        if json:
            self.write_json({"file": str(file), "bytes": size})
        else:
            self.stdout.write(f"Wrote {file} ({size:,} bytes).")
