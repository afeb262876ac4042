"""The table's edges and what lies on it."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct

from battles.engine.battlefield.terrain import Terrain, lay_terrain
from battles.engine.dice import Dice
from battles.engine.geometry import INCH, Disc, Point, distance

ZONE_DEPTH = 6 * INCH
_LARGE_ARMY_GRAMS = 500


class Table(Struct, frozen=True, dict=True):
    """Seat 0 sits at the bottom edge, where y is `depth`; seat 1 at the top, where it is 0."""

    width: int = 36 * INCH
    depth: int = 24 * INCH
    terrain: tuple[Terrain, ...] = ()

    @classmethod
    def for_armies(cls, grams: Iterable[float]) -> "Table":
        """A bare table big enough for armies of these weights."""
        return cls(48 * INCH, 36 * INCH) if max(grams) > _LARGE_ARMY_GRAMS else cls()

    def with_scenery(self, dice: Dice) -> "Table":
        return self.adding(*lay_terrain(self.width, self.depth, dice))

    def adding(self, *pieces: Terrain) -> "Table":
        return Table(self.width, self.depth, self.terrain + pieces)

    def holds(self, base: Disc) -> bool:
        (x, y), radius = base
        return radius <= x <= self.width - radius and radius <= y <= self.depth - radius

    def clamp(self, point: Point, radius: int) -> Point:
        """The nearest point at which a base of this radius is on the table."""
        return Point(
            min(max(point.x, radius), self.width - radius),
            min(max(point.y, radius), self.depth - radius),
        )

    def from_edge(self, seat: int, length: int) -> int:
        """The y that lies `length` in from a seat's edge; also how far in a given y lies."""
        return length if seat else self.depth - length

    def in_zone(self, seat: int, base: Disc) -> bool:
        """Whether its centre is in the seat's deployment zone, or it touches that edge."""
        return self.from_edge(seat, base.centre.y) <= max(ZONE_DEPTH, base.radius)

    def terrain_at(self, point: Point) -> Terrain | None:
        x, y = point
        for piece, left, right, top, bottom in self._bounded_terrain:
            if left <= x <= right and top <= y <= bottom and piece.contains(point):
                return piece
        return None

    def terrain_near(self, start: Point, end: Point) -> list[Terrain]:
        """The few pieces that a line might touch."""
        (west, north), (east, south) = start, end
        if west > east:
            west, east = east, west
        if north > south:
            north, south = south, north
        return [
            piece
            for piece, left, right, top, bottom in self._bounded_terrain
            if left <= east and west <= right and top <= south and north <= bottom
        ]

    @cached_property
    def _bounded_terrain(self) -> list[tuple[Terrain, int, int, int, int]]:
        return [(piece, *piece.bounds) for piece in self.terrain]

    def crossed(self, start: Point, end: Point) -> list[Terrain]:
        """The pieces that a line enters, leaves, crosses or stays within."""
        return [piece for piece in self.terrain_near(start, end) if piece.stretch(start, end)]

    def rough_stretches(self, start: Point, end: Point) -> list[tuple[float, float]]:
        """The parts of a line that are in terrain, in order, as lengths from its start."""
        length = distance(start, end)
        stretches = []
        reached = 0.0
        for enters, leaves in sorted(filter(None, [p.stretch(start, end) for p in self.terrain])):
            if leaves > reached:
                stretches.append((max(enters, reached) * length, leaves * length))
                reached = leaves
        return stretches

    def gives_cover(self, shooter: Point, target: Point) -> bool:
        """Whether tall terrain, other than what the shooter stands in, is on the line."""
        for piece in self.terrain_near(shooter, target):
            if piece.tall and piece.stretch(shooter, target) and not piece.contains(shooter):
                return True
        return False
