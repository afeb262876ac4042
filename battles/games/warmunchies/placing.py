"""Putting things on the table: deployment, fences and landings."""

from collections.abc import Iterator

from battles.engine.battlefield import bases
from battles.engine.battlefield.deployment import deployment_problem, line_up
from battles.engine.battlefield.table import ZONE_DEPTH, Table
from battles.engine.battlefield.terrain import Terrain
from battles.engine.contract import BadSetup, IllegalAction
from battles.engine.events import Event, Mark
from battles.engine.geometry import INCH, Disc, Point, inches, toward
from battles.games.warmunchies.carrying import carrying_rule, room_in, weight
from battles.games.warmunchies.field import MELEE, Field
from battles.games.warmunchies.movement import base_of, pinned_by
from battles.games.warmunchies.state import Unit

_FENCE_LENGTH = 3 * INCH


def deployable(field: Field, seat: int) -> list[Unit]:
    return [u for u in field.army(seat) if not any(r.starts_away for r in field.rules(u))]


def formation(field: Field, seat: int) -> list[tuple[Unit, Point]]:
    """A sensible place for each unit. Raises `BadSetup` if they do not fit."""
    units = deployable(field, seat)
    places = line_up(field.state.table, seat, [unit.radius for unit in units])
    return list(zip(units, places, strict=True))


def check_fit(field: Field, seat: int) -> None:
    formation(field, seat)
    table = field.state.table
    if any(unit.radius > table.depth // 4 for unit in field.army(seat)):
        raise BadSetup("A unit is too big for the table.")
    if field.state.fences[seat] > (most := len(fence_spots(table, seat))):
        raise BadSetup(f"A deployment zone holds {most} fences at most.")


def deploy(field: Field, unit: Unit, to: Point) -> None:
    if unit not in deployable(field, unit.seat):
        raise IllegalAction(f"{field.name(unit)} starts off the table.")
    base = Disc(to, unit.radius)
    if problem := deployment_problem(field.state.table, unit.seat, base, field.other_bases(unit)):
        raise IllegalAction(problem)
    unit.base = base
    field.say(unit, f"{field.name(unit)} deployed.", kind="arrive")


def deploy_the_rest(field: Field) -> None:
    state = field.state
    seat = state.seat
    if not all(_fit_in(field, unit, place) for unit, place in formation(field, seat)):
        for unit, place in formation(field, seat):  # What the player placed left no room.
            unit.base = Disc(place, unit.radius)
    while state.fences[seat]:
        _raise_fence(field, _free_fence_spot(field))


def deploy_passengers(field: Field) -> None:
    """Put the lightest units that each carrier can hold beside it. What is deployed stays put."""
    places = formation(field, field.state.seat)
    waiting = [unit for unit, _ in places if not unit.base and not carrying_rule(field, unit)]
    waiting.sort(key=weight)
    for carrier, place in places:
        if carrying_rule(field, carrier) and _fit_in(field, carrier, place):
            room = room_in(field, carrier)
            while waiting and weight(waiting[0]) <= room:
                passenger = waiting.pop(0)
                room -= weight(passenger)
                _fit_in(field, passenger, base_of(carrier).centre)


def _fit_in(field: Field, unit: Unit, place: Point) -> bool:
    """Deploy the unit as near the place as can be, unless it has been deployed."""
    if not unit.base and (spot := spot_in_zone(field, unit, place)):
        unit.base = Disc(spot, unit.radius)
    return bool(unit.base)


def spot_in_zone(field: Field, unit: Unit, wanted: Point) -> Point | None:
    table = field.state.table
    return bases.nearest_free_spot(
        table,
        Disc(wanted, unit.radius),
        field.other_bases(unit),
        lambda spot: table.in_zone(unit.seat, Disc(spot, unit.radius)),
    )


def fence_spots(table: Table, seat: int) -> list[Point]:
    """The front rank first, and the middle of each rank first."""
    across = range(_FENCE_LENGTH // 2, table.width, _FENCE_LENGTH)
    return [
        Point(x, table.from_edge(seat, depth))
        for depth in range(ZONE_DEPTH, 0, -INCH)
        for x in sorted(across, key=lambda x: abs(x - table.width // 2))
    ]


def _free_fence_spot(field: Field) -> Point:
    """Under the strongest unit that has no cover yet, and failing that along the front."""
    seat, table = field.state.seat, field.state.table
    army = sorted(field.army(seat), key=lambda unit: -unit.dice)
    spots = [unit.base.centre for unit in army if unit.base] + fence_spots(table, seat)
    allowed = [spot for spot in spots if _holds_fence(table, seat, spot)]
    return next((spot for spot in allowed if not table.terrain_at(spot)), allowed[-1])


def _holds_fence(table: Table, seat: int, centre: Point) -> bool:
    half_length, half_depth = Terrain("line", centre).half_size
    on_table = half_length <= centre.x <= table.width - half_length
    return on_table and half_depth <= table.from_edge(seat, centre.y) <= ZONE_DEPTH


def place_fence(field: Field, to: Point) -> None:
    seat, table = field.state.seat, field.state.table
    if not field.state.fences[seat]:
        raise IllegalAction("You have no fence to place.")
    if not _holds_fence(table, seat, to):
        raise IllegalAction(f"A fence goes on the table, within {inches(ZONE_DEPTH)} of your edge.")
    _raise_fence(field, to)


def _raise_fence(field: Field, to: Point) -> None:
    state = field.state
    state.table = state.table.adding(Terrain("line", to))
    state.fences = tuple(left - (seat == state.seat) for seat, left in enumerate(state.fences))
    rule = field.muster.registry.fence_rule
    text = f"{rule.name}: a fence went up, to hide behind."
    field.events.append(Event(text, state.seat, rule.id, rule_name=rule.name))


def landing_problem(field: Field, unit: Unit, to: Point) -> str | None:
    base = Disc(to, unit.radius)
    if problem := bases.standing_problem(field.state.table, base, field.other_bases(unit)):
        return problem
    if field.near_enemy(unit.seat, base):
        return f"Land {inches(MELEE)} or more from every enemy."
    return None


def landing_spots(field: Field, unit: Unit) -> Iterator[Point]:
    """At point-blank range of each enemy, weakest first; then along its own edge."""
    table = field.state.table
    home = Point(table.width // 2, table.from_edge(unit.seat, unit.radius))
    for enemy in sorted(field.army(1 - unit.seat), key=lambda enemy: enemy.dice):
        if enemy.base:
            centre, apart = enemy.base.centre, enemy.radius + unit.radius + MELEE + INCH
            for spot in (toward(centre, home, apart), *bases.points_around(centre, apart, 6)):
                pinned = pinned_by(field, unit.seat, Disc(spot, unit.radius))
                if not pinned and not landing_problem(field, unit, spot):
                    yield spot
    for x in (home.x, home.x // 2):
        if free := safe_spot(field, unit, Point(x, home.y)):
            yield free


def safe_spot(field: Field, unit: Unit, wanted: Point) -> Point | None:
    """The nearest free place that is not in melee."""
    return bases.nearest_free_spot(
        field.state.table,
        Disc(wanted, unit.radius),
        field.other_bases(unit),
        lambda spot: not field.near_enemy(unit.seat, Disc(spot, unit.radius)),
    )


def land(field: Field, unit: Unit, to: Point) -> None:
    if problem := landing_problem(field, unit, to):
        raise IllegalAction(problem)
    touch_down(field, unit, to)


def touch_down(field: Field, unit: Unit, to: Point) -> None:
    unit.base, unit.moved_from = Disc(to, unit.radius), to
    mark = Mark("move", (to.x, field.state.table.from_edge(unit.seat, 0)), to)
    rule = next(rule for rule in field.profile(unit).rules if rule.starts_away)
    field.cite(rule, unit, f"{field.name(unit)} landed.", kind="arrive", mark=mark)
