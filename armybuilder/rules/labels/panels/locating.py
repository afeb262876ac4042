"""Where in a photo its panel is."""

import re
from collections.abc import Sequence
from statistics import median

from armybuilder.rules.labels.panels.boxes import Box, tilt_of
from armybuilder.rules.labels.panels.rows import rows_in
from armybuilder.rules.labels.panels.tokens import mended, names_in, tokens_in
from armybuilder.rules.labels.panels.vocabulary import PANEL_WORDS, SERVING

LEAST_NUTRIENTS = 3
_LEAST_ROWS = 4


def nutrient_boxes(boxes: Sequence[Box]) -> list[Box]:
    """Those that name a line of the panel. There are none if there is no panel."""
    keys = {box: {name.key for name in names_in(tokens_in(box))} for box in boxes}
    is_panel = len(set().union(*keys.values())) >= LEAST_NUTRIENTS
    return [box for box in boxes if keys[box]] if is_panel else []


def telling_boxes(boxes: Sequence[Box]) -> list[Box]:
    """Those that suggest a panel, even one that is too bent to be read as it is."""
    named = nutrient_boxes(boxes)
    return [box for box in boxes if box in named or re.search(PANEL_WORDS, mended(box.text))]


def figured_boxes(boxes: Sequence[Box]) -> list[Box]:
    """Those that a player needs to see, to check the figures."""
    return [box for box in boxes if tokens_in(box) or re.search(SERVING, mended(box.text))]


def levelled(boxes: Sequence[Box]) -> list[Box]:
    tilt = tilt_of(nutrient_boxes(boxes) or boxes) if boxes else 0
    return [box.turned(-tilt) for box in boxes]


def panel_in(level: Sequence[Box]) -> Box:
    """Round its rows, with room for headings and for figures that were missed."""
    rows = rows_in(level)
    filled = [row.box for row in rows if row.amounts]
    if len({round(box.y / box.height) for box in filled}) < _LEAST_ROWS or any(
        len(box.text) > 80 for box in filled
    ):
        return _paragraph_in(level)
    line, margin = median(box.height for box in filled), min(box.left for box in filled)
    rows = [row for row in rows if row.figures or abs(row.box.left - margin) < 3 * line]
    parts = [box for row in rows for box in (row.box, *(each.box for each in row.figures))]
    return _frame(parts, left=2 * line, right=5 * line, top=7 * line, bottom=3 * line)


def _paragraph_in(level: Sequence[Box]) -> Box:
    """With the lines round about, which may be illegible until they are straightened."""
    telling = telling_boxes(level)
    line = median(box.height for box in telling)
    near = _frame(telling, left=8 * line, right=8 * line, top=2 * line, bottom=2 * line)
    parts = [box for box in level if box.shares_column(near) and box.shares_line(near)]
    return _frame(parts, left=line, right=line, top=2 * line, bottom=2 * line)


def _frame(parts: Sequence[Box], *, left: float, right: float, top: float, bottom: float) -> Box:
    left, right = min(box.left for box in parts) - left, max(box.right for box in parts) + right
    top, bottom = min(box.y for box in parts) - top, max(box.y for box in parts) + bottom
    return Box("", (left + right) / 2, (top + bottom) / 2, right - left, bottom - top)
