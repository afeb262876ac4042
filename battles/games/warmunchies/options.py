"""The legal answers to a prompt, with a sample of the places where they are free."""

from collections.abc import Iterator
from itertools import islice

from battles.engine.battlefield.bases import points_around
from battles.engine.battlefield.deployment import deployment_problem
from battles.engine.geometry import Disc, Point
from battles.games.warmunchies import actions, carrying, club, movement, placing, targeting
from battles.games.warmunchies.actions import Action
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.state import FleeQuestion, LandingQuestion, RuleQuestion

_DIRECTIONS = 6
_PLACES = 3


def options(field: Field) -> Iterator[Action]:
    state = field.state
    match state.pending[-1] if state.pending else None:
        case RuleQuestion():
            yield from (actions.Answer(True), actions.Answer(False))
        case FleeQuestion(target=target):
            yield actions.StrikeBack()
            escapes = movement.escapes(field, field.units[target.unit])
            yield from map(actions.Flee, islice(escapes, _PLACES))
        case LandingQuestion(unit=unit):
            spots = placing.landing_spots(field, field.units[unit])
            yield from (actions.Place(unit, spot) for spot in spots)
        case _ if not state.outcome:
            yield actions.EndPhase()
            yield from _BY_PHASE[state.phase](field)
            yield from club.options(field)


def _deployments(field: Field) -> Iterator[Action]:
    seat, table = field.state.seat, field.state.table
    for unit, place in placing.formation(field, seat):
        others = field.other_bases(unit)
        for spot in (place, *points_around(place, movement.RUN, _DIRECTIONS)):
            if not deployment_problem(table, seat, Disc(spot, unit.radius), others):
                yield actions.Place(unit.id, spot)
    if field.state.fences[seat]:
        yield from map(actions.Fence, placing.fence_spots(table, seat)[:_PLACES])


def _moves(field: Field) -> Iterator[Action]:
    for unit in movement.movers(field):
        base, paths = movement.base_of(unit), movement.Paths(field, unit)
        for goal in points_around(base.centre, movement.RUN, _DIRECTIONS):
            if walked := paths.farthest(goal, movement.WALK):
                yield actions.Move(unit.id, walked)
            if (ran := paths.farthest(goal, movement.RUN)) and ran != walked:
                yield actions.Move(unit.id, ran)
        for enemy in field.ground.foes_within(field, unit, base, movement.CHARGE):
            if isinstance(movement.charge_spot(field, unit, enemy), Point):
                yield actions.Charge(unit.id, enemy.id)
    if any(movement.advances(field)):
        yield actions.Advance()
    for unit, carrier in carrying.boardings(field):
        yield actions.Embark(unit.id, carrier.id)
    for unit in carrying.leavers(field):
        yield actions.Disembark(unit.id, carrying.exit_toward_enemy(field, unit))


def _fights(field: Field) -> Iterator[Action]:
    for attack in targeting.attacks(field):
        yield actions.Fight(attack.attacker.ref, attack.defender.ref)


_BY_PHASE = {"deploy": _deployments, "move": _moves, "shoot": _fights, "assault": _fights}
