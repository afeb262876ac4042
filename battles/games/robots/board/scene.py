"""A state, laid out for games/robots/board.html and panel.html."""

import math
from dataclasses import dataclass
from typing import Any

from battles.boards.base import Choice, Scene, View
from battles.engine.contract import Prompt
from battles.engine.geometry import INCH, Point, distance
from battles.games.robots.board.choices import hit_chance, move_choices, target_choice
from battles.games.robots.board.reach import move_outline, sight_outline
from battles.games.robots.bots.easy import MIDDLE, safe_start
from battles.games.robots.game import PizzaRobots, count_actions
from battles.games.robots.state import QUIET_ROUNDS_LIMIT, Move, Robot, State
from battles.games.robots.table import RANGE, TABLE, heading_to

_LABEL_ROOM = 4 * INCH  # Nearer than this to an edge, a label turns inward.
_QUIET_ROUNDS_UNSAID = 4


@dataclass(frozen=True, kw_only=True)
class Figure:
    seat: int
    name: str
    player: str
    snack: str
    robot: Robot
    facing: int  # Degrees clockwise from the right. Facing is free, so it faces what matters most.
    in_turn: bool
    choice: Choice | None

    @property
    def battered(self) -> bool:
        return 2 * self.robot.armor <= self.robot.stats.armor

    @property
    def odds(self) -> list[str]:
        if not self.choice or not (odds := self.choice.odds):
            return []
        kill = [f"{odds.kill_chance:.0%} to kill"] if odds.kill_chance else []
        return [hit_chance(odds), *kill]

    @property
    def edge(self) -> str:
        """The edges that it stands close to, as CSS classes."""
        x, y = self.robot.at or MIDDLE
        room = {"left": x, "right": TABLE.width - x, "top": y, "bottom": TABLE.depth - y}
        return " ".join(f"near-{edge}" for edge, left in room.items() if left < _LABEL_ROOM)


def draw(game: PizzaRobots, state: State, view: View) -> Scene:
    playing = isinstance(game.prompt(state), Prompt)
    fighting = playing and not state.placing
    rivals = state.rivals(state.seat)
    acting = fighting and view.deciding
    taps = {seat: target_choice(game, state, seat) for seat in rivals} if acting else {}
    picked = next((seat for seat, tap in taps.items() if tap.pick == view.pick), None)
    figures = [
        Figure(
            seat=seat,
            name=game.names[seat],
            player=game.setup.names[seat],
            snack=game.setup.entries[seat].snack,
            robot=state.robots[seat],
            facing=_facing(state, seat, picked if seat == state.seat else None),
            in_turn=playing and seat == state.seat,
            choice=taps.get(seat),
        )
        for seat in state.order
    ]
    context: dict[str, Any] = {
        "items": state.items,
        "marks": view.marks,
        "figures": figures,
        "standing": [figure for figure in figures if figure.robot.at and figure.robot.armor],
        "wrecks": [figure for figure in figures if figure.robot.at and not figure.robot.armor],
        "actions_left": state.actions_left,
        "range": RANGE,
    }
    choices: list[Choice] = []
    hint = ""
    if fighting:
        context["active"] = figures[state.order.index(state.seat)]
        context["moves"] = _points(move_outline(state, state.seat))
        context["sight"] = _points(sight_outline(state, state.seat))
    elif playing:
        context["keep_clear"] = rivals

    if acting:
        start = state.position(state.seat)
        context |= {"place": Move(start, stop_short=True), "place_from": start}
        choices = [tap for tap in taps.values() if tap.action] + move_choices(game, state, picked)
        hint = _how_to_act(game, state)
        if picked is not None:
            context |= {"picked": picked, "threat": _points(sight_outline(state, picked))}
            hint = f"{taps[picked].why_not} The hatching shows where it can shoot."
    elif playing and view.deciding:
        suggestion = safe_start(game, state)
        context |= {"place": suggestion, "place_from": suggestion.to}
        choices = [Choice("Place it for me", suggestion, primary=True)]
        hint = _how_to_place(game, state)

    standings = [f"{robot.armor} Armor" if robot.armor else "Out" for robot in state.robots]
    return Scene(context, choices, hint, _status(state), standings)


def _how_to_place(game: PizzaRobots, state: State) -> str:
    where = "anywhere outside the hatching" if state.rivals(state.seat) else "anywhere"
    stats = state.robots[state.seat].stats
    return f"{game.names[state.seat]} has {stats}. Tap {where} to place it."


def _how_to_act(game: PizzaRobots, state: State) -> str:
    left = f"{game.names[state.seat]} has {count_actions(state.actions_left)} left"
    return f"{left}. Tap {'a target to attack, or ' if state.targets() else ''}the table to move."


def _facing(state: State, seat: int, picked: int | None) -> int:
    at, rivals = state.robots[seat].at, state.rivals(seat)
    if at is None:
        return 0
    nearest = min(rivals.values(), key=lambda rival: distance(at, rival), default=MIDDLE)
    return round(math.degrees(heading_to(at, nearest if picked is None else rivals[picked])))


def _points(outline: list[Point]) -> str:
    return " ".join(f"{x},{y}" for x, y in outline)


def _status(state: State) -> str:
    if state.placing:
        return "Placing robots"
    if state.attacked or state.quiet_rounds <= _QUIET_ROUNDS_UNSAID:
        return f"Round {state.round}"
    return f"Round {state.round} · {state.quiet_rounds} of {QUIET_ROUNDS_LIMIT} with no attack"
