"""The restaurant table: what stands on it, and how far a robot sees and moves among it."""

import math
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from battles.engine.battlefield.table import Table
from battles.engine.geometry import INCH, Disc, Point, distance, distance_to_segment, slide, toward

TABLE = Table(36 * INCH, 24 * INCH)
STICK = 7 * INCH
HALF_STICK = STICK // 2
BASE_RADIUS = INCH // 2
RANGE = STICK + 2 * BASE_RADIUS  # A stick from edge to edge, measured between centres.
_ROUNDING = 2  # Room left so that rounding to whole coordinates cannot cause a collision.
_SHORTEST_STEP = 30  # A move cut shorter than this is not worth an action.

ItemKind = Literal["pint", "cheese", "chili"]

_NAMES: dict[ItemKind, str] = {"pint": "pint", "cheese": "cheese shaker", "chili": "chili jar"}
_RADII: dict[ItemKind, int] = {"pint": 175, "cheese": 135, "chili": 115}


class Item(Struct, frozen=True, array_like=True):
    kind: ItemKind
    centre: Point

    @property
    def name(self) -> str:
        return _NAMES[self.kind]

    @property
    def disc(self) -> Disc:
        return Disc(self.centre, _RADII[self.kind])


def _layout(**places: list[tuple[int, int]]) -> tuple[Item, ...]:
    return tuple(Item(kind, Point(x * INCH, y * INCH)) for kind in _NAMES for x, y in places[kind])


# A d4 picks one. The corners and the middles of the long edges stay clear: one robot can bar only
# one of those six places, so the last to be placed always fits.
LAYOUTS = (
    _layout(pint=[(8, 6), (28, 18), (27, 6)], cheese=[(16, 11), (9, 18)], chili=[(21, 14)]),
    _layout(pint=[(18, 12), (6, 17), (30, 7)], cheese=[(11, 6)], chili=[(25, 18), (23, 5)]),
    _layout(pint=[(12, 9), (24, 15)], cheese=[(24, 6), (5, 13)], chili=[(12, 18), (31, 11)]),
    _layout(pint=[(7, 7), (14, 17), (29, 16)], cheese=[(21, 8)], chili=[(28, 6), (21, 15)]),
)

# Places to offer where any would do: a grid from edge to edge.
GRID = tuple(
    Point(x, y)
    for x in range(BASE_RADIUS, TABLE.width, 250)
    for y in range(BASE_RADIUS, TABLE.depth, 230)
)


def base(at: Point) -> Disc:
    return Disc(at, BASE_RADIUS)


def between_bases(a: Point, b: Point) -> float:
    return distance(a, b) - 2 * BASE_RADIUS


def in_the_way(items: Iterable[Item], start: Point, end: Point) -> Item | None:
    """What blocks the line of sight from one centre to another."""
    for item in items:
        if distance_to_segment(item.centre, start, end) < _RADII[item.kind]:
            return item
    return None


def in_range(gap: float) -> bool:
    return gap <= STICK


def shot_obstacle(
    items: Iterable[Item], start: Point, target: Point
) -> Item | Literal["range"] | None:
    """What keeps a robot from shooting another, if anything does."""
    return in_the_way(items, start, target) if in_range(between_bases(start, target)) else "range"


def has_shot(items: Iterable[Item], start: Point, target: Point) -> bool:
    return shot_obstacle(items, start, target) is None


def clear_run(mover: Disc, heading: float, length: float, obstacles: Iterable[Disc]) -> float:
    """How much of `length` a disc can slide on a heading, in radians, before it meets something."""
    (x, y), radius = mover
    east, south = math.cos(heading), math.sin(heading)
    length = slide(mover, (east, south), obstacles, length)
    for position, step, size in ((x, east, TABLE.width), (y, south, TABLE.depth)):
        if abs(step) > 1e-9:
            edge = size - radius if step > 0 else radius
            length = min(length, (edge - position) / step)
    return max(length, 0.0)


def heading_to(start: Point, goal: Point) -> float:
    return math.atan2(goal.y - start.y, goal.x - start.x)


def farthest_step(start: Point, goal: Point, obstacles: Iterable[Disc]) -> Point:
    """Where one move straight at `goal` ends: there, at half a stick, or against something."""
    wanted = distance(start, goal)
    mover = Disc(start, BASE_RADIUS + _ROUNDING)
    run = clear_run(mover, heading_to(start, goal), min(wanted, HALF_STICK), obstacles)
    if run == wanted:
        return goal
    return toward(start, goal, run) if run >= _SHORTEST_STEP else start
