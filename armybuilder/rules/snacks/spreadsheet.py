"""Labels from a spreadsheet that has the pantry's columns, however it was saved as CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from armybuilder.rules.armies.validation import check_label
from armybuilder.rules.labels.allergens.declaring import with_declared_allergens
from armybuilder.rules.labels.amounts import decimal_mark_in, read_amount
from armybuilder.rules.labels.barcodes import read_barcode
from armybuilder.rules.labels.faction_guesses import DEFAULT_FACTION, guess_faction
from armybuilder.rules.labels.label import TYPED, USDA, Label
from armybuilder.rules.labels.nutrients import NUTRIENTS
from armybuilder.rules.limits import MAX_NAME_LENGTH
from armybuilder.rules.plain_text import folded, one_line
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS

_UNITS = {"serving_g": "g", "pieces_per_serving": "pieces"} | {
    key: nutrient.unit for key, nutrient in NUTRIENTS.items()
}
_LISTS = ("allergens", "traces", "ingredients")
_TEXTS = ("name", "brand", "faction", "barcode", *_LISTS)
_USDA = ("usda_ndb", "usda_description")
_COLUMNS = {key.replace("_", ""): key for key in (*_TEXTS, *_UNITS, *_USDA)}
_COLUMNS |= {"calories": "kcal", "fibreg": "fiber_g", "carbohydrateg": "carbs_g"}
_COLUMNS |= {"allergen": "allergens", "contains": "allergens", "maycontain": "traces"}
_FACTIONS = {folded(name): each.id for each in FACTIONS.values() for name in (each.id, each.name)}
_LINES_ABOVE_HEADER = 30
_ROWS_SAMPLED = 200


class Spreadsheet:
    """Raises ValueError, in words for the player, if the text has no usable header."""

    def __init__(self, text: str) -> None:
        self._text = text.removeprefix("\ufeff")
        self._delimiter, self._header_line, headings = self._find_header()
        self._columns = [_column(heading) for heading in headings]
        self.ignored_columns = [
            one_line(heading) for heading in headings if heading.strip() and not _column(heading)
        ]
        for column, times in Counter(filter(None, self._columns)).items():
            if times > 1:
                raise ValueError(f"line {self._header_line} has the column {column} twice.")
        marks = Counter(
            decimal_mark_in(cell)
            for _, row in islice(self._rows(), _ROWS_SAMPLED)
            for column, cell in zip(self._columns, row, strict=False)
            if column in _UNITS
        )
        used = [mark for mark in marks if mark]
        self._decimal_mark = used[0] if len(used) == 1 else None

    def labels(self) -> Iterator[tuple[int, Label | ValueError]]:
        """Each row's line number, and its label or what is wrong with it."""
        for line, row in self._rows():
            try:
                yield line, self._label(row)
            except ValueError as error:
                yield line, error

    def _read(self, delimiter: str) -> Iterator[tuple[int, list[str]]]:
        lines = io.StringIO(self._text, newline=None)
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        start = 1
        try:
            for row in reader:
                yield start, row
                start = reader.line_num + 1
        except csv.Error as error:
            raise ValueError(f"line {start} is not CSV: {error}.") from None

    def _find_header(self) -> tuple[str, int, list[str]]:
        for delimiter in ",;\t|":
            for line, row in islice(self._read(delimiter), _LINES_ABOVE_HEADER):
                columns = set(map(_column, row))
                if "name" in columns and not columns.isdisjoint(_UNITS):
                    return delimiter, line, row
        raise ValueError(
            "it has no header with a name column and figures such as serving_g or kcal, "
            "and it is not a JSONL dump."
        )

    def _rows(self) -> Iterator[tuple[int, list[str]]]:
        name = self._columns.index("name")
        for line, row in self._read(self._delimiter):
            is_header = len(row) > name and _column(row[name]) == "name"
            if line > self._header_line and "".join(row).strip() and not is_header:
                yield line, row

    def _label(self, row: list[str]) -> Label:
        if "".join(row[len(self._columns) :]).strip():
            raise ValueError("it has more cells than the header. Is a comma not in quotes?")
        if any("\n" in cell and cell.count(self._delimiter) > 4 for cell in row):
            raise ValueError("a quotation mark is not closed, so the next lines were lost in it.")
        cells = {
            column: cell if column in _LISTS else one_line(cell, MAX_NAME_LENGTH + 1)
            for column, cell in zip(self._columns, row, strict=False)
        }
        figures = {
            column: amount
            for column in _UNITS
            if column in cells and (amount := self._amount(column, cells[column])) is not None
        }
        name, brand = cells.get("name", ""), cells.get("brand", "")
        if not name or not figures or folded(name) in ("total", "totals", "sum"):
            raise ValueError("it has no figures of one snack." if name else "it has no name.")
        label = Label(
            name=name,
            brand=brand,
            faction=_faction(cells.get("faction", ""), f"{brand} {name}"),
            serving_g=figures.pop("serving_g", None),
            pieces_per_serving=figures.pop("pieces_per_serving", None),
            per_100g=figures,
            barcode=_barcode(cells.get("barcode", "")),
            source=USDA if cells.get("usda_ndb") else TYPED,
        )
        allergens, traces = (_entries(cells.get(column, "")) for column in ("allergens", "traces"))
        label = with_declared_allergens(label, allergens, traces, cells.get("ingredients", ""))
        check_label(label)
        return label

    def _amount(self, column: str, cell: str) -> float | None:
        try:
            return read_amount(cell, _UNITS[column], decimal_mark=self._decimal_mark)
        except ValueError as error:
            raise ValueError(f"{column}: {error}") from None


def _column(heading: str) -> str | None:
    return _COLUMNS.get(re.sub("μ|mc(?=g$)", "u", folded(heading[:60]).replace(" ", "")))


def _faction(cell: str, name: str) -> str:
    if not cell:
        return guess_faction(name) or DEFAULT_FACTION
    if faction := _FACTIONS.get(folded(cell)) or guess_faction(cell):
        return faction
    raise ValueError(f"the faction “{cell}” is not one of {', '.join(FACTIONS)}.")


def _barcode(cell: str) -> str | None:
    barcode = read_barcode(cell.removeprefix("'").removesuffix(".0"))
    if cell and not barcode:
        raise ValueError(f"“{cell}” is not a barcode. Format that column as text.")
    return barcode


def _entries(cell: str) -> list[str]:
    return re.split(r"[,;|\n]|/(?=.{3})", cell)
