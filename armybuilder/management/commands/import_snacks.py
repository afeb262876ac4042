from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from tqdm import tqdm

from armybuilder.management.base import ReportingCommand, prepare_database
from armybuilder.snacks.importing import OUTCOMES, Importer


class Command(ReportingCommand):
    help = "Load Open Food Facts' JSONL, FoodData Central's Branded Foods JSON, or a CSV of snacks."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument(
            "--all", action="store_true", help="Keep every food, not just snacks and drinks."
        )

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        importer = Importer(everything=options["all"])
        path = files[0]
        try:
            sizes = {}
            for path in files:
                sizes[path] = path.stat().st_size
            prepare_database()
            for path in files:
                self._load(importer, path, sizes[path])
        except OSError as error:
            raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
        except ValueError as error:
            raise CommandError(f"Cannot import {path}: {error}") from error
        except KeyboardInterrupt:
            raise CommandError(f"Stopped. {_summary(importer)} Run it again to finish.") from None
        self._report(importer, as_json=options["json"])

    def _load(self, importer: Importer, path: Path, size: int) -> None:
        bar = tqdm(desc=path.name, total=size, unit="B", unit_scale=True, leave=False, delay=0.5)
        with bar:
            for done in importer.load(path):
                bar.update(done - bar.n)

    def _report(self, importer: Importer, *, as_json: bool) -> None:
        if as_json:
            counts = {outcome: importer.counts[outcome] for outcome in OUTCOMES}
            self.write_json({**counts, "problems": importer.problems})
            return
        for problem in importer.problems:
            self.stdout.write(problem)
        self.stdout.write(_summary(importer))


def _summary(importer: Importer) -> str:
    counts = importer.counts
    text = f"{counts['added']:,} added, {counts['updated']:,} updated, "
    text += f"{counts['unchanged']:,} unchanged."
    if counts["not_snacks"]:
        text += f" Left out as not snacks or drinks: {counts['not_snacks']:,} (--all keeps them)."
    if counts["bad_rows"]:
        text += f" Bad rows skipped: {counts['bad_rows']:,}."
    return text
