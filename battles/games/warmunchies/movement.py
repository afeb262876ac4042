"""Walking, running, charging and fleeing."""

import math
from collections.abc import Iterator

from armybuilder.rules.wording import listed
from battles.engine.battlefield import bases
from battles.engine.battlefield.table import Table
from battles.engine.contract import IllegalAction
from battles.engine.events import Mark
from battles.engine.geometry import (
    INCH,
    Disc,
    Point,
    direction_of,
    distance,
    gap,
    inches,
    slide,
    toward,
)
from battles.games.warmunchies.attack import SHOT_STEP
from battles.games.warmunchies.field import MELEE, Field
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.state import Retreat, Run, Stance, Unit

WALK = 3 * INCH
RUN = 6 * INCH
CHARGE = 6 * INCH
FLIGHT = 12 * INCH
_MARGIN = 3  # Keeps a rounded position on the right side of a limit.
_RETRY_STEP = INCH // 2  # How much shorter a move is tried, when its end is taken.
_OFF_THE_TABLE = "The whole base must stay on the table."
_TOO_NEAR = f"Only a charge may end under {inches(MELEE)} from an enemy."


def base_of(unit: Unit) -> Disc:
    """The base of a unit that is known to be on the table."""
    assert unit.base
    return unit.base


def why_absent(unit: Unit) -> str:
    return "It is off the table." if unit.carrier is None else "It is inside a carrier."


def immobility_problem(field: Field, unit: Unit) -> str | None:
    """Why a unit must stay where it is, whether or not it has moved."""
    if not unit.base:
        return why_absent(unit)
    if field.ground.in_melee(field, unit, unit.base):
        return "It is locked in melee."
    if rule := immobilised_by(field, unit):
        return f"{rule.name} keeps it from moving this turn."
    return None


def immobilised_by(field: Field, unit: Unit) -> Rule | None:
    """The rule, its own or an enemy's, that keeps a unit on the table from moving."""
    for rule in field.rules(unit):
        if rule.holds_still(unit, field.state.turn):
            return rule
    return field.ground.pinned_by(field, unit)


def pinned_by(field: Field, seat: int, base: Disc) -> Rule | None:
    for apart, enemy in field.enemies(seat, base):
        for rule in field.rules(enemy):
            if rule.pins_within and apart <= rule.pins_within:
                return rule
    return None


def mover_problem(field: Field, unit: Unit) -> str | None:
    if unit.stance != "still" and unit.base:
        return "It has moved this turn."
    return immobility_problem(field, unit)


def movers(field: Field) -> Iterator[Unit]:
    seat = field.state.seat
    for unit in field.units:
        if unit.seat == seat and unit.stance == "still" and not immobility_problem(field, unit):
            yield unit


def running_forbidden_by(field: Field, unit: Unit) -> Rule | None:
    for rule in field.rules(unit):
        if not rule.may_run:
            return rule
    return None


def running_problem(field: Field, unit: Unit) -> str | None:
    if rule := running_forbidden_by(field, unit):
        return f"{rule.name} keeps it from running, so it moves {inches(WALK)} at most."
    return None


def carried_over_terrain_by(field: Field, unit: Unit) -> Rule | None:
    for rule in field.rules(unit):
        if rule.ignores_terrain(unit, field.state.turn):
            return rule
    return None


def terrain_edge(table: Table, start: Point, to: Point) -> float | None:
    """How far along a run it first enters or leaves terrain, after its first three inches."""
    length = distance(start, to)
    if length <= WALK:
        return None
    edges = [
        share * length
        for piece in table.terrain_near(start, to)
        for share in piece.stretch(start, to) or ()
        if share < 1 and share * length > WALK
    ]
    return min(edges, default=None)


class Paths:
    """A unit's straight moves of up to `reach`. What could be in their way is looked up once."""

    def __init__(self, field: Field, unit: Unit, reach: float = RUN) -> None:
        self.field, self.unit, self.reach = field, unit, reach
        self.table, self.base = field.state.table, base_of(unit)
        self.friends = bases.within(reach, self.base, field.bases(unit.seat, but=unit))
        self.enemies = bases.within(reach + MELEE + _MARGIN, self.base, field.bases(1 - unit.seat))

    def problem(self, to: Point) -> str | None:
        """Why the edge or other units rule out a move that is no charge, if they do."""
        if problem := bases.move_problem(self.table, self.base, to, self.friends, self.enemies):
            return problem
        if self.enemies and self.field.near_enemy(self.unit.seat, Disc(to, self.unit.radius)):
            return _TOO_NEAR
        return None

    def farthest(self, goal: Point, length: float = RUN) -> Point | None:
        """Where a unit that is free to move ends, going as far toward the goal as it may."""
        start = self.base.centre
        if goal == start:
            return None
        length = min(length, distance(start, goal), self._open_ground(goal))
        if length > WALK and running_forbidden_by(self.field, self.unit):
            length = WALK
        while length > 0 and (to := toward(start, goal, length)) != start:
            edge = length > WALK and terrain_edge(self.table, start, to)
            if edge and not carried_over_terrain_by(self.field, self.unit):
                length = max(WALK, min(edge, length) - _MARGIN)
            elif self.problem(to):
                length -= _RETRY_STEP
            else:
                return to
        return None

    def _open_ground(self, goal: Point) -> float:
        """How far the unit can head for the goal before it would be in melee."""
        if not self.enemies:
            return self.reach
        centre, radius = self.base
        melee_ring = Disc(centre, radius + MELEE + _MARGIN)
        return slide(melee_ring, direction_of(centre, goal), self.enemies, self.reach)


def path_problem(field: Field, unit: Unit, to: Point) -> str | None:
    return Paths(field, unit, distance(base_of(unit).centre, to)).problem(to)


def farthest(field: Field, unit: Unit, goal: Point, length: float = RUN) -> Point | None:
    return Paths(field, unit, length).farthest(goal, length)


def move(field: Field, unit: Unit, to: Point) -> None:
    if problem := mover_problem(field, unit) or _destination_problem(field, unit, to):
        raise IllegalAction(problem)
    if not terrain_edge(field.state.table, base_of(unit).centre, to):
        go(field, unit, to)
    elif carried_over_terrain_by(field, unit):
        field.then(Run(unit.id, to))
    elif question := field.question("run", unit.refs[0]):
        field.then(question, Run(unit.id, to))
    else:
        raise IllegalAction(f"Past {inches(WALK)}, a run may not enter, leave or cross terrain.")


def _destination_problem(field: Field, unit: Unit, to: Point) -> str | None:
    if not field.state.table.holds(Disc(to, unit.radius)):
        return _OFF_THE_TABLE
    length = distance(base_of(unit).centre, to)
    if length > WALK and (problem := running_problem(field, unit)):
        return problem
    if length > RUN:
        return f"Too far: a unit walks {inches(WALK)}, or runs {inches(RUN)}."
    return path_problem(field, unit, to) if length else "It is already there."


def run(field: Field, step: Run) -> None:
    unit = field.units[step.unit]
    if rule := carried_over_terrain_by(field, unit):
        field.cite(rule, unit, f"{field.name(unit)} ignored the terrain.")
        go(field, unit, step.to)
    elif short := farthest(field, unit, step.to):
        go(field, unit, short)
    else:
        unit.stance = "walked"
        field.say(unit, f"{field.name(unit)} stayed put.")


def go(field: Field, unit: Unit, to: Point) -> None:
    """Make a move that is known to be legal."""
    length = distance(base_of(unit).centre, to)
    if length > WALK:
        shift(field, unit, to, "ran", f"ran {inches(length)}, and cannot shoot")
    else:
        shift(field, unit, to, "walked", f"moved {inches(length)}")


def shift(field: Field, unit: Unit, to: Point, stance: Stance, deed: str, target: str = "") -> None:
    start = base_of(unit).centre
    unit.base, unit.stance, unit.moved_from = Disc(to, unit.radius), stance, start
    mark = Mark("move", start, to)
    field.say(unit, f"{field.name(unit)} {deed}.", kind="move", target=target, mark=mark)


def charge_problem(unit: Unit, target: Unit) -> str | None:
    """Why this target cannot be charged from anywhere, if it cannot."""
    if target.seat == unit.seat:
        return "That is one of your own."
    return None if target.base else "It is not on the table."


def charge_spot(field: Field, unit: Unit, target: Unit) -> Point | str:
    """Where a unit that is free to move would end its charge, or why it cannot make it."""
    if problem := charge_problem(unit, target):
        return problem
    base, goal, table = base_of(unit), base_of(target), field.state.table
    if (apart := gap(base, goal)) > CHARGE:
        return f"It is {inches(apart)} away, and a charge reaches {inches(CHARGE)}."
    friends, enemies = field.bases(unit.seat, but=unit), field.bases(target.seat)
    for spot in _contact_points(base, goal):
        if not bases.move_problem(table, base, spot, friends, enemies):
            return spot
    return "There is no straight way into contact with it."


def _contact_points(base: Disc, target: Disc) -> Iterator[Point]:
    yield bases.contact_point(base, target)
    around = bases.points_around(target.centre, base.radius + target.radius + _MARGIN, 24)
    yield from sorted(around, key=lambda spot: distance(spot, base.centre))[:12]


def charge(field: Field, unit: Unit, target: Unit) -> None:
    spot = mover_problem(field, unit) or charge_spot(field, unit, target)
    if isinstance(spot, str):
        raise IllegalAction(spot)
    foes = field.ground.melee_foes(field, unit, Disc(spot, unit.radius))
    others = [field.name(foe) for foe in foes if foe is not target]
    deed = f"charged into a close fight with {listed([field.name(target), *others])}"
    shift(field, unit, spot, "charged", deed, target.piece)
    rule = carried_over_terrain_by(field, unit)
    if rule and came_through_terrain(field.state.table, unit, base_of(target).centre):
        field.cite(rule, unit, f"{field.name(unit)} ignored the terrain.")


def came_through_terrain(table: Table, unit: Unit, target: Point) -> bool:
    """Whether it crossed terrain this turn, to a target in terrain that it did not start in."""
    shelter = table.terrain_at(target)
    if not shelter or not unit.moved_from or shelter.contains(unit.moved_from):
        return False
    return bool(table.crossed(unit.moved_from, base_of(unit).centre))


def advances(field: Field) -> Iterator[tuple[Unit, Point]]:
    """Each unit too far off to charge, and its way forward. They may be played as they come."""
    for unit in movers(field):
        base = base_of(unit)
        nearest = field.nearest_enemy(unit.seat, base)
        if nearest and nearest[0] > CHARGE:
            apart, enemy = nearest
            best_model = max(batch.dice for models in unit.sections for batch in models)
            has_a_shot = best_model > (apart - WALK) // SHOT_STEP + 1
            goal = base_of(enemy).centre
            to = farthest(field, unit, goal, WALK if has_a_shot else RUN)
            if to and WALK < distance(base.centre, to) < WALK + INCH:  # Not worth the shot.
                to = farthest(field, unit, goal, WALK)
            if to:
                yield unit, to


def flight_stopper(field: Field, unit: Unit) -> Rule | None:
    for enemy in field.ground.melee_foes(field, unit, base_of(unit)):
        for rule in field.rules(enemy):
            if rule.stops_flight:
                return rule
    return None


def flight_problem(field: Field, unit: Unit, to: Point) -> str | None:
    if not field.state.table.holds(Disc(to, unit.radius)):
        return _OFF_THE_TABLE
    if distance(base_of(unit).centre, to) > FLIGHT:
        return f"Too far: a unit flees {inches(FLIGHT)} at most."
    return path_problem(field, unit, to)


def escapes(field: Field, unit: Unit) -> Iterator[Point]:
    """Places to flee to, the farthest from the nearest enemy first."""
    base, table = base_of(unit), field.state.table
    nearest = field.nearest_enemy(unit.seat, base)
    threat = base_of(nearest[1]).centre if nearest else base.centre
    away = math.atan2(base.centre.y - threat.y, base.centre.x - threat.x)
    paths = Paths(field, unit, FLIGHT)
    for length in (FLIGHT, FLIGHT * 2 // 3, FLIGHT // 3):
        for turn in (0, 1, -1, 2, -2, 3, -3, 4, -4):
            angle = away + turn * math.pi / 8
            x = base.centre.x + int(length * math.cos(angle))
            y = base.centre.y + int(length * math.sin(angle))
            if not paths.problem(to := table.clamp(Point(x, y), unit.radius)):
                yield to


def retreat(field: Field, step: Retreat) -> None:
    unit = field.units[step.unit]
    if not unit.base:
        return
    # The parting attack may have spilled passengers across the way.
    to = next(escapes(field, unit), None) if path_problem(field, unit, step.to) else step.to
    if to:
        shift(field, unit, to, unit.stance, f"fled {inches(distance(unit.base.centre, to))}")
    else:
        field.say(unit, f"{field.name(unit)} got cut off, and had to stay.")
