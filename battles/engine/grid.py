"""Squares on a board."""

from typing import NamedTuple

ORTHOGONAL = ((0, -1), (1, 0), (0, 1), (-1, 0))
ALL_EIGHT = (*ORTHOGONAL, (1, -1), (1, 1), (-1, 1), (-1, -1))


class Square(NamedTuple):
    x: int
    y: int

    @property
    def name(self) -> str:
        """As on a map: C4 is the third column and fourth row."""
        return f"{chr(ord('A') + self.x)}{self.y + 1}"


def neighbours(square: Square, width: int, height: int, *, diagonals: bool) -> list[Square]:
    return [
        Square(square.x + dx, square.y + dy)
        for dx, dy in (ALL_EIGHT if diagonals else ORTHOGONAL)
        if 0 <= square.x + dx < width and 0 <= square.y + dy < height
    ]


def king_distance(a: Square, b: Square) -> int:
    """Steps from one square to another, where a diagonal is one step."""
    return max(abs(a.x - b.x), abs(a.y - b.y))
