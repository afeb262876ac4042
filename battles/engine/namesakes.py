"""Numbering things that share a name, so that the log can tell them apart."""

from collections import Counter
from collections.abc import Sequence


def numbered_in_order(names: Sequence[str]) -> list[str]:
    """Bear, Worm, Bear becomes Bear 1, Worm, Bear 2."""
    return _numbered(names, [names[: place + 1].count(name) for place, name in enumerate(names)])


def numbered_by_seat(names: Sequence[str], longest: int | None = None) -> list[str]:
    """Ann, Bob, Ann becomes Ann 1, Bob, Ann 3. A namesake is first cut to `longest` characters."""
    return _numbered(names, range(1, len(names) + 1), longest)


def _numbered(
    names: Sequence[str], numbers: Sequence[int], longest: int | None = None
) -> list[str]:
    uses = Counter(names)
    return [
        f"{name[:longest]} {number}" if uses[name] > 1 else name
        for name, number in zip(names, numbers, strict=True)
    ]
