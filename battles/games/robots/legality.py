"""Why the robot in turn cannot stand, move or shoot somewhere. Each gives "" when it can."""

from collections.abc import Sequence

from battles.engine.battlefield.bases import blocked, overlaps
from battles.engine.geometry import INCH, Point, distance, inches
from battles.games.robots.state import State
from battles.games.robots.table import (
    HALF_STICK,
    STICK,
    TABLE,
    Item,
    base,
    between_bases,
    shot_obstacle,
)

OFF_THE_TABLE = "The whole base must stay on the table."
NO_SUCH_RIVAL = "Choose another robot that is still standing."


def placement_problem(state: State, names: Sequence[str], to: Point) -> str:
    if not TABLE.holds(base(to)):
        return OFF_THE_TABLE
    for item in state.items:
        if overlaps(base(to), [item.disc]):
            return f"A {item.name} stands there."
    for seat, at in state.rivals(state.seat).items():
        if between_bases(to, at) <= STICK:
            return f"Start more than a stick, {inches(STICK)}, from {names[seat]}."
    return ""


def move_problem(state: State, names: Sequence[str], to: Point) -> str:
    start = state.position(state.seat)
    if not TABLE.holds(base(to)):
        return OFF_THE_TABLE
    if to == start:
        return "There is no room to move that way."
    if distance(start, to) > HALF_STICK:
        return f"A move is half a stick, {inches(HALF_STICK)}, at most."
    obstacles = [(f"A {item.name}", item.disc) for item in state.items]
    obstacles += [(names[seat], base(at)) for seat, at in state.rivals(state.seat).items()]
    for name, disc in obstacles:
        if blocked(base(start), to, [disc]) or overlaps(base(to), [disc]):
            return f"{name} is in the way, and moves are straight."
    return ""


def too_far(name: str, *, gap: float = 0) -> str:
    where = f"{inches(gap)} away" if gap else "too far away"
    return f"{name} is {where}: a shot reaches only {inches(STICK)}."


def attack_problem(state: State, names: Sequence[str], target: int) -> str:
    start, at = state.position(state.seat), state.rivals(state.seat).get(target)
    if at is None:
        return NO_SUCH_RIVAL
    match shot_obstacle(state.items, start, at):
        case "range":
            return too_far(names[target], gap=max(between_bases(start, at), STICK + INCH / 10))
        case Item() as item:
            return f"{names[target]} is hidden behind a {item.name}."
    return ""
