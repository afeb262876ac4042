"""Runs of recognised text, and how they lie beside each other."""

import math
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple


class Box(NamedTuple):
    """In pixels, by its centre. `y` grows downwards, so `angle` is clockwise, in radians."""

    text: str
    x: float
    y: float
    width: float
    height: float
    angle: float = 0
    score: float = 1  # The recogniser's confidence, up to 1.

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2

    def part(self, start: float, end: float) -> "Box":
        """From one fraction of its width to another."""
        shift = ((start + end) / 2 - 0.5) * self.width
        y = self.y + shift * math.tan(self.angle)
        return self._replace(x=self.x + shift, y=y, width=(end - start) * self.width)

    def shares_column(self, other: "Box") -> bool:
        return self.left < other.right and other.left < self.right

    def shares_line(self, other: "Box") -> bool:
        return abs(self.y - other.y) < max(self.height, other.height) / 2

    def covers(self, other: "Box") -> bool:
        is_between = self.left - self.height < other.left and other.right < self.right + self.height
        return is_between and abs(self.y - other.y) < self.height / 3

    def turned(self, angle: float) -> "Box":
        """Clockwise about the origin."""
        cos, sin = math.cos(angle), math.sin(angle)
        x, y = self.x * cos - self.y * sin, self.x * sin + self.y * cos
        return self._replace(x=x, y=y, angle=self.angle + angle)

    def within(self, frame: "Box", zoom: float) -> "Box":
        """As it lies in an enlargement of the frame."""
        x, y = self.x - frame.left, self.y - frame.y + frame.height / 2
        return self._replace(
            x=x * zoom, y=y * zoom, width=self.width * zoom, height=self.height * zoom
        )


def tilt_of(boxes: Sequence[Box]) -> float:
    """Going by the longer half, as a short word's angle is rough."""
    longest = sorted(boxes, key=lambda box: box.width / box.height)[len(boxes) // 2 :]
    return median(box.angle for box in longest)


def rest_of_line(box: Box, boxes: Iterable[Box], *, gap: float) -> list[Box]:
    """Those that follow it, up to a space that is wider than `gap` times its height."""
    line = [box]
    for other in sorted(boxes, key=lambda other: other.x):
        last = line[-1]
        is_near = other.x > last.right and other.left - last.right < gap * box.height
        if is_near and last.part(1, 1).shares_line(other.part(0, 0)):
            line.append(other)
    return line[1:]


def line_below(box: Box, boxes: Iterable[Box]) -> Box | None:
    """The next line of the same paragraph."""

    def drop(other: Box) -> float:
        return other.y - box.y - (other.x - box.x) * math.tan(box.angle)

    below = [
        other
        for other in boxes
        if other.shares_column(box) and 0.4 < drop(other) / max(box.height, other.height) < 1.6
    ]
    return min(
        below, key=lambda other: (round(drop(other) / box.height * 2), other.x), default=None
    )
