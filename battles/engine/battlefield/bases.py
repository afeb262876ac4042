"""Round bases: their size, where they can stand and where they can go."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from battles.engine.battlefield.table import Table
from battles.engine.geometry import INCH, Disc, Point, distance_to_segment, gap, toward

TOUCHING = INCH // 10  # Bases this close are in contact: nobody can place them more finely.
_SEARCH_STEP = INCH // 2


def base_radius(grams: float) -> int:
    """A base is a quarter inch times the root of its grams across, and at least an inch."""
    return max(INCH // 2, round(INCH * math.sqrt(grams) / 8))


def overlaps(base: Disc, others: Iterable[Disc]) -> bool:
    centre, radius = base
    for other, other_radius in others:  # noqa: SIM110  (`any` takes twice as long.)
        if math.dist(centre, other) < radius + other_radius:
            return True
    return False


def within(reach: float, base: Disc, others: Iterable[Disc]) -> list[Disc]:
    """Those whose edge is no farther than `reach` from the base's."""
    centre, radius = base
    return [other for other in others if math.dist(centre, other[0]) <= reach + radius + other[1]]


def blocked(base: Disc, to: Point, enemies: Iterable[Disc]) -> bool:
    """Whether the base would brush through an enemy on a straight move."""
    centre, radius = base
    length = math.dist(centre, to)
    for enemy, enemy_radius in enemies:
        clearance = radius + enemy_radius
        in_reach = math.dist(centre, enemy) < length + clearance
        # Positions are rounded, so a move that only grazes is let through.
        if in_reach and distance_to_segment(enemy, centre, to) < clearance - 2:
            return True
    return False


def standing_problem(table: Table, base: Disc, others: Iterable[Disc]) -> str | None:
    """Why a base cannot be put down here, if it cannot."""
    if not table.holds(base):
        return "The whole base must stay on the table."
    if overlaps(base, others):
        return "Bases cannot overlap."
    return None


def move_problem(
    table: Table, base: Disc, to: Point, friends: Sequence[Disc], enemies: Sequence[Disc]
) -> str | None:
    """Why a straight move of any length cannot be made, if it cannot."""
    if problem := standing_problem(table, Disc(to, base.radius), (*friends, *enemies)):
        return problem
    if blocked(base, to, enemies):
        return "An enemy is in the way: moves are straight, and pass only through friends."
    return None


def contact_point(base: Disc, target: Disc) -> Point:
    """Where the base ends if it moves straight at the target until they touch."""
    return toward(base.centre, target.centre, max(0.0, gap(base, target)))


def nearest_free_spot(
    table: Table,
    wanted: Disc,
    others: Sequence[Disc],
    allowed: Callable[[Point], bool] = lambda _: True,
) -> Point | None:
    """The closest place, to half an inch, where the base fits and that `allowed` accepts."""
    radius = wanted.radius
    origin = table.clamp(wanted.centre, radius)
    farthest = int(math.hypot(table.width, table.depth))
    for ring in range(0, farthest + 1, _SEARCH_STEP):
        for spot in points_around(origin, ring, 1 + 7 * ring // _SEARCH_STEP):
            base = Disc(spot, radius)
            if table.holds(base) and not overlaps(base, others) and allowed(spot):
                return spot
    return None


def points_around(centre: Point, length: float, count: int) -> list[Point]:
    """Points spaced evenly on a circle, never rounded to outside it."""
    x, y = centre
    return [
        Point(x + int(length * east), y + int(length * south)) for east, south in _compass(count)
    ]


@lru_cache(maxsize=64)
def _compass(count: int) -> list[tuple[float, float]]:
    angles = (math.tau * step / count for step in range(count))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]
