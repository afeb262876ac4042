"""The stick and the half stick as shapes: circles, less whatever is in the way."""

import math
from collections.abc import Iterable

from battles.engine.geometry import Disc, Point, distance
from battles.games.robots.state import State
from battles.games.robots.table import HALF_STICK, RANGE, base, clear_run, heading_to

_ALL_ROUND = [math.tau * step / 48 for step in range(48)]
# Where to look across an obstacle's width: close on both sides of each edge, so shadows are crisp.
_ACROSS = (-1.01, -0.99, -0.8, -0.4, 0, 0.4, 0.8, 0.99, 1.01)


def move_outline(state: State, seat: int) -> tuple[Point, ...]:
    """Round the places where one move can take a robot's centre."""
    return _outline(base(state.position(seat)), HALF_STICK, state.obstacles(seat))


def sight_outline(state: State, seat: int) -> tuple[Point, ...]:
    """Round the places where another robot's centre can be shot."""
    return _outline(Disc(state.position(seat), 0), RANGE, (item.disc for item in state.items))


def _outline(mover: Disc, length: int, obstacles: Iterable[Disc]) -> tuple[Point, ...]:
    start = mover.centre
    near, headings = [], list(_ALL_ROUND)
    for obstacle in obstacles:
        away, clearance = distance(start, obstacle.centre), obstacle.radius + mover.radius
        if away < length + clearance:
            near.append(obstacle)
            middle, spread = heading_to(start, obstacle.centre), math.asin(min(1, clearance / away))
            headings += [(middle + spread * share) % math.tau for share in _ACROSS]
    runs = ((heading, clear_run(mover, heading, length, near)) for heading in sorted(headings))
    return tuple(
        Point(round(start.x + run * math.cos(heading)), round(start.y + run * math.sin(heading)))
        for heading, run in runs
    )
