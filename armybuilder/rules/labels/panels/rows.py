"""Giving each figure to the nutrient on its line, on a pack that may be tilted or curved."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean

from armybuilder.rules.labels.panels.boxes import Box, line_below
from armybuilder.rules.labels.panels.tokens import Figure, Name, mended, names_in, tokens_in
from armybuilder.rules.labels.panels.vocabulary import ENERGY, FOOTNOTE

_REFERENCE_INTAKES = {(8400, "kj"), (8700, "kj"), (2000, "kcal")}


@dataclass(eq=False)
class Row:
    key: str
    box: Box  # Of its name.
    slope: float
    figures: list[Figure] = field(default_factory=list)

    @property
    def amounts(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.unit not in ("%", "iu", "ml")]

    def takes(self, figure: Figure) -> bool:
        """Whether its unit suits this line."""
        if figure.unit in ("", "%"):
            return True
        if figure.unit in ENERGY or self.key in ENERGY:
            return figure.unit in ENERGY and self.key in ENERGY
        return figure.unit == "g" or not self.key.endswith("_g")

    def drop_to(self, box: Box) -> float:
        """How far below this row's line the box lies, in heights of text."""
        line_y = self.box.y + (box.x - self.box.x) * self.slope
        return (box.y - line_y) / max(self.box.height, box.height)


def rows_in(boxes: Sequence[Box]) -> list[Row]:
    """From the top. The boxes have been turned level."""
    rows: list[Row] = []
    loose: list[Figure] = []
    tabled = [box for box in _unwrapped(_without_footnote(boxes)) if tokens_in(box)]
    for box in tabled:
        figures = loose
        for token in tokens_in(box):
            if isinstance(token, Name):
                rows.append(Row(token.key, token.box, _slope_near(box, tabled)))
                figures = rows[-1].figures
            elif (token.number, token.unit) not in _REFERENCE_INTAKES:
                figures.append(token)
    # In a column of units, a "g" is often read as a 9.
    units = [box for box in boxes if box.text.strip() in ("g", "mg")]
    loose = [
        figure
        for figure in loose
        if figure.box.text != "9" or not any(map(figure.box.shares_column, units))
    ]
    placed = {figure: _row_of(figure, loose, rows) for figure in loose}
    bare = [row for row in rows if not row.figures and row not in placed.values()]
    for figure in sorted(loose, key=lambda figure: figure.box.x):
        if row := placed[figure] or _wrapped_row_of(figure, bare):
            row.figures.append(figure)
    return sorted(rows, key=lambda row: row.box.y)


def _without_footnote(boxes: Sequence[Box]) -> list[Box]:
    """The older US panel ends in a second table, of a whole day's fat and sodium."""
    notes = [box for box in boxes if re.search(FOOTNOTE, mended(box.text))]
    return [
        box
        for box in boxes
        if _is_running_text(box)
        or not any(box.shares_column(note) and box.y > note.y - note.height / 3 for note in notes)
    ]


def _unwrapped(boxes: list[Box]) -> list[Box]:
    """A small pack has its panel as a paragraph, in which a line may end on a name."""
    joined: list[Box] = []
    rest = sorted(boxes, key=lambda box: box.y)
    while rest:
        box = line = rest.pop(0)
        while _is_running_text(line) and (below := line_below(line, rest)):
            rest.remove(line := below)
            box = box._replace(text=f"{box.text} {line.text}", score=min(box.score, line.score))
        joined.append(box)
    return joined


def _is_running_text(box: Box) -> bool:
    return bool(re.search(r"[,;] ?[^\W\d]", box.text)) and any(
        isinstance(first, Figure) and isinstance(second, Name)
        for first, second in pairwise(tokens_in(box))
    )


def _slope_near(box: Box, boxes: Sequence[Box]) -> float:
    """Perspective fans the lines out, and only long ones show their slope well."""
    named = [other for other in boxes if names_in(tokens_in(other))]
    weights = [
        (other.width / other.height) ** 2
        / (1 + (math.dist((other.left, other.y), (box.left, box.y)) / box.height / 3) ** 2)
        for other in named
    ]
    return fmean([math.tan(other.angle) for other in named], weights)


def _row_of(figure: Figure, loose: list[Figure], rows: list[Row]) -> Row | None:
    box = figure.box
    rows = [row for row in rows if row.box.right < box.x]
    stack = [other for other in loose if other.box.shares_column(box)]
    sag = _sag(stack, rows)
    misses = {row: abs(row.drop_to(box) - sag) for row in rows}
    if figure.unit in ENERGY:  # Its two figures may take a line each.
        near = [row for row in rows if row.key in ENERGY and misses[row] < 2]
        return min(near, key=misses.__getitem__, default=None)
    column = [other.box for other in stack if other.unit not in ENERGY]
    least = min(misses.values(), default=1)
    if least > 0.55:
        return None
    # Of names side by side, the last one before the figure.
    best = min(misses, key=misses.__getitem__)
    beside = [row for row in rows if misses[row] < 0.45 and row.box.left > best.box.right]
    row = max(beside, key=lambda row: row.box.x, default=best)
    is_stray = len(column) == 1 and box.left - row.box.right > 4 * box.height
    is_outdone = any(abs(row.drop_to(other) - sag) < misses[row] - 0.05 for other in column)
    return None if (is_stray and row.key not in ENERGY) or is_outdone else row


def _wrapped_row_of(figure: Figure, bare: list[Row]) -> Row | None:
    """A long name has its figures on its second line, which may hold no word that we know."""
    above = (row for row in bare if row.box.right < figure.box.x and row.key not in ENERGY)
    return next((row for row in above if 0.5 < row.drop_to(figure.box) < 1.5), None)


def _sag(column: list[Figure], rows: list[Row]) -> float:
    """How far a whole column lies below its names, where the pack curves away.

    That may be a whole line, which only the units and the ends of the column give away.
    """
    drops = [
        [drop for row in rows if row.takes(each) and abs(drop := row.drop_to(each.box)) < 2]
        for each in column
    ]

    def fit(sag: float) -> float:
        misses = (min((abs(drop - sag) for drop in each), default=1) for each in drops)
        return sum(max(0, 1 - (miss / 0.4) ** 2) for miss in misses) - 1.5 * abs(sag)

    return max((step / 10 for step in range(-13, 14)), key=fit)
