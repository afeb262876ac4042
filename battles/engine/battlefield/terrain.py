"""Fast food as scenery."""

import math
from typing import Literal

from msgspec import Struct

from battles.engine.dice import Dice
from battles.engine.geometry import INCH, Point

TerrainKind = Literal["hill", "fence", "swamp", "lake", "line"]

NAMES: dict[TerrainKind, str] = {
    "hill": "burger hill",
    "fence": "fry fence",
    "swamp": "hash brown swamp",
    "lake": "pancake lake",
    "line": "defensive line",
}
_HALF_SIZES: dict[TerrainKind, tuple[int, int]] = {
    "hill": (180, 180),
    "fence": (220, 55),
    "swamp": (210, 140),
    "lake": (200, 200),
    "line": (150, 50),
}
_SCENERY: tuple[TerrainKind, ...] = ("hill", "fence", "swamp", "lake")
_FLAT = frozenset({"swamp", "lake"})
_OBLONG = frozenset({"fence", "line"})


class Terrain(Struct, frozen=True, array_like=True):
    """Fences and defensive lines are rectangles along the table; the rest are ellipses."""

    kind: TerrainKind
    centre: Point

    @property
    def name(self) -> str:
        return NAMES[self.kind]

    @property
    def tall(self) -> bool:
        return self.kind not in _FLAT

    @property
    def half_size(self) -> tuple[int, int]:
        return _HALF_SIZES[self.kind]

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """Its left, right, top and bottom."""
        (x, y), (half_width, half_depth) = self.centre, self.half_size
        return x - half_width, x + half_width, y - half_depth, y + half_depth

    def contains(self, point: Point) -> bool:
        half_width, half_depth = _HALF_SIZES[self.kind]
        x, y = (point.x - self.centre.x) / half_width, (point.y - self.centre.y) / half_depth
        if self.kind in _OBLONG:
            return -1 <= x <= 1 and -1 <= y <= 1
        return x * x + y * y <= 1

    def stretch(self, start: Point, end: Point) -> tuple[float, float] | None:
        """Where a line enters and leaves this piece, as shares of its length."""
        half_width, half_depth = _HALF_SIZES[self.kind]
        centre_x, centre_y = self.centre
        # Scaled so that the piece is the unit circle, or the square around it.
        x, end_x = (start.x - centre_x) / half_width, (end.x - centre_x) / half_width
        if (x > 1 and end_x > 1) or (x < -1 and end_x < -1):
            return None
        y, end_y = (start.y - centre_y) / half_depth, (end.y - centre_y) / half_depth
        if (y > 1 and end_y > 1) or (y < -1 and end_y < -1):
            return None
        through = _through_square if self.kind in _OBLONG else _through_circle
        enters, leaves = through(x, y, end_x - x, end_y - y)
        enters, leaves = max(enters, 0.0), min(leaves, 1.0)
        return (enters, leaves) if enters < leaves else None


def _through_square(x: float, y: float, dx: float, dy: float) -> tuple[float, float]:
    enters, leaves = 0.0, 1.0
    for origin, step in ((x, dx), (y, dy)):
        if step:
            near, far = sorted(((-1 - origin) / step, (1 - origin) / step))
            enters, leaves = max(enters, near), min(leaves, far)
    return enters, leaves


def _through_circle(x: float, y: float, dx: float, dy: float) -> tuple[float, float]:
    length_squared, along = dx * dx + dy * dy, x * dx + y * dy
    discriminant = along * along - length_squared * (x * x + y * y - 1)
    if discriminant <= 0:
        return 0.0, 0.0
    half_chord = math.sqrt(discriminant)
    return (-along - half_chord) / length_squared, (-along + half_chord) / length_squared


def lay_terrain(width: int, depth: int, dice: Dice) -> tuple[Terrain, ...]:
    """One piece of each kind a side, with three dice each. Half a turn gives the same table.

    Each piece has a lane of its own, which it shares only with the twin of another.
    """
    lanes = list(range(len(_SCENERY)))
    lane_width = width // len(lanes)
    pieces = []
    for kind in _SCENERY:
        half_width, half_depth = _HALF_SIZES[kind]
        lane = lanes.pop((dice.roll() - 1) % len(lanes))
        play = lane_width - 2 * half_width - INCH
        x = lane * lane_width + half_width + INCH // 2 + play * (dice.roll() - 1) // 5
        y = depth // 2 + half_depth + INCH // 4 + depth * (dice.roll() - 1) // 50
        pieces += [Terrain(kind, Point(x, y)), Terrain(kind, Point(width - x, depth - y))]
    return tuple(pieces)
