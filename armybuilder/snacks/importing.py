"""Loads dumps and spreadsheets into the shared snacks, a batch at a time."""

import codecs
import io
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bs4 import UnicodeDammit
from isal import igzip, isal_zlib  # It inflates in less than half of zlib's time.

from armybuilder.models import Snack
from armybuilder.rules.snacks.editions import Edition
from armybuilder.rules.snacks.keys import key_of
from armybuilder.rules.snacks.spreadsheet import Spreadsheet
from armybuilder.snacks import fooddata_central
from armybuilder.snacks.openfoodfacts.dump import read_dump

BATCH = 500
MOST_PROBLEMS_KEPT = 100
LARGEST_CSV = 100 * 2**20
ENCODINGS = ["utf-8", "cp1252"]  # What spreadsheets save, when no byte order mark says.
OUTCOMES = ("added", "updated", "unchanged", "not_snacks", "bad_rows")

_DAMAGE = (EOFError, zlib.error, zipfile.BadZipFile, isal_zlib.error, igzip.BadGzipFile)

Row = tuple[int, Edition | ValueError | None]


@dataclass
class Importer:
    """Each batch is saved whole, and saving it again changes nothing, so a run can be repeated."""

    everything: bool = False
    counts: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)

    def load(self, path: Path) -> Iterator[int]:
        """Yields how many of the file's bytes are done. Raises ValueError or OSError."""
        batch: list[Edition] = []
        with path.open("rb") as file:
            try:
                unit, rows = self._rows(path, file)
                for number, row in rows:
                    if isinstance(row, Edition):
                        batch.append(row)
                    elif row is None:
                        self.counts["not_snacks"] += 1
                    else:
                        self.counts["bad_rows"] += 1
                        self._note(f"{path.name}, {unit} {number}: {row}")
                    if len(batch) == BATCH:
                        full, batch = batch, []
                        self.counts += Snack.objects.store_editions(full)
                    if number % BATCH == 0 and file.seekable():
                        yield file.tell()
            except _DAMAGE as error:  # type: ignore[misc]  # isal mistypes its error.
                raise ValueError("it is cut short or damaged. Its first rows were kept.") from error
            finally:
                self.counts += Snack.objects.store_editions(batch)

    def _rows(self, path: Path, file: io.BufferedReader) -> tuple[str, Iterator[Row]]:
        """What its rows are counted in, and the rows."""
        file = _unpacked(file)
        if file.peek(64).startswith(codecs.BOM_UTF8):
            file.read(len(codecs.BOM_UTF8))
        start = file.peek(64).lstrip()
        if download := fooddata_central.OPENING.match(start):
            if download[1] != b"BrandedFoods":
                raise ValueError("of FoodData Central's downloads, only Branded Foods is read.")
            return "food", fooddata_central.read_branded_foods(file, everything=self.everything)
        if start.startswith(b"{") or ".jsonl" in path.suffixes:
            return "line", read_dump(file, everything=self.everything)
        return "line", self._spreadsheet_rows(path, file.read(LARGEST_CSV + 1))

    def _spreadsheet_rows(self, path: Path, content: bytes) -> Iterator[Row]:
        if len(content) > LARGEST_CSV:
            raise ValueError("a CSV may be 100 MB at most. A JSONL dump may be any size.")
        sheet = Spreadsheet(UnicodeDammit(content, user_encodings=ENCODINGS).unicode_markup or "")
        if sheet.ignored_columns:
            self._note(f"{path.name}: ignored the columns {', '.join(sheet.ignored_columns)}.")
        first_seen: dict[str, tuple[int, int]] = {}
        for line, label in sheet.labels():
            if isinstance(label, ValueError):
                yield line, label
                continue
            digest = hash(repr(label))
            earlier_line, earlier_digest = first_seen.setdefault(key_of(label), (line, digest))
            if earlier_digest == digest:
                yield line, Edition(label)
            else:
                yield line, ValueError(f"line {earlier_line} has {label.name} with other figures.")

    def _note(self, problem: str) -> None:
        if len(self.problems) < MOST_PROBLEMS_KEPT:
            self.problems.append(problem)


def _unpacked(file: io.BufferedReader) -> Any:
    if file.peek(64).startswith(b"\x1f\x8b"):
        return igzip.open(file)  # type: ignore[no-untyped-call]
    if not file.peek(64).startswith(b"PK\x03\x04"):
        return file
    try:
        archive = zipfile.ZipFile(file)
        names = [name for name in archive.namelist() if name.endswith(".json")]
        if not names:
            raise ValueError("it is a zip with no JSON in it. Save a spreadsheet as CSV.")
        return archive.open(names[0])
    except (zipfile.BadZipFile, RuntimeError) as error:  # The latter: a password, or a rare method.
        raise ValueError("it is a zip that is cut short or cannot be opened.") from error
