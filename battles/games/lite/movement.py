"""The move order."""

from typing import NamedTuple

from battles.engine.battlefield.bases import points_around
from battles.engine.contract import IllegalAction
from battles.engine.events import Event, Mark
from battles.engine.geometry import (
    INCH,
    Disc,
    Point,
    crossings,
    direction_of,
    distance,
    inches,
    slide,
    toward,
)
from battles.games.lite.effects import Hook
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.rolls import total

_SHORTEST_MOVE = INCH // 20
_CLEARANCE = 2  # Keeps a rounded position from overlapping what it stops at.


class Route(NamedTuple):
    goal: Point  # What to order.
    end: Point  # Where that leaves the squad.


def route_to(field: Field, mover: Fighter, goal: Point) -> Route | None:
    """None if a squad that heads for `goal` gets nowhere."""
    goal = field.table.clamp(goal, mover.profile.radius)
    span = distance(mover.at, goal)
    if span < _SHORTEST_MOVE:
        return None
    length = _clear_length(field, mover, goal, min(span, _affordable_length(field, mover, goal)))
    if length < _SHORTEST_MOVE:
        return None
    return Route(goal, goal if length == span else toward(mover.at, goal, length))


def _affordable_length(field: Field, mover: Fighter, goal: Point) -> float:
    """How far its move takes it along the line, at two inches for each one in terrain."""
    length: float = mover.move
    free: float = total(mover.modifiers(Hook.FREE_TERRAIN)) * INCH
    for enters, leaves in field.table.rough_stretches(mover.at, goal):
        waived = min(free, leaves - enters)
        free -= waived
        slowed_from = enters + waived
        if length <= slowed_from:
            break
        length -= min(leaves - slowed_from, (length - slowed_from) / 2)
    return length


def _clear_length(field: Field, mover: Fighter, goal: Point, length: float) -> float:
    """`length`, cut short at the first enemy and then to stop clear of any friend."""
    base = Disc(mover.at, mover.profile.radius + _CLEARANCE)
    direction = direction_of(mover.at, goal)
    length = slide(base, direction, [enemy.base for enemy in field.enemies_of(mover)], length)
    friends = [friend.base for friend in field.side(mover.seat)]
    for meets, clears in sorted(crossings(base, direction, friends), reverse=True):
        if meets < length < clears:
            length = meets
    return length


def reachable(field: Field, mover: Fighter, directions: int) -> list[Route]:
    """As far as it can go in each of so many directions, where it can go at all."""
    return list(filter(None, routes_around(field, mover, directions)))


def routes_around(field: Field, mover: Fighter, directions: int) -> list[Route | None]:
    start, radius = mover.at, mover.profile.radius
    routes = []
    for goal in points_around(start, mover.move, directions):
        inside = field.table.clamp(goal, radius)
        # Stop at the table's edge, rather than slide along it.
        shares = ((i - s) / (g - s) for s, i, g in zip(start, inside, goal, strict=True) if g != s)
        routes.append(route_to(field, mover, toward(start, goal, mover.move * min(shares))))
    return routes


def closing_on(field: Field, mover: Fighter, target: Fighter, reach: int) -> Route | None:
    """Straight at `target`, no further than it must go to have it within `reach`."""
    length = mover.gap_to(target) - reach
    if length <= 0:
        return None
    return route_to(field, mover, toward(mover.at, target.at, length + 2 * _SHORTEST_MOVE))


def approach(field: Field, mover: Fighter, target: Fighter) -> Route | None:
    """The way to attack range of `target`. None if it is there already, or cannot get nearer."""
    return closing_on(field, mover, target, mover.attack_reach)


def move(field: Field, mover: Fighter, goal: Point) -> None:
    if not field.table.holds(Disc(goal, 0)):
        raise IllegalAction("That is off the table.")
    route = route_to(field, mover, goal)
    if route is None:
        raise IllegalAction(f"There is no room for {mover.name} to move that way.")
    start, end = mover.at, route.end
    mover.at = end
    terrain = field.table.terrain_at(end)
    text = f"{field.names[mover.seat]} moves {mover.name} {inches(distance(start, end))}"
    text += f", into a {terrain.name}." if terrain else "."
    mark = Mark("move", start, end)
    field.events.append(Event(text, mover.seat, mark=mark, kind="move", piece=mover.id))
