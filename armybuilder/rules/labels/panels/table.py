"""One look at a panel: which column counts, and what each nutrient has in it."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import permutations
from statistics import fmean, median, median_high
from typing import NamedTuple

from armybuilder.rules.labels.nutrients import KJ_PER_KCAL
from armybuilder.rules.labels.panels import headings
from armybuilder.rules.labels.panels.boxes import Box
from armybuilder.rules.labels.panels.rows import Row, rows_in
from armybuilder.rules.labels.panels.tokens import Figure, mended
from armybuilder.rules.labels.panels.vocabulary import ENERGY, IGNORED, PER_SERVING
from armybuilder.rules.labels.serving.reader import Serving

Columns = dict[int, Figure]


class Cell(NamedTuple):
    """What is printed for a nutrient, with the figures that can bear it out."""

    amount: Figure | None
    percent: Figure | None = None  # Of the US Daily Value.
    beside: Figure | None = None  # In the table's other column.


class Table(NamedTuple):
    is_per_serving: bool
    serving: Serving
    cells: dict[str, Cell]  # By a nutrient's key, or "kj" or "salt_g".
    ratio: float | None  # Of the other column to the one that counts.


def table_in(boxes: Sequence[Box], closer: Table | None = None) -> Table | None:
    """A `closer` look may have read the serving, which tells the columns apart."""
    rows = [row for row in rows_in(boxes) if row.figures and row.key != IGNORED]
    weighed = [row for row in rows if row.amounts and row.key not in ENERGY]
    # The badges on the front of a pack have neither of these, and their figures stand below.
    if len(weighed) < 2 or not {"carbs_g", "protein_g"} & {row.key for row in rows}:
        return None
    places = _column_places(weighed)
    best = _best_rows([row for row in rows if row.key not in ENERGY], len(places))
    amounts = {key: _by_column(row.amounts, places) for key, row in best.items()}
    amounts |= _energy([row for row in rows if row.key in ENERGY], places)

    top = min(row.box.y for row in rows if row in best.values() or row.key in ENERGY)
    is_american = any(re.search(PER_SERVING, mended(box.text)) for box in boxes)
    hundred = headings.per_100g(boxes, top, places)
    serving = headings.serving_in(boxes, top, places)
    grams = serving.grams or (closer.serving.grams if closer and len(places) > 1 else None)
    is_per_serving = hundred is None and (is_american or not amounts.keys() & {"kj", "salt_g"})
    if hundred is not None:
        column = _nearest(places, hundred)
    elif is_per_serving:
        column = 0
    elif (found := _column_per_100g(amounts, len(places), grams)) is not None:
        column = found
    else:
        return None

    ratios = {other: _ratio(amounts, column, other) for other in range(len(places))}
    other = next((other for other, ratio in ratios.items() if ratio and other != column), -1)
    cells = {
        key: Cell(
            each.get(column),
            _percent(best[key], each.get(column)) if is_per_serving and key in best else None,
            each.get(other),
        )
        for key, each in amounts.items()
    }
    return Table(is_per_serving, serving, cells, ratios.get(other))


def _column_places(rows: list[Row]) -> list[float]:
    counts = sorted(len(row.amounts) for row in rows)
    count = median_high(counts[len(counts) // 4 :])  # Some figures will have been missed.
    full = [row.amounts for row in rows if len(row.amounts) == count]
    return [median(figure.box.x for figure in column) for column in zip(*full, strict=True)]


def _nearest(places: list[float], x: float) -> int:
    return min(range(len(places)), key=lambda column: abs(places[column] - x))


def _by_column(figures: list[Figure], places: list[float]) -> Columns:
    if len(figures) == len(places) or len(places) == 1:
        return dict(enumerate(figures[: len(places)]))
    farthest_first = sorted(figures, key=lambda each: -min(abs(x - each.box.x) for x in places))
    return {_nearest(places, figure.box.x): figure for figure in farthest_first}


def _best_rows(rows: list[Row], columns: int) -> dict[str, Row]:
    """A nutrient may be named again in another language, in a badge or in a boast."""

    def rank(row: Row) -> tuple[bool, bool, int]:
        reach = 4 * row.box.height
        near = sum(
            math.dist((row.box.left, row.box.y), (other.box.left, other.box.y)) < reach
            for other in rows
        )
        return not row.amounts, len(row.amounts) != columns, -min(near, 2)

    return {row.key: row for row in sorted(rows, key=rank)[::-1]}


def _energy(rows: list[Row], places: list[float]) -> dict[str, Columns]:
    found: dict[str, list[Figure]] = {"kcal": [], "kj": []}
    for figure in _energy_figures(rows):
        found[figure.unit].append(figure)
    return {
        unit: _by_column(sorted(figures, key=lambda figure: figure.box.x), places)
        for unit, figures in found.items()
        if figures
    }


def _energy_figures(rows: list[Row]) -> Iterator[Figure]:
    """Each with its unit. Two that are as kJ is to kcal need none printed."""
    keys = {each: row.key for row in rows for each in row.amounts if each.unit in ("", *ENERGY)}
    for large, small in permutations(list(keys), 2):
        is_pair = math.isclose(large.number, small.number * KJ_PER_KCAL, rel_tol=0.03)
        is_together = large.box.text == small.box.text or large.box.shares_column(small.box)
        if is_pair and is_together and large.number and {large, small} <= keys.keys():
            del keys[large], keys[small]
            x = fmean([large.box.x, small.box.x])
            yield Figure(large.digits, "kj", large.box._replace(x=x))
            yield Figure(small.digits, "kcal", small.box._replace(x=x))
    for figure, key in keys.items():
        if (unit := figure.unit or key) != "energy":
            yield figure._replace(unit=unit)


def _ratio(amounts: dict[str, Columns], column: int, other: int) -> float | None:
    """If most lines agree on one. Those of a cereal "with milk" do not."""
    pairs = [
        (each[column].number, each[other].number)
        for each in amounts.values()
        if column in each and other in each and each[column].number >= 1 and each[other].number
    ]

    def fitting(ratio: float) -> list[tuple[float, float]]:
        return [(a, b) for a, b in pairs if math.isclose(a * ratio, b, rel_tol=0.05, abs_tol=0.06)]

    most = max((fitting(b / a) for a, b in pairs), key=len, default=[])
    if len(most) < max(3, 0.6 * len(pairs)):
        return None
    return sum(b for _, b in most) / sum(a for a, _ in most)


def _column_per_100g(amounts: dict[str, Columns], columns: int, grams: float | None) -> int | None:
    """Where its heading is illegible. In Europe, a lone column is per 100 g by law."""
    for column, other in permutations(range(columns), 2):
        ratio = _ratio(amounts, column, other)
        if ratio and grams and math.isclose(ratio * 100, grams, rel_tol=0.05):
            return column
    return 0 if columns == 1 and not grams else None


def _percent(row: Row, amount: Figure | None) -> Figure | None:
    """The one that follows the amount, or stands in its place."""
    if amount is None and row.amounts:
        return None
    following = row.figures[row.figures.index(amount) + 1 :] if amount else row.figures
    first = next((figure for figure in following if figure.unit != "iu"), None)
    return first if first and first.unit == "%" else None
