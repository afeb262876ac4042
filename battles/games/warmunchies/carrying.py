"""Carriers and their passengers."""

from collections.abc import Iterator

from armybuilder.rules.wording import number
from battles.engine.battlefield import bases
from battles.engine.contract import IllegalAction
from battles.engine.events import Mark
from battles.engine.geometry import INCH, Disc, Point, distance, gap, inches
from battles.games.warmunchies import movement
from battles.games.warmunchies.battle import Battle
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.movement import base_of
from battles.games.warmunchies.state import Unit

DOORSTEP = INCH  # How near its carrier a unit boards and leaves.


def carrying_rule(battle: Battle, unit: Unit) -> Rule | None:
    for rule in battle.rules(unit):
        if rule.entry.carries_share:
            return rule
    return None


def weight(unit: Unit) -> float:
    return round(sum(b.models * b.grams for models in unit.sections for b in models), 6)


def room_in(battle: Battle, carrier: Unit) -> float:
    """The grams that it can still take aboard."""
    rule = carrying_rule(battle, carrier)
    holds = weight(carrier) * rule.entry.carries_share if rule else 0
    return round(holds - sum(map(weight, battle.passengers(carrier))), 6)


def boarding_spot(battle: Battle, unit: Unit, carrier: Unit) -> Point | str:
    """Where the unit would board from, or why it cannot."""
    if carrier is unit or carrier.seat != unit.seat or not carrying_rule(battle, carrier):
        return "That is not a carrier of yours."
    if not carrier.base:
        return "The carrier is not on the table."
    if problem := movement.held_problem(battle, unit):
        return problem
    if battle.passengers(unit):
        return "It has passengers of its own."
    if weight(unit) > (room := max(0.0, room_in(battle, carrier))):
        return f"It weighs {number(weight(unit))} g, and there is room for {number(room)} g."
    base = base_of(unit)
    if (apart := gap(base, carrier.base)) <= DOORSTEP:
        return base.centre
    if unit.stance == "still" and apart < DOORSTEP + movement.RUN:
        to = movement.farthest(
            battle, unit, carrier.base.centre, min(movement.RUN, apart - DOORSTEP * 0.95)
        )
        if to and gap(Disc(to, unit.radius), carrier.base) <= DOORSTEP:
            return to
    return f"It cannot get within {inches(DOORSTEP)} of the carrier this turn."


def boardings(battle: Battle) -> Iterator[tuple[Unit, Unit]]:
    """Each unit that can board, with its carrier."""
    army = battle.army(battle.state.seat)
    for carrier in army:
        if carrying_rule(battle, carrier):
            for unit in army:
                if isinstance(boarding_spot(battle, unit, carrier), Point):
                    yield unit, carrier


def embark(battle: Battle, unit: Unit, carrier: Unit) -> None:
    spot = boarding_spot(battle, unit, carrier)
    if isinstance(spot, str):
        raise IllegalAction(spot)
    if spot != base_of(unit).centre:
        movement.go(battle, unit, spot)
    unit.base, unit.carrier, unit.boarded = None, carrier.id, True
    _report(battle, carrier, f"{battle.name(unit)} boards {battle.name(carrier)}.", spot, None)


def doorsteps(battle: Battle, unit: Unit) -> list[Point] | str:
    """Where a passenger can get out, or why it cannot. It keeps out of melee if it can."""
    if unit.carrier is None:
        return "It is not in a carrier."
    if unit.boarded:
        return "It boarded this turn."
    if not (hull := battle.units[unit.carrier].base):
        return "Its carrier is off the table."
    table, others = battle.state.table, battle.other_bases(unit)
    around = bases.points_around(hull.centre, hull.radius + unit.radius + DOORSTEP, 16)
    free = [s for s in around if not bases.standing_problem(table, Disc(s, unit.radius), others)]
    safe = [spot for spot in free if not battle.near_enemy(unit.seat, Disc(spot, unit.radius))]
    return safe or free or "There is no room beside the carrier."


def leavers(battle: Battle) -> Iterator[Unit]:
    for unit in battle.units:
        aboard = unit.carrier is not None and unit.seat == battle.state.seat
        if aboard and isinstance(doorsteps(battle, unit), list):
            yield unit


def front_door(battle: Battle, passenger: Unit) -> Point:
    """The side on which to leave: toward the nearest enemy, or else the middle of the table."""
    assert passenger.carrier is not None
    table, hull = battle.state.table, base_of(battle.units[passenger.carrier])
    nearest = battle.nearest_enemy(passenger.seat, hull)
    return base_of(nearest[1]).centre if nearest else Point(table.width // 2, table.depth // 2)


def disembark(battle: Battle, unit: Unit, to: Point) -> None:
    spots = doorsteps(battle, unit)
    if isinstance(spots, str):
        raise IllegalAction(spots)
    if not battle.state.table.holds(Disc(to, 0)):
        raise IllegalAction("That is off the table.")
    assert unit.carrier is not None
    carrier, spot = battle.units[unit.carrier], min(spots, key=lambda spot: distance(spot, to))
    unit.base, unit.carrier, unit.moved_from = Disc(spot, unit.radius), None, spot
    if battle.near_enemy(unit.seat, unit.base):
        unit.stance = "charged"
    _report(battle, carrier, f"{battle.name(unit)} leaves {battle.name(carrier)}.", None, spot)


def _report(
    battle: Battle, carrier: Unit, text: str, start: Point | None, end: Point | None
) -> None:
    hull = base_of(carrier).centre
    mark = Mark("move", start or hull, end or hull)
    if rule := carrying_rule(battle, carrier):
        battle.cite(rule, text, carrier.seat, mark=mark)
    else:  # A vehicle whose carrying piece has been eaten.
        battle.say(text, carrier.seat, mark=mark)


def set_down(battle: Battle, passenger: Unit, wreck: Disc) -> bool:
    """Put a dead carrier's passenger on the table, if there is room on it."""
    wanted, others = Disc(wreck.centre, passenger.radius), battle.other_bases(passenger)
    if not (spot := bases.nearest_free_spot(battle.state.table, wanted, others)):
        return False
    passenger.base, passenger.carrier = Disc(spot, passenger.radius), None
    passenger.moved_from = None
    battle.say(f"{battle.name(passenger)} is set down by the wreck.", passenger.seat)
    return True
