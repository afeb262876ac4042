"""Free positions on a table, in whole hundredths of an inch."""

import math
from collections.abc import Iterable, Iterator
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
    (x, y), (goal_x, goal_y), share = start, goal, length / span
    return Point(x + int((goal_x - x) * share), y + int((goal_y - y) * share))


def crossings(
    mover: Disc, direction: tuple[float, float], others: Iterable[Disc]
) -> Iterator[tuple[float, float]]:
    """For each disc that a sliding one would run into, how far along it meets and clears it.

    `direction` is a unit vector. The first length is negative if the two already overlap.
    """
    (x, y), radius = mover
    east, south = direction
    for (other_x, other_y), other_radius in others:
        ahead = (other_x - x) * east + (other_y - y) * south
        if ahead > 0:
            aside = (other_x - x) * south - (other_y - y) * east
            if (depth := (radius + other_radius) ** 2 - aside**2) > 0:
                half_chord = math.sqrt(depth)
                yield ahead - half_chord, ahead + half_chord


def slide(
    mover: Disc, direction: tuple[float, float], others: Iterable[Disc], length: float = math.inf
) -> float:
    """How much of `length` a disc can go before it meets another."""
    for meets, _ in crossings(mover, direction, others):
        length = min(length, meets)
    return length


def direction_of(start: Point, goal: Point) -> tuple[float, float]:
    span = math.dist(start, goal)
    return (goal.x - start.x) / span, (goal.y - start.y) / span


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    dx, dy = end.x - start.x, end.y - start.y
    along = ((point.x - start.x) * dx + (point.y - start.y) * dy) / (dx * dx + dy * dy or 1)
    along = min(1.0, max(0.0, along))
    return math.hypot(start.x + along * dx - point.x, start.y + along * dy - point.y)


def inches(length: float) -> str:
    """A length as players say it: 2.5"."""
    return f'{round(length / INCH, 1):g}"'
