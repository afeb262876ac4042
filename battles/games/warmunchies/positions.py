"""The ground of an online battle, where every base has a known place."""

from battles.engine.battlefield.objectives import Survey
from battles.engine.geometry import Disc, Point, gap, inches
from battles.games.warmunchies import carrying, club, movement, placing, targeting
from battles.games.warmunchies.attack import Attack
from battles.games.warmunchies.field import MELEE, Field
from battles.games.warmunchies.ground import Ground, Terms
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.movement import base_of
from battles.games.warmunchies.state import Retreat, Unit


class Positions(Ground):
    def in_melee(self, field: Field, unit: Unit, base: Disc) -> bool:
        return field.near_enemy(unit.seat, base)

    def melee_foes(self, field: Field, unit: Unit, base: Disc) -> list[Unit]:
        return [enemy for apart, enemy in field.enemies(unit.seat, base) if apart < MELEE]

    def foes_within(self, field: Field, unit: Unit, base: Disc, reach: int) -> list[Unit]:
        return [enemy for apart, enemy in field.enemies(unit.seat, base) if apart <= reach]

    def melee_problem(self, field: Field, unit: Unit, target: Unit) -> str | None:
        if (apart := gap(unit.base or base_of(target), base_of(target))) < MELEE:
            return None
        return f"It is {inches(apart)} away, and melee reaches under {inches(MELEE)}."

    def pinned_by(self, field: Field, unit: Unit) -> Rule | None:
        return movement.pinned_by(field, unit.seat, base_of(unit))

    def terms(self, field: Field, attack: Attack) -> Terms:
        ours, theirs, table = attack.attacker.unit, attack.defender.unit, field.state.table
        if attack.burst:
            return Terms(sheltered=bool(theirs.base and table.terrain_at(theirs.base.centre)))
        here, there, melee = field.seen_at(ours), field.seen_at(theirs), attack.melee
        assert here
        assert there
        sheltered = table.terrain_at(there.centre) is not None
        cover = not melee and table.gives_cover(here.centre, there.centre)
        rough = melee and sheltered and movement.came_through_terrain(table, ours, there.centre)
        return Terms(gap(here, there), cover, rough, sheltered)

    def has_moved(self, field: Field, unit: Unit) -> bool:
        return unit.moved_from is not None

    def survey(self, field: Field) -> Survey:
        return club.survey(field)

    def can_act(self, field: Field) -> bool:
        if field.state.phase != "move":
            return any(targeting.attacks(field))
        return (
            any(movement.movers(field))
            or any(carrying.leavers(field))
            or any(carrying.boardings(field))
        )

    def can_land(self, field: Field, unit: Unit) -> bool:
        return any(placing.landing_spots(field, unit))

    def escape(self, field: Field, unit: Unit) -> Point | None:
        return next(movement.escapes(field, unit), None)

    def flight_problem(self, field: Field, unit: Unit, to: Point) -> str | None:
        return movement.flight_problem(field, unit, to)

    def finish_deploying(self, field: Field) -> None:
        placing.deploy_the_rest(field)

    def turn_begins(self, field: Field) -> None:
        return

    def retreat(self, field: Field, step: Retreat) -> None:
        movement.retreat(field, step)

    def set_down(self, field: Field, passenger: Unit, wreck: Disc) -> bool:
        return carrying.set_down(field, passenger, wreck)

    def spot_at_edge(self, field: Field, newcomer: Unit) -> Point | None:
        table = field.state.table
        edge = Point(table.width // 2, table.from_edge(newcomer.seat, newcomer.radius))
        return placing.safe_spot(field, newcomer, edge)


POSITIONS = Positions()
