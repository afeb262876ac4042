"""Whether a wrapper gives its figures per serving, as in the US, or per 100 g, as in Europe."""

import math
from collections.abc import Iterable
from typing import Literal

from armybuilder.rules.labels.label import OPEN_FOOD_FACTS, USDA, Label
from armybuilder.rules.labels.nutrients import MAIN_NUTRIENTS

Style = Literal["us", "eu"]

_AMERICAN_LINES = {"trans_fat_g", "cholesterol_mg"}


def style_of(label: Label) -> Style:
    """The one that it was typed in, else the likelier."""
    if label.style:
        return label.style
    if label.per_100g and not label.serving_g:
        return "eu"
    if label.per_100g and label.source not in (USDA, OPEN_FOOD_FACTS):
        return "us" if _was_typed_per_serving(label) else "eu"
    return "us" if (label.barcode or "0").startswith("0") else "eu"


def _was_typed_per_serving(label: Label) -> bool:
    """Typed figures are round, and those worked out from them seldom are.

    A tie goes to Europe, where changing the serving changes no other figure.
    """
    keys = {each.key for each in MAIN_NUTRIENTS} & label.per_100g.keys()
    if not _are_round(float(label.per_serving(key) or 0) for key in keys):
        return False
    return bool(keys & _AMERICAN_LINES) or not _are_round(label.per_100g[key] for key in keys)


def _are_round(amounts: Iterable[float]) -> bool:
    return all(math.isclose(amount, round(amount, 2)) for amount in amounts)
