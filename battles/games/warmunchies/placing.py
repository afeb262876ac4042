"""Putting things on the table: deployment, fences and landings."""

from collections.abc import Iterator

from battles.engine.battlefield import bases
from battles.engine.battlefield.deployment import deployment_problem, line_up
from battles.engine.battlefield.table import ZONE_DEPTH, Table
from battles.engine.battlefield.terrain import Terrain
from battles.engine.contract import BadSetup, IllegalAction
from battles.engine.events import Mark
from battles.engine.geometry import INCH, Disc, Point, inches, toward
from battles.games.warmunchies.battle import MELEE, Battle
from battles.games.warmunchies.movement import pinner
from battles.games.warmunchies.state import Unit

_FENCE_LENGTH = 3 * INCH


def deployable(battle: Battle, seat: int) -> list[Unit]:
    return [u for u in battle.army(seat) if not any(r.starts_away for r in battle.rules(u))]


def formation(battle: Battle, seat: int) -> list[tuple[Unit, Point]]:
    """A sensible place for each unit. Raises `BadSetup` if they do not fit."""
    units = deployable(battle, seat)
    places = line_up(battle.state.table, seat, [unit.radius for unit in units])
    return list(zip(units, places, strict=True))


def check_fit(battle: Battle, seat: int) -> None:
    formation(battle, seat)
    table = battle.state.table
    if any(unit.radius > table.depth // 4 for unit in battle.army(seat)):
        raise BadSetup("A unit is too big for the table.")
    if battle.state.fences[seat] > (most := len(fence_spots(table, seat))):
        raise BadSetup(f"A deployment zone holds {most} fences at most.")


def deploy(battle: Battle, unit: Unit, to: Point) -> None:
    if unit not in deployable(battle, unit.seat):
        raise IllegalAction(f"{battle.name(unit)} starts off the table.")
    base = Disc(to, unit.radius)
    if problem := deployment_problem(battle.state.table, unit.seat, base, battle.other_bases(unit)):
        raise IllegalAction(problem)
    unit.base = base
    battle.say(f"{battle.name(unit)} deploys.", unit.seat)


def deploy_the_rest(battle: Battle) -> None:
    state = battle.state
    seat = state.seat
    if not all(_fit_in(battle, unit, place) for unit, place in formation(battle, seat)):
        for unit, place in formation(battle, seat):  # What the player placed left no room.
            unit.base = Disc(place, unit.radius)
    while state.fences[seat]:
        _raise_fence(battle, _free_fence_spot(battle))
    battle.say(f"{battle.muster.names[seat]} has deployed.", seat)


def _fit_in(battle: Battle, unit: Unit, place: Point) -> bool:
    """Deploy the unit as near the place as can be, unless it has been deployed."""
    if not unit.base and (spot := spot_in_zone(battle, unit, place)):
        unit.base = Disc(spot, unit.radius)
    return bool(unit.base)


def spot_in_zone(battle: Battle, unit: Unit, wanted: Point) -> Point | None:
    table = battle.state.table
    return bases.nearest_free_spot(
        table,
        Disc(wanted, unit.radius),
        battle.other_bases(unit),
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


def _free_fence_spot(battle: Battle) -> Point:
    """Under the strongest unit that has no cover yet, and failing that along the front."""
    seat, table = battle.state.seat, battle.state.table
    army = sorted(battle.army(seat), key=lambda unit: -unit.dice)
    spots = [unit.base.centre for unit in army if unit.base] + fence_spots(table, seat)
    allowed = [spot for spot in spots if _holds_fence(table, seat, spot)]
    return next((spot for spot in allowed if not table.terrain_at(spot)), allowed[-1])


def _holds_fence(table: Table, seat: int, centre: Point) -> bool:
    half_length, half_depth = Terrain("line", centre).half_size
    on_table = half_length <= centre.x <= table.width - half_length
    return on_table and half_depth <= table.from_edge(seat, centre.y) <= ZONE_DEPTH


def place_fence(battle: Battle, to: Point) -> None:
    seat, table = battle.state.seat, battle.state.table
    if not battle.state.fences[seat]:
        raise IllegalAction("You have no fence to place.")
    if not _holds_fence(table, seat, to):
        raise IllegalAction(f"A fence goes on the table, within {inches(ZONE_DEPTH)} of your edge.")
    _raise_fence(battle, to)


def _raise_fence(battle: Battle, to: Point) -> None:
    state = battle.state
    state.table = state.table.adding(Terrain("line", to))
    state.fences = tuple(left - (seat == state.seat) for seat, left in enumerate(state.fences))
    battle.cite(battle.muster.registry.fence_rule, "a fence goes up.", state.seat)


def landing_problem(battle: Battle, unit: Unit, to: Point) -> str | None:
    base = Disc(to, unit.radius)
    if problem := bases.standing_problem(battle.state.table, base, battle.other_bases(unit)):
        return problem
    if battle.near_enemy(unit.seat, base):
        return f"Land {inches(MELEE)} or more from every enemy."
    return None


def landing_spots(battle: Battle, unit: Unit) -> Iterator[Point]:
    """At point-blank range of each enemy, weakest first; then along its own edge."""
    table = battle.state.table
    home = Point(table.width // 2, table.from_edge(unit.seat, unit.radius))
    for enemy in sorted(battle.army(1 - unit.seat), key=lambda enemy: enemy.dice):
        if enemy.base:
            centre, apart = enemy.base.centre, enemy.radius + unit.radius + MELEE + INCH
            for spot in (toward(centre, home, apart), *bases.points_around(centre, apart, 6)):
                pinned = pinner(battle, unit.seat, Disc(spot, unit.radius))
                if not pinned and not landing_problem(battle, unit, spot):
                    yield spot
    for x in (home.x, home.x // 2):
        if free := safe_spot(battle, unit, Point(x, home.y)):
            yield free


def safe_spot(battle: Battle, unit: Unit, wanted: Point) -> Point | None:
    """The nearest free place that is not in melee."""
    return bases.nearest_free_spot(
        battle.state.table,
        Disc(wanted, unit.radius),
        battle.other_bases(unit),
        lambda spot: not battle.near_enemy(unit.seat, Disc(spot, unit.radius)),
    )


def land(battle: Battle, unit: Unit, to: Point) -> None:
    if problem := landing_problem(battle, unit, to):
        raise IllegalAction(problem)
    unit.base, unit.moved_from = Disc(to, unit.radius), to
    mark = Mark("move", (to.x, battle.state.table.from_edge(unit.seat, 0)), to)
    rule = next(rule for rule in battle.profile(unit).rules if rule.starts_away)
    battle.cite(rule, f"{battle.name(unit)} lands.", unit.seat, mark=mark)
