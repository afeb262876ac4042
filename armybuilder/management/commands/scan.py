from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from django.core.management.base import CommandError, CommandParser
from msgspec.structs import replace
from PIL import Image
from tqdm import tqdm

from armybuilder.management.base import ReportingCommand, prepare_database
from armybuilder.management.label_text import label_lines, warning_texts
from armybuilder.rules.labels.label import Label
from armybuilder.snacks.openfoodfacts.lookup import stored
from armybuilder.snacks.photos.barcodes import barcode_in
from armybuilder.snacks.photos.opening import UnreadablePhoto, open_photo
from armybuilder.snacks.photos.panels import HOW_TO_INSTALL, can_read_panels, panel_of


class Scan(NamedTuple):
    file: str
    barcode: str | None
    snack: Label | None
    warnings: list[str]


class Command(ReportingCommand):
    help = "Read the barcode in each photo, or its nutrition panel. It uses no network."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE")
        parser.add_argument("--label", action="store_true", help="Read the nutrition panel.")

    def handle(self, *args: Any, files: list[str], label: bool, json: bool, **options: Any) -> None:
        if missing := [file for file in files if not Path(file).is_file()]:
            raise CommandError(f"There is no file called {missing[0]!r}.")
        if not label:
            prepare_database()
        elif not can_read_panels():
            raise CommandError(HOW_TO_INSTALL)
        progress = tqdm(files, unit="photo", delay=1, leave=False, disable=None)
        scans = [_scan(file, is_panel=label) for file in progress]
        if json:
            self.write_json({"photos": [msgspec.to_builtins(scan._asdict()) for scan in scans]})
        else:
            self.stdout.write("\n".join(line for scan in scans for line in _lines(scan)))


def _scan(file: str, *, is_panel: bool) -> Scan:
    try:
        with Path(file).open("rb") as content:
            photo = open_photo(content)
        return _panel(file, photo) if is_panel else _barcode(file, photo)
    except UnreadablePhoto as error:
        return Scan(file, None, None, [str(error)])


def _barcode(file: str, photo: Image.Image) -> Scan:
    barcode = barcode_in(photo)
    if snack := stored(barcode):
        return Scan(file, barcode, snack.label, warning_texts(snack.label))
    return Scan(file, barcode, None, [f"No label is stored. Try: warmunchies snack {barcode}"])


def _panel(file: str, photo: Image.Image) -> Scan:
    reading, _ = panel_of(photo)
    label = replace(reading.label, name=Path(file).stem)
    try:
        barcode = barcode_in(photo, is_frame=True)
    except UnreadablePhoto:
        barcode = None
    warnings = [*reading.warnings, *warning_texts(label)]
    return Scan(file, barcode, replace(label, barcode=barcode), warnings)


def _lines(scan: Scan) -> Iterator[str]:
    yield f"{scan.file}: {scan.barcode}" if scan.barcode else scan.file
    lines = "\n".join(label_lines(scan.snack)).splitlines() if scan.snack else []
    yield from (f"  {line}".rstrip() for line in lines)
    yield from (f"  {text}" for text in scan.warnings if f"Warning: {text}" not in lines)
