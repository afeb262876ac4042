"""A beginner: marches at the enemy and attacks whatever it can, with no look at the odds."""

from itertools import islice
from random import Random

from battles.engine.geometry import Point
from battles.games.warmunchies import actions, movement, placing, targeting
from battles.games.warmunchies.actions import Action
from battles.games.warmunchies.bots.carriers import use_carriers
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.game import Warmunchies
from battles.games.warmunchies.state import FleeQuestion, LandingQuestion, RuleQuestion, State

_TARGETS_NOTICED = 6
FLEE_RATIO = 1.5  # It flees from an attacker with this many times its dice.


def easy_bot(game: Warmunchies, state: State, rng: Random) -> Action:
    field = game.view(state)
    match state.pending[-1] if state.pending else state.phase:
        case RuleQuestion():
            return actions.Answer(True)
        case FleeQuestion(attacker, target, escape):
            panics = state.units[attacker.unit].dice >= FLEE_RATIO * state.units[target.unit].dice
            return actions.Flee(escape) if panics else actions.StrikeBack()
        case LandingQuestion(unit):
            return actions.Place(unit, next(placing.landing_spots(field, field.units[unit])))
        case "move":
            return use_carriers(field) or _move(field)
        case "deploy":
            return actions.EndPhase()
    next_up = next(targeting.attacks(field)).attacker.unit
    attack = rng.choice(list(islice(targeting.attacks_by(field, next_up), _TARGETS_NOTICED)))
    return actions.Fight(attack.attacker.ref, attack.defender.ref)


def _move(field: Field) -> Action:
    for unit in movement.movers(field):
        nearest = field.nearest_enemy(unit.seat, movement.base_of(unit))
        if nearest and isinstance(movement.charge_spot(field, unit, nearest[1]), Point):
            return actions.Charge(unit.id, nearest[1].id)
    return actions.Advance() if any(movement.advances(field)) else actions.EndPhase()
