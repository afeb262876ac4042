"""Where in a photo its panel is."""

import re
from collections.abc import Sequence
from statistics import median

from armybuilder.rules.labels.panels.boxes import Box, tilt_of
from armybuilder.rules.labels.panels.rows import rows_in
from armybuilder.rules.labels.panels.tokens import mended, names_in, tokens_in
from armybuilder.rules.labels.panels.vocabulary import SERVING

LEAST_NUTRIENTS = 3


def nutrient_boxes(boxes: Sequence[Box]) -> list[Box]:
    """Those that name a line of the panel. There are none if there is no panel."""
    keys = {box: {name.key for name in names_in(tokens_in(box))} for box in boxes}
    is_panel = len(set().union(*keys.values())) >= LEAST_NUTRIENTS
    return [box for box in boxes if keys[box]] if is_panel else []


def figured_boxes(boxes: Sequence[Box]) -> list[Box]:
    """Those that a player needs to see, to check the figures."""
    return [box for box in boxes if tokens_in(box) or re.search(SERVING, mended(box.text))]


def levelled(boxes: Sequence[Box]) -> list[Box]:
    tilt = tilt_of(nutrient_boxes(boxes) or boxes) if boxes else 0
    return [box.turned(-tilt) for box in boxes]


def panel_in(level: Sequence[Box]) -> Box | None:
    """Round its rows, with room for headings and for figures that were missed."""
    rows = rows_in(level)
    if not (filled := [row.box for row in rows if row.amounts] or [row.box for row in rows]):
        return None
    line, margin = median(box.height for box in filled), min(box.left for box in filled)
    rows = [row for row in rows if row.figures or abs(row.box.left - margin) < 3 * line]
    parts = [box for row in rows for box in (row.box, *(each.box for each in row.figures))]
    if any(len(box.text) > 80 for box in parts):  # A paragraph, whose words have no true places.
        parts = nutrient_boxes(level)
    left, right = min(box.left for box in parts), max(box.right for box in parts)
    top, bottom = min(box.y for box in parts), max(box.y for box in parts)
    left, right, top, bottom = left - 2 * line, right + 5 * line, top - 7 * line, bottom + 3 * line
    return Box("", (left + right) / 2, (top + bottom) / 2, right - left, bottom - top)
