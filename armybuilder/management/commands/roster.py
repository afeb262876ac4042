from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import CommandError, CommandParser

from armybuilder.management.base import ReportingCommand
from armybuilder.rules.armies.army_file import read_army
from armybuilder.rules.armies.refusals import ArmyError
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.armies.text import as_text
from armybuilder.rules.limits import MAX_ARMY_FILE_BYTES
from armybuilder.rules.rulesets.lite import profiles as lite
from armybuilder.rules.rulesets.problems import Profile
from armybuilder.rules.rulesets.warmunchies import profiles as warmunchies


class Command(ReportingCommand):
    help = "Price and check an army file."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, json: bool, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                roster = roster_of(read_army(opened.read(MAX_ARMY_FILE_BYTES + 1)))
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        except ArmyError as error:
            raise CommandError(error) from error
        if json:
            problems = [problem.text for problem in roster.problems]
            units = [_unit_report(unit) for unit in roster.units]
            self.write_json({"cost": roster.cost, "problems": problems, "units": units})
        else:
            self.stdout.write(as_text(roster))


def _unit_report(unit: Profile) -> dict[str, Any]:
    if isinstance(unit, lite.UnitProfile):
        return {"cost": unit.cost, "piece": msgspec.to_builtins(unit.piece)}
    report = {"cost": unit.cost, **_part_report(unit.parts[0]), "dice": unit.dice}
    if unit.is_vehicle:
        report["parts"] = [_part_report(part) for part in unit.parts]
    return report


def _part_report(part: warmunchies.Part) -> dict[str, Any]:
    return {"dice": part.dice, "pieces_per_model": part.pieces_per_model, "sections": part.sections}
