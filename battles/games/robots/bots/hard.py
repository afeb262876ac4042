"""The `hard` bot. It weighs whole turns by the shots fired and the shots invited."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from battles.engine.geometry import Point, distance, toward
from battles.engine.odds.pools import add
from battles.games.robots.combat import Gun, damage_odds
from battles.games.robots.game import PizzaRobots
from battles.games.robots.shortcuts import MIDDLE, moves_into_range, safe_start
from battles.games.robots.state import Action, Attack, EndTurn, Move, State, steps_around
from battles.games.robots.table import RANGE, STICK, farthest_step, has_shot, in_the_way

# Scores are in shots fired. These weights were set by playing against `easy`.
_CAUTION = 1.3  # What a round of return fire costs, against a round of our own.
_PATIENCE = 4  # Quiet rounds until it stops caring about return fire.
_PULL = 0.1  # For each stick between us and the nearest rival.
_ROOM = 0.05  # For each stick from the middle, where there is room to dodge.
_KILL = 2.0
_CELL = 150  # Plans that end this close together are alike, and only the best is followed.


class _Plan(NamedTuple):
    """Some moves, with every other action of the turn spent on one target along the way."""

    path: tuple[Point, ...]  # From where the robot stands.
    target: int | None

    @property
    def end(self) -> Point:
        return self.path[-1]

    @property
    def moves(self) -> int:
        return len(self.path) - 1


def hard_bot(game: PizzaRobots, state: State, rng: Random) -> Action:
    if state.placing:
        return safe_start(game, state)
    return _Planner(game, state).decide()


class _Planner:
    def __init__(self, game: PizzaRobots, state: State) -> None:
        self.state = state
        self.me = state.robots[state.seat]
        self.gun = game.gun(self.me)
        self.rivals = state.rivals(state.seat)
        self.obstacles = state.obstacles(state.seat)
        self.rival_steps = {
            seat: steps_around(at, state.obstacles(seat)) for seat, at in self.rivals.items()
        }
        self.caution = _CAUTION * max(0.0, 1 - (state.quiet_rounds / _PATIENCE) ** 2)

    def decide(self) -> Action:
        """The first action of the best plan. Shots come as early as they can, in case one kills."""
        start = self.state.position(self.state.seat)
        stay = _Plan((start,), self._target_from(start))
        _, best = max(self._weigh_from(stay), key=lambda scored: scored[0])
        if stay.target is not None and self._shots(best):
            return Attack(stay.target)
        return Move(best.path[1]) if best.moves else EndTurn()

    def _weigh_from(self, stay: _Plan) -> Iterator[tuple[float, _Plan]]:
        yield self._score(stay), stay
        plans = [stay]
        for _ in range(self.state.actions_left):
            by_cell: dict[tuple[int, int, int | None], tuple[float, _Plan]] = {}
            for plan in (longer for shorter in plans for longer in self._extend(shorter)):
                cell = (plan.end.x // _CELL, plan.end.y // _CELL, plan.target)
                score = self._score(plan)
                if cell not in by_cell or score > by_cell[cell][0]:
                    by_cell[cell] = (score, plan)
            yield from by_cell.values()
            plans = [plan for _, plan in by_cell.values()]

    def _extend(self, plan: _Plan) -> Iterator[_Plan]:
        for to in self._steps(plan):
            target = self._target_from(to) if plan.target is None else plan.target
            yield _Plan((*plan.path, to), target)

    def _shots(self, plan: _Plan) -> int:
        return 0 if plan.target is None else self.state.actions_left - plan.moves

    def _steps(self, plan: _Plan) -> list[Point]:
        """Long moves all round, and those that keep each rival at the very end of the stick."""
        start = plan.end
        goals = []
        for at in self.rivals.values():
            goals.append(toward(at, start, RANGE))
            goals.append(toward(start, at, -STICK))
        aimed = [farthest_step(start, goal, self.obstacles) for goal in goals]
        around = steps_around(start, self.obstacles, 8 if plan.moves else 24)
        return [to for to in aimed if to != start] + around

    def _target_from(self, spot: Point) -> int | None:
        """The weakest rival that can be shot from there."""
        seen = [seat for seat, at in self.rivals.items() if has_shot(self.state.items, spot, at)]
        return min(seen, key=lambda seat: self.state.robots[seat].armor, default=None)

    def _score(self, plan: _Plan) -> float:
        shots = self._shots(plan)
        score = float(shots)
        for seat, at in self.rivals.items():
            rival = self.state.robots[seat]
            kill = _kill_chance(self.gun, shots, rival.armor) if seat == plan.target else 0.0
            actions = rival.stats.actions
            return_fire = max(0, actions - self._moves_to_shoot(seat, at, plan.end)) / actions
            score += _KILL * kill - (1 - kill) * self.caution * return_fire * self.me.stats.actions
        nearest = min(distance(plan.end, at) for at in self.rivals.values())
        return score - (_PULL * nearest + _ROOM * distance(plan.end, MIDDLE)) / STICK

    def _moves_to_shoot(self, seat: int, at: Point, spot: Point) -> int:
        """How many moves a rival needs before it can fire at that spot."""
        moves, items = moves_into_range(at, spot), self.state.items
        if moves > 1 or has_shot(items, at, spot):
            return moves
        if not in_the_way(items, at, spot):
            return 1
        return 1 if any(has_shot(items, step, spot) for step in self.rival_steps[seat]) else 2


@cache
def _kill_chance(gun: Gun, shots: int, armor: int) -> float:
    return add(*[damage_odds(gun)] * shots).at_least(armor)
