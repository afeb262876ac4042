"""Figures as a player would write them."""

from collections.abc import Sequence
from fractions import Fraction


def number(amount: Fraction | float) -> str:
    """At most two decimals, or two significant figures for a tiny amount: 2.2, 1,000, 0.0034."""
    value = float(amount)
    if 0 < value < 0.1:
        return f"{value:.6f}".rstrip("0").rstrip(".") if value < 0.001 else f"{value:.2g}"
    return f"{value:,.2f}".rstrip("0").rstrip(".")


def counted(amount: Fraction | float, one: str, many: str = "") -> str:
    """Such as "1 die" or "3 pieces"."""
    return f"{number(amount)} {one if amount == 1 else many or one + 's'}"


def dice(amount: int) -> str:
    return counted(amount, "die", "dice")


def listed(things: Sequence[str]) -> str:
    """Such as "a, b and c"."""
    *others, last = things
    return f"{', '.join(others)} and {last}" if others else last
