"""Free positions on a table, in whole hundredths of an inch."""

import math
from typing import NamedTuple

INCH = 100


class Point(NamedTuple):
    x: int
    y: int


class Disc(NamedTuple):
    centre: Point
    radius: int


def distance(a: Point, b: Point) -> float:
    return math.dist(a, b)


def gap(a: Disc, b: Disc) -> float:
    """Edge to edge; negative where the two overlap."""
    return math.dist(a.centre, b.centre) - a.radius - b.radius


def toward(start: Point, goal: Point, length: float) -> Point:
    """The point `length` from `start` in the direction of `goal`, never rounded past it."""
    span = math.dist(start, goal)
    if not span:
        return start
    share = length / span
    return Point(
        start.x + int((goal.x - start.x) * share), start.y + int((goal.y - start.y) * share)
    )


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    dx, dy = end.x - start.x, end.y - start.y
    along = ((point.x - start.x) * dx + (point.y - start.y) * dy) / (dx * dx + dy * dy or 1)
    along = min(1.0, max(0.0, along))
    return math.hypot(start.x + along * dx - point.x, start.y + along * dy - point.y)


def inches(length: float) -> str:
    """A length as players say it: 2.5"."""
    return f'{round(length / INCH, 1):g}"'
