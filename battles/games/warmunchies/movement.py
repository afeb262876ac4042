"""Walking, running, charging and fleeing."""

import math
from collections.abc import Iterator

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
from battles.games.warmunchies.battle import MELEE, Battle
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.state import Retreat, Run, Stance, Unit

WALK = 3 * INCH
RUN = 6 * INCH
CHARGE = 6 * INCH
FLIGHT = 12 * INCH
_MARGIN = 3  # Keeps a rounded position on the right side of a limit.
_BACK_OFF = INCH // 2
_OFF_THE_TABLE = "The whole base must stay on the table."
_TOO_NEAR = f"Only a charge may end under {inches(MELEE)} from an enemy."


def base_of(unit: Unit) -> Disc:
    """The base of a unit that is known to be on the table."""
    assert unit.base
    return unit.base


def absence(unit: Unit) -> str:
    return "It is off the table." if unit.carrier is None else "It is inside a carrier."


def held_problem(battle: Battle, unit: Unit) -> str | None:
    """Why a unit must stay where it is, whether or not it has moved."""
    if not unit.base:
        return absence(unit)
    if battle.near_enemy(unit.seat, unit.base):
        return "It is locked in melee."
    if rule := holder(battle, unit):
        return f"{rule.name} keeps it from moving this turn."
    return None


def holder(battle: Battle, unit: Unit) -> Rule | None:
    """The rule, its own or an enemy's, that keeps a unit on the table from moving."""
    for rule in battle.rules(unit):
        if rule.holds_still(unit, battle.state.turn):
            return rule
    return pinner(battle, unit.seat, base_of(unit))


def pinner(battle: Battle, seat: int, base: Disc) -> Rule | None:
    for apart, enemy in battle.enemies(seat, base):
        for rule in battle.rules(enemy):
            if rule.pins_within and apart <= rule.pins_within:
                return rule
    return None


def mover_problem(battle: Battle, unit: Unit) -> str | None:
    if unit.stance != "still" and unit.base:
        return "It has moved this turn."
    return held_problem(battle, unit)


def movers(battle: Battle) -> Iterator[Unit]:
    seat = battle.state.seat
    for unit in battle.units:
        if unit.seat == seat and unit.stance == "still" and not held_problem(battle, unit):
            yield unit


def slowed_by(battle: Battle, unit: Unit) -> Rule | None:
    for rule in battle.rules(unit):
        if not rule.may_run:
            return rule
    return None


def carried_over_terrain_by(battle: Battle, unit: Unit) -> Rule | None:
    for rule in battle.rules(unit):
        if rule.ignores_terrain(unit, battle.state.turn):
            return rule
    return None


def path_problem(battle: Battle, unit: Unit, to: Point) -> str | None:
    """Why the edge or other units rule out a straight move that is no charge, if they do."""
    friends, enemies = battle.bases(unit.seat, but=unit), battle.bases(1 - unit.seat)
    if problem := bases.move_problem(battle.state.table, base_of(unit), to, friends, enemies):
        return problem
    return _TOO_NEAR if battle.near_enemy(unit.seat, Disc(to, unit.radius)) else None


def terrain_edge(table: Table, start: Point, to: Point) -> float | None:
    """How far along a run it first enters or leaves terrain, after its first three inches."""
    length = distance(start, to)
    if length <= WALK:
        return None
    edges = [
        share * length
        for piece in table.terrain
        for share in piece.stretch(start, to) or ()
        if share < 1 and share * length > WALK
    ]
    return min(edges, default=None)


def farthest(battle: Battle, unit: Unit, goal: Point, length: float = RUN) -> Point | None:
    """Where a unit that is free to move ends, going as far toward the goal as it may."""
    start, table = base_of(unit).centre, battle.state.table
    if goal == start:
        return None
    length = min(length, distance(start, goal), _open_ground(battle, unit, goal))
    if length > WALK and slowed_by(battle, unit):
        length = WALK
    on_foot = length > WALK and not carried_over_terrain_by(battle, unit)
    while (to := toward(start, goal, length)) != start and length > 0:
        if on_foot and (edge := terrain_edge(table, start, to)):
            length = max(WALK, min(edge, length) - _MARGIN)
        elif path_problem(battle, unit, to):
            length -= _BACK_OFF
        else:
            return to
    return None


def _open_ground(battle: Battle, unit: Unit, goal: Point) -> float:
    """How far the unit can head for the goal before it would be in melee."""
    centre, radius = base_of(unit)
    melee_ring = Disc(centre, radius + MELEE + _MARGIN)
    return slide(melee_ring, direction_of(centre, goal), battle.bases(1 - unit.seat))


def move(battle: Battle, unit: Unit, to: Point) -> None:
    if problem := mover_problem(battle, unit) or _destination_problem(battle, unit, to):
        raise IllegalAction(problem)
    if not terrain_edge(battle.state.table, base_of(unit).centre, to):
        go(battle, unit, to)
    elif carried_over_terrain_by(battle, unit):
        battle.then(Run(unit.id, to))
    elif offer := battle.offer("run", unit.refs[0]):
        battle.then(offer, Run(unit.id, to))
    else:
        raise IllegalAction(f"Past {inches(WALK)}, a run may not enter, leave or cross terrain.")


def _destination_problem(battle: Battle, unit: Unit, to: Point) -> str | None:
    if not battle.state.table.holds(Disc(to, unit.radius)):
        return _OFF_THE_TABLE
    length = distance(base_of(unit).centre, to)
    if length > WALK and (rule := slowed_by(battle, unit)):
        return f"{rule.name} keeps it from running, so it moves {inches(WALK)} at most."
    if length > RUN:
        return f"Too far: a unit walks {inches(WALK)}, or runs {inches(RUN)}."
    return path_problem(battle, unit, to) if length else "It is already there."


def run(battle: Battle, step: Run) -> None:
    unit = battle.units[step.unit]
    if rule := carried_over_terrain_by(battle, unit):
        battle.cite(rule, f"{battle.name(unit)} ignores the terrain.", unit.seat)
        go(battle, unit, step.to)
    elif short := farthest(battle, unit, step.to):
        go(battle, unit, short)
    else:
        unit.stance = "walked"
        battle.say(f"{battle.name(unit)} stays where it is.", unit.seat)


def go(battle: Battle, unit: Unit, to: Point) -> None:
    """Make a move that is known to be legal."""
    length = distance(base_of(unit).centre, to)
    if length > WALK:
        _shift(battle, unit, to, "ran", f"runs {inches(length)}")
    else:
        _shift(battle, unit, to, "walked", f"moves {inches(length)}")


def _shift(battle: Battle, unit: Unit, to: Point, stance: Stance, deed: str) -> None:
    start = base_of(unit).centre
    unit.base, unit.stance, unit.moved_from = Disc(to, unit.radius), stance, start
    battle.say(f"{battle.name(unit)} {deed}.", unit.seat, mark=Mark("move", start, to))


def charge_spot(battle: Battle, unit: Unit, target: Unit) -> Point | str:
    """Where a unit that is free to move would end its charge, or why it cannot make it."""
    if target.seat == unit.seat:
        return "That is one of your own."
    if not target.base:
        return "It is not on the table."
    base, table = base_of(unit), battle.state.table
    if (apart := gap(base, target.base)) > CHARGE:
        return f"It is {inches(apart)} away, and a charge reaches {inches(CHARGE)}."
    friends, enemies = battle.bases(unit.seat, but=unit), battle.bases(target.seat)
    for spot in _contact_points(base, target.base):
        if not bases.move_problem(table, base, spot, friends, enemies):
            return spot
    return "There is no straight way into contact with it."


def _contact_points(base: Disc, target: Disc) -> Iterator[Point]:
    yield bases.contact_point(base, target)
    around = bases.points_around(target.centre, base.radius + target.radius + _MARGIN, 24)
    yield from sorted(around, key=lambda spot: distance(spot, base.centre))[:12]


def charge(battle: Battle, unit: Unit, target: Unit) -> None:
    spot = mover_problem(battle, unit) or charge_spot(battle, unit, target)
    if isinstance(spot, str):
        raise IllegalAction(spot)
    _shift(battle, unit, spot, "charged", f"charges {battle.name(target)}")
    rule = carried_over_terrain_by(battle, unit)
    if rule and _hindered(battle.state.table, unit, base_of(target).centre):
        battle.cite(rule, f"{battle.name(unit)} ignores the terrain.", unit.seat)


def waded(battle: Battle, unit: Unit, target: Point) -> bool:
    """Whether this turn's move through terrain costs the unit a die against a target there."""
    hindered = _hindered(battle.state.table, unit, target)
    return hindered and not carried_over_terrain_by(battle, unit)


def _hindered(table: Table, unit: Unit, target: Point) -> bool:
    shelter = table.terrain_at(target)
    if not shelter or not unit.moved_from or shelter.contains(unit.moved_from):
        return False
    return bool(table.crossed(unit.moved_from, base_of(unit).centre))


def advances(battle: Battle) -> Iterator[tuple[Unit, Point]]:
    """Each unit too far off to charge, and its way forward. They may be played as they come."""
    for unit in movers(battle):
        base = base_of(unit)
        nearest = battle.nearest_enemy(unit.seat, base)
        if nearest and nearest[0] > CHARGE:
            apart, enemy = nearest
            best_model = max(batch.dice for models in unit.sections for batch in models)
            has_a_shot = best_model > (apart - WALK) // SHOT_STEP + 1
            goal = base_of(enemy).centre
            to = farthest(battle, unit, goal, WALK if has_a_shot else RUN)
            if to and WALK < distance(base.centre, to) < WALK + INCH:  # Not worth the shot.
                to = farthest(battle, unit, goal, WALK)
            if to:
                yield unit, to


def flight_stopper(battle: Battle, unit: Unit) -> Rule | None:
    for apart, enemy in battle.enemies(unit.seat, base_of(unit)):
        for rule in battle.rules(enemy) if apart < MELEE else ():
            if rule.stops_flight:
                return rule
    return None


def flight_problem(battle: Battle, unit: Unit, to: Point) -> str | None:
    if not battle.state.table.holds(Disc(to, unit.radius)):
        return _OFF_THE_TABLE
    if distance(base_of(unit).centre, to) > FLIGHT:
        return f"Too far: a unit flees {inches(FLIGHT)} at most."
    return path_problem(battle, unit, to)


def escapes(battle: Battle, unit: Unit) -> Iterator[Point]:
    """Places to flee to, the farthest from the nearest enemy first."""
    base, table = base_of(unit), battle.state.table
    nearest = battle.nearest_enemy(unit.seat, base)
    threat = base_of(nearest[1]).centre if nearest else base.centre
    away = math.atan2(base.centre.y - threat.y, base.centre.x - threat.x)
    for length in (FLIGHT, FLIGHT * 2 // 3, FLIGHT // 3):
        for turn in (0, 1, -1, 2, -2, 3, -3, 4, -4):
            angle = away + turn * math.pi / 8
            x = base.centre.x + int(length * math.cos(angle))
            y = base.centre.y + int(length * math.sin(angle))
            if not path_problem(battle, unit, to := table.clamp(Point(x, y), unit.radius)):
                yield to


def retreat(battle: Battle, step: Retreat) -> None:
    unit = battle.units[step.unit]
    if not unit.base:
        return
    # The parting attack may have spilled passengers across the way.
    to = next(escapes(battle, unit), None) if path_problem(battle, unit, step.to) else step.to
    if to:
        _shift(battle, unit, to, unit.stance, f"flees {inches(distance(unit.base.centre, to))}")
    else:
        battle.say(f"{battle.name(unit)} is cut off, and stays.", unit.seat)
