"""Sensible steps that need no planning. The table offers them as buttons, and the bots use them."""

import math

from battles.engine.geometry import Point, distance
from battles.games.robots.game import PizzaRobots
from battles.games.robots.legality import placement_problem
from battles.games.robots.state import Move, Place, State, steps_around
from battles.games.robots.table import (
    GRID,
    HALF_STICK,
    STICK,
    TABLE,
    between_bases,
    farthest_step,
    has_shot,
)

MIDDLE = Point(TABLE.width // 2, TABLE.depth // 2)


def nearest_rival(state: State) -> int:
    start, rivals = state.position(state.seat), state.rivals(state.seat)
    return min(rivals, key=lambda seat: distance(start, rivals[seat]))


def close_in(state: State, target: int) -> Move | None:
    """A move to where the target can be shot, or else as near to it as one move gets."""
    start, goal = state.position(state.seat), state.position(target)
    obstacles = state.obstacles(state.seat)
    steps = {farthest_step(start, goal, obstacles), *steps_around(start, obstacles)} - {start}
    if not steps:
        return None
    return Move(
        min(steps, key=lambda to: (not has_shot(state.items, to, goal), distance(to, goal)))
    )


def back_away(state: State) -> Move | None:
    """A move out of as many robots' sights as can be, and as far from the nearest."""
    rivals = state.rivals(state.seat).values()

    def danger(to: Point) -> tuple[int, float]:
        exposed = sum(has_shot(state.items, at, to) for at in rivals)
        return exposed, -min(distance(to, at) for at in rivals)

    steps = steps_around(state.position(state.seat), state.obstacles(state.seat), 24)
    return Move(min(steps, key=danger)) if steps else None


def safe_start(game: PizzaRobots, state: State) -> Place:
    """As central a place as can be had beyond the first shot of those who move earlier."""

    rivals = state.rivals(state.seat).items()

    def exposure(spot: Point) -> tuple[int, float]:
        shots = sum(
            max(0, state.robots[seat].stats.actions - moves_into_range(at, spot))
            for seat, at in rivals
        )
        return shots, distance(spot, MIDDLE)

    best_first = sorted(GRID, key=exposure)
    return Place(next(it for it in best_first if not placement_problem(state, game.names, it)))


def moves_into_range(start: Point, target: Point) -> int:
    """How many moves bring a target within a stick, on a bare table."""
    return max(0, math.ceil((between_bases(start, target) - STICK) / HALF_STICK))
