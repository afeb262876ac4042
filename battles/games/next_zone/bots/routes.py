"""How far things are, for bots."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from heapq import heappop, heappush

from battles.engine.grid import Square
from battles.games.next_zone.tiles import TileMap


def costs_to(
    tiles: TileMap, goals: Iterable[Square], extra_steps: Mapping[Square, float]
) -> dict[Square, float]:
    """The cheapest way from each tile to a goal: 1 a step, and more for some tiles entered."""
    costs = dict.fromkeys(goals, 0.0)
    queue = sorted((1 + extra_steps.get(goal, 0), goal) for goal in costs)
    while queue:
        cost, square = heappop(queue)
        for before in tiles.steps[square]:
            if before not in costs:
                costs[before] = cost
                heappush(queue, (cost + 1 + extra_steps.get(before, 0), before))
    return costs


@lru_cache(maxsize=512)
def steps_to(tiles: TileMap, goals: frozenset[Square]) -> dict[Square, float]:
    """The steps from each tile to the nearest goal, with nobody in the way."""
    return costs_to(tiles, goals, {})
