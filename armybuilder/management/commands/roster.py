from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from armybuilder.management.base import ReportingCommand
from armybuilder.rules.armies.army_file import read_army
from armybuilder.rules.armies.format_codes import read_format
from armybuilder.rules.armies.formats import in_format
from armybuilder.rules.armies.report import report_of
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.armies.text import as_text
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.limits import MAX_ARMY_FILE_BYTES


class Command(ReportingCommand):
    help = "Price and check an army file."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--format", help="Judge it by this format, in place of its own.")

    def handle(self, *args: Any, file: Path, json: bool, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                army = read_army(opened.read(MAX_ARMY_FILE_BYTES + 1))
            if code := options["format"]:
                army = in_format(army, read_format(code, army.ruleset))
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        except ArmyError as error:
            raise CommandError(error) from error
        roster = roster_of(army)
        if json:
            self.write_json(report_of(roster))
        else:
            self.stdout.write(as_text(roster))
