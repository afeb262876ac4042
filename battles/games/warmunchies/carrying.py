"""Carriers and their passengers."""

from collections.abc import Iterator

from armybuilder.rules.wording import number
from battles.engine.battlefield import bases
from battles.engine.contract import IllegalAction
from battles.engine.events import Kind, Mark
from battles.engine.geometry import INCH, Disc, Point, distance, gap, inches
from battles.games.warmunchies import movement
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.movement import base_of
from battles.games.warmunchies.state import Unit

BOARDING_GAP = INCH  # How near its carrier a unit boards and leaves.


def carrying_rule(field: Field, unit: Unit) -> Rule | None:
    for rule in field.rules(unit):
        if rule.entry.carries_share:
            return rule
    return None


def weight(unit: Unit) -> float:
    return round(sum(b.models * b.grams for models in unit.sections for b in models), 6)


def room_in(field: Field, carrier: Unit) -> float:
    """The grams that it can still take aboard."""
    rule = carrying_rule(field, carrier)
    holds = weight(carrier) * rule.entry.carries_share if rule else 0
    return round(holds - sum(map(weight, field.passengers(carrier))), 6)


def boarding_problem(field: Field, unit: Unit, carrier: Unit) -> str | None:
    """Why the unit cannot board, however near it is."""
    if carrier is unit or carrier.seat != unit.seat or not carrying_rule(field, carrier):
        return "That is not a carrier of yours."
    if not carrier.base:
        return "The carrier is not on the table."
    if problem := movement.immobility_problem(field, unit):
        return problem
    if field.passengers(unit):
        return "It has passengers of its own."
    if weight(unit) > (room := max(0.0, room_in(field, carrier))):
        return f"It weighs {number(weight(unit))} g, and there is room for {number(room)} g."
    return None


def boarding_spot(field: Field, unit: Unit, carrier: Unit) -> Point | str:
    """Where the unit would board from, or why it cannot."""
    if problem := boarding_problem(field, unit, carrier):
        return problem
    base, hull = base_of(unit), base_of(carrier)
    if (apart := gap(base, hull)) <= BOARDING_GAP:
        return base.centre
    if unit.stance == "still" and apart < BOARDING_GAP + movement.RUN:
        to = movement.farthest(
            field, unit, hull.centre, min(movement.RUN, apart - BOARDING_GAP * 0.95)
        )
        if to and gap(Disc(to, unit.radius), hull) <= BOARDING_GAP:
            return to
    return f"It cannot get within {inches(BOARDING_GAP)} of the carrier this turn."


def boardings(field: Field) -> Iterator[tuple[Unit, Unit]]:
    """Each unit that can board, with its carrier."""
    army = field.army(field.state.seat)
    for carrier in army:
        if carrying_rule(field, carrier):
            for unit in army:
                if isinstance(boarding_spot(field, unit, carrier), Point):
                    yield unit, carrier


def embark(field: Field, unit: Unit, carrier: Unit) -> None:
    spot = boarding_spot(field, unit, carrier)
    if isinstance(spot, str):
        raise IllegalAction(spot)
    if spot != base_of(unit).centre:
        movement.go(field, unit, spot)
    board(field, unit, carrier)


def board(field: Field, unit: Unit, carrier: Unit) -> None:
    """From where it stands, which is known to be legal."""
    spot = base_of(unit).centre
    unit.base, unit.carrier, unit.boarded = None, carrier.id, True
    _report(field, unit, "boarded", carrier, "leave", Mark("move", spot, base_of(carrier).centre))


def carrier_to_leave(field: Field, unit: Unit) -> Unit | str:
    """Or else why the unit cannot get out, however much room there is."""
    if unit.carrier is None:
        return "It is not in a carrier."
    if unit.boarded:
        return "It boarded this turn."
    carrier = field.units[unit.carrier]
    return carrier if carrier.base else "Its carrier is off the table."


def exit_spots(field: Field, unit: Unit) -> list[Point] | str:
    """Where a passenger can get out, or why it cannot. It keeps out of melee if it can."""
    if isinstance(carrier := carrier_to_leave(field, unit), str):
        return carrier
    hull, table, others = base_of(carrier), field.state.table, field.other_bases(unit)
    around = bases.points_around(hull.centre, hull.radius + unit.radius + BOARDING_GAP, 16)
    free = [s for s in around if not bases.standing_problem(table, Disc(s, unit.radius), others)]
    safe = [spot for spot in free if not field.near_enemy(unit.seat, Disc(spot, unit.radius))]
    return safe or free or "There is no room beside the carrier."


def leavers(field: Field) -> Iterator[Unit]:
    for unit in field.units:
        aboard = unit.carrier is not None and unit.seat == field.state.seat
        if aboard and isinstance(exit_spots(field, unit), list):
            yield unit


def exit_toward_enemy(field: Field, passenger: Unit) -> Point:
    """The side on which to leave: toward the nearest enemy, or else the middle of the table."""
    assert passenger.carrier is not None
    table, hull = field.state.table, base_of(field.units[passenger.carrier])
    nearest = field.nearest_enemy(passenger.seat, hull)
    return base_of(nearest[1]).centre if nearest else Point(table.width // 2, table.depth // 2)


def disembark(field: Field, unit: Unit, to: Point) -> None:
    spots = exit_spots(field, unit)
    if isinstance(spots, str):
        raise IllegalAction(spots)
    if not field.state.table.holds(Disc(to, 0)):
        raise IllegalAction("That is off the table.")
    get_out(field, unit, min(spots, key=lambda spot: distance(spot, to)))


def get_out(field: Field, unit: Unit, spot: Point) -> None:
    """At a place that is known to be legal."""
    assert unit.carrier is not None
    carrier = field.units[unit.carrier]
    unit.base, unit.carrier, unit.moved_from = Disc(spot, unit.radius), None, spot
    if field.ground.in_melee(field, unit, unit.base):
        unit.stance = "charged"
    _report(
        field, unit, "got out of", carrier, "arrive", Mark("move", base_of(carrier).centre, spot)
    )


def _report(field: Field, unit: Unit, deed: str, carrier: Unit, kind: Kind, mark: Mark) -> None:
    text = f"{field.name(unit)} {deed} {field.name(carrier)}."
    if rule := carrying_rule(field, carrier):
        field.cite(rule, unit, text, kind=kind, target=carrier.piece, mark=mark)
    else:  # A vehicle whose carrying piece has been eaten.
        field.say(unit, text, kind=kind, target=carrier.piece, mark=mark)


def set_down(field: Field, passenger: Unit, wreck: Disc) -> bool:
    """Put a dead carrier's passenger on the table, if there is room on it."""
    wanted, others = Disc(wreck.centre, passenger.radius), field.other_bases(passenger)
    if not (spot := bases.nearest_free_spot(field.state.table, wanted, others)):
        return False
    tumble_out(field, passenger, spot)
    return True


def tumble_out(field: Field, passenger: Unit, spot: Point) -> None:
    passenger.base, passenger.carrier = Disc(spot, passenger.radius), None
    passenger.moved_from = None
    field.say(passenger, f"{field.name(passenger)} tumbled out of the wreck.", kind="arrive")
