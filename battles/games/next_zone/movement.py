"""Where a unit can go."""

from collections.abc import Set
from functools import cached_property

from battles.engine.grid import Square
from battles.games.next_zone.state import PAIR, State
from battles.games.next_zone.tiles import Tile, TileMap


class Paths:
    """The map as one unit finds it: what bars its way, and where it has to stop."""

    def __init__(self, tiles: TileMap, state: State, unit: int, *, engagement: bool) -> None:
        self.tiles, self.state, self.start = tiles, state, state.units[unit].at
        enemies = [] if state.slippery else [state.units[e].at for e in state.enemies(unit)]
        self.barred = set(enemies) if unit in PAIR else tiles.safe_zone.union(enemies)
        self.stops = {at for enemy in enemies for at in tiles.around[enemy] if engagement}
        self.occupied = {other.at for other in state.units if other.hp}

    def reach(self, roll: int) -> dict[Square, int]:
        """Each tile where a move can end, with the steps that it takes."""
        walked = self._walk(roll, self.stops)
        return {square: steps for square, steps in walked.items() if square not in self.occupied}

    def refusal(self, to: Square) -> str:
        """Why this turn's move cannot end on a tile, or nothing if it can."""
        if to in self._this_turn:
            return ""
        if to not in self.tiles.tiles:
            return "That is off the map."
        if self.tiles.tiles[to] is Tile.WALL:
            return "That is a wall."
        if to in self.occupied:
            return "Someone is standing there."
        if to in self.barred:
            return "The defender cannot enter the safe zone."
        if (steps := self._without_stopping.get(to)) is None:
            return "Every way there is blocked."
        if steps > self.state.roll:
            return f"That is {steps} steps away, and the roll is {self.state.roll}."
        return "A move ends within one tile of an enemy, and every way there passes one."

    def corners(self, to: Square) -> tuple[Square, ...]:
        """Where a shortest way to a tile in reach turns. It goes straight on while it can."""
        walked, way = self._walk(self.state.roll, self.stops), [to]
        corners: list[Square] = []
        while (steps := walked[here := way[-1]]) > 0:
            before = [
                square
                for square in self.tiles.steps[here]
                if walked.get(square) == steps - 1 and (steps == 1 or square not in self.stops)
            ]
            came = way[-2] if way[1:] else here
            straight_on = Square(2 * here.x - came.x, 2 * here.y - came.y)
            way.append(straight_on if straight_on in before else before[0])
            if here != to and way[-1] != straight_on:
                corners.insert(0, here)
        return tuple(corners)

    @cached_property
    def _this_turn(self) -> dict[Square, int]:
        return self.reach(self.state.roll)

    @cached_property
    def _without_stopping(self) -> dict[Square, int]:
        return self._walk(len(self.tiles.tiles), stops=set())

    def _walk(self, most: int, stops: Set[Square]) -> dict[Square, int]:
        walked, frontier = {self.start: 0}, [self.start]
        for square in frontier:
            steps = walked[square] + 1
            if steps > most:
                break
            for onward in self.tiles.steps[square]:
                if onward not in walked and onward not in self.barred:
                    walked[onward] = steps
                    if onward not in stops:
                        frontier.append(onward)
        return walked
