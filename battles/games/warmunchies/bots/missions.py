"""What both bots do about a mission, and with their spice."""

from random import Random

from battles.engine.battlefield import spices
from battles.engine.battlefield.errands import Errand, errands
from battles.engine.geometry import Point, distance
from battles.games.warmunchies import actions, club, movement
from battles.games.warmunchies.actions import Action
from battles.games.warmunchies.attack import Attack, attack_pool
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.state import Unit

_LAST_CHANCE = 4  # The round from which a spice goes on any attack, rather than go unused.


def errands_of(field: Field) -> dict[int, Errand]:
    objectives, seat = field.state.objectives, field.state.seat
    if not objectives.sites and not objectives.bearers:
        return {}
    paces = {
        unit.id: movement.WALK if movement.running_forbidden_by(field, unit) else movement.RUN
        for unit in field.army(seat)
    }
    return errands(objectives, club.survey(field), seat, paces)


def step_toward(field: Field, unit: Unit, errand: Errand) -> Point | None:
    """A walk if that gets it there, so that it can still shoot. None if it gets no nearer."""
    at = movement.base_of(unit).centre
    if not (left := errand.left(at)):
        return None
    pace = movement.WALK if left < movement.WALK else movement.RUN
    to = movement.farthest(field, unit, errand.goal, pace)
    return to if to and distance(at, to) >= min(left, movement.WALK / 3) else None


def pick_spice(field: Field, rng: Random) -> Action | None:
    offered = spices.takes(field.state.jars, field.state.seat)
    return actions.TakeSpice(rng.choice(offered)) if offered else None


def spice_or_fight(field: Field, attack: Attack) -> Action:
    """The spice goes on the first attack at close quarters that a big unit makes or takes."""
    ours, theirs = attack.attacker, attack.defender
    if spice := spices.unused(field.state.jars, field.state.seat):
        unit = theirs.unit if spice.on_enemy else ours.unit
        army = field.army(unit.seat)
        is_big = unit.dice * len(army) >= 0.9 * sum(each.dice for each in army)
        is_close = attack.melee or 3 * attack_pool(attack).dice >= 2 * ours.unit.dice
        if (is_big and is_close) or field.state.round >= _LAST_CHANCE:
            return actions.UseSpice(unit.id)
    return actions.Fight(ours.ref, theirs.ref)
