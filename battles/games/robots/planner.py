"""The `hard` bot. It weighs whole turns by the shots fired and the shots invited."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from battles.engine.geometry import Point, distance, toward
from battles.engine.odds.pools import add
from battles.games.robots.bots import MIDDLE, moves_into_range, safe_start
from battles.games.robots.combat import Gun, damage_odds
from battles.games.robots.game import PizzaRobots
from battles.games.robots.state import Action, Attack, EndTurn, Move, State, steps_around
from battles.games.robots.table import RANGE, STICK, farthest_step, has_shot, in_the_way

# Scores are in shots fired. These weights were set by playing against `easy`.
_CAUTION = 1.0  # What a round of return fire costs, against a round of our own.
_PATIENCE = 5  # Quiet rounds until it stops caring about return fire.
_PULL = 0.1  # For each stick between us and the nearest rival.
_ROOM = 0.05  # For each stick from the middle, where there is room to dodge.
_KILL = 2.0
_CELL = 150  # Plans that end this close together are alike, and only the best is followed.


class _Plan(NamedTuple):
    """Some moves, with every other action of the turn spent on one target along the way."""

    end: Point
    moves: int
    first: Action
    target: int | None


def hard_bot(game: PizzaRobots, state: State, rng: Random) -> Action:
    if state.placing:
        return safe_start(game, state)
    return _Planner(game, state).best().first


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

    def best(self) -> _Plan:
        start = self.state.position(self.state.seat)
        target = self._target_from(start)
        plans = [_Plan(start, 0, EndTurn() if target is None else Attack(target), target)]
        scored = [(self._score(plans[0]), plans[0])]
        for _ in range(self.state.actions_left):
            by_cell: dict[tuple[int, int, int | None], tuple[float, _Plan]] = {}
            for longer in (longer for plan in plans for longer in self._extend(plan)):
                cell = (longer.end.x // _CELL, longer.end.y // _CELL, longer.target)
                score = self._score(longer)
                if cell not in by_cell or score > by_cell[cell][0]:
                    by_cell[cell] = (score, longer)
            scored += by_cell.values()
            plans = [plan for _, plan in by_cell.values()]
        return max(scored, key=lambda pair: pair[0])[1]

    def _extend(self, plan: _Plan) -> Iterator[_Plan]:
        moves = plan.moves + 1
        shoots = moves < self.state.actions_left
        for to in self._steps(plan):
            first = plan.first
            if not plan.moves and (plan.target is None or not shoots):
                first = Move(to)
            target = self._target_from(to) if plan.target is None else plan.target
            yield _Plan(to, moves, first, target if shoots else None)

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
        shots = 0 if plan.target is None else self.state.actions_left - plan.moves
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
