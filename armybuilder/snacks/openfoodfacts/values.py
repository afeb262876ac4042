"""Volunteers typed every field, so any of them may be absent, or of the wrong type."""

import html
import math
from typing import Any

from armybuilder.rules.limits import MAX_NAME_LENGTH
from armybuilder.rules.plain_text import one_line


def as_amount(value: Any) -> float | None:
    """A finite number that is not negative, from a JSON number or a string."""
    if value is None or isinstance(value, bool):
        return None
    try:
        amount = float(value.replace(",", ".") if isinstance(value, str) else value)
    except (TypeError, ValueError, OverflowError):
        return None
    return abs(amount) if 0 <= amount < math.inf else None


def as_text(value: Any, limit: int = MAX_NAME_LENGTH) -> str:
    if isinstance(value, str):
        return one_line(html.unescape(value[: 4 * limit]), limit)
    return str(value)[:limit] if type(value) is int else ""


def as_map(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    """A list, or text that is joined by commas."""
    if isinstance(value, str):
        return value.split(",")
    return value if isinstance(value, list) else []
