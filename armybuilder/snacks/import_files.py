"""Reads dumps and spreadsheets, a batch at a time. It needs no database."""

import codecs
import io
import zipfile
import zlib
from collections import Counter
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bs4 import UnicodeDammit
from isal import igzip, isal_zlib  # It inflates in less than half of zlib's time.

from armybuilder.rules.snacks.editions import Edition
from armybuilder.rules.snacks.keys import key_of
from armybuilder.rules.snacks.spreadsheet import Spreadsheet
from armybuilder.snacks import fooddata_central
from armybuilder.snacks.openfoodfacts.dump import read_dump

BATCH = 500
MOST_SKIPPED = 5_000  # In one batch, so that progress shows where there are few snacks.
LARGEST_CSV = 100 * 2**20
ENCODINGS = ["utf-8", "cp1252"]  # What spreadsheets save, when no byte order mark says.

_DAMAGE = (EOFError, zlib.error, zipfile.BadZipFile, isal_zlib.error, igzip.BadGzipFile)

Row = tuple[int, Edition | ValueError | None]


@dataclass
class Batch:
    editions: list[Edition] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)
    bytes_read: int = 0  # Of the whole file, so far.


def read_batches(path: Path, *, everything: bool) -> Generator[Batch, None, None]:
    """Raises ValueError or OSError, but first gives whatever it had read."""
    batch = Batch()
    with path.open("rb") as file:
        try:
            unit, rows = _rows(path, file, batch.problems, everything)
            for number, row in rows:
                if isinstance(row, Edition):
                    batch.editions.append(row)
                elif row is None:
                    batch.skipped["not_snacks"] += 1
                else:
                    batch.skipped["bad_rows"] += 1
                    batch.problems.append(f"{path.name}, {unit} {number}: {row}")
                if len(batch.editions) == BATCH or batch.skipped.total() == MOST_SKIPPED:
                    batch.bytes_read = file.tell() if file.seekable() else 0
                    full, batch = batch, Batch(bytes_read=batch.bytes_read)
                    yield full
        except _DAMAGE as error:  # type: ignore[misc]  # isal mistypes its error.
            yield batch
            raise ValueError("it is cut short or damaged. Its first rows were kept.") from error
        except (ValueError, OSError, KeyboardInterrupt):
            yield batch
            raise
    yield batch


def _rows(
    path: Path, file: io.BufferedReader, notes: list[str], everything: bool
) -> tuple[str, Iterator[Row]]:
    """What its rows are counted in, and the rows."""
    file = _unpacked(file)
    if file.peek(64).startswith(codecs.BOM_UTF8):
        file.read(len(codecs.BOM_UTF8))
    start = file.peek(64).lstrip()
    if download := fooddata_central.OPENING.match(start):
        if download[1] != b"BrandedFoods":
            raise ValueError("of FoodData Central's downloads, only Branded Foods is read.")
        return "food", fooddata_central.read_branded_foods(file, everything=everything)
    if start.startswith(b"{") or ".jsonl" in path.suffixes:
        return "line", read_dump(file, everything=everything)
    return "line", _spreadsheet_rows(path, file.read(LARGEST_CSV + 1), notes)


def _spreadsheet_rows(path: Path, content: bytes, notes: list[str]) -> Iterator[Row]:
    if len(content) > LARGEST_CSV:
        raise ValueError("a CSV may be 100 MB at most. A JSONL dump may be any size.")
    sheet = Spreadsheet(UnicodeDammit(content, user_encodings=ENCODINGS).unicode_markup or "")
    if sheet.ignored_columns:
        notes.append(f"{path.name}: ignored the columns {', '.join(sheet.ignored_columns)}.")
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
