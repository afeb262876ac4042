"""A beginner: marches at the enemy and attacks whatever it can, with no look at the odds."""

from itertools import islice
from random import Random

from battles.engine.geometry import Point
from battles.games.warmunchies import actions, movement, placing, targeting
from battles.games.warmunchies.actions import Action
from battles.games.warmunchies.battle import Battle
from battles.games.warmunchies.bots.ferrying import ferry
from battles.games.warmunchies.game import Warmunchies
from battles.games.warmunchies.state import Landing, Offer, Stand, State

_TARGETS_NOTICED = 6
PANIC = 1.5  # It flees from an attacker with this many times its dice.


def easy_bot(game: Warmunchies, state: State, rng: Random) -> Action:
    battle = game.view(state)
    match state.pending[-1] if state.pending else state.phase:
        case Offer():
            return actions.Answer(True)
        case Stand(attacker, target, escape):
            panics = state.units[attacker.unit].dice >= PANIC * state.units[target.unit].dice
            return actions.Flee(escape) if panics else actions.StrikeBack()
        case Landing(unit):
            return actions.Place(unit, next(placing.landing_spots(battle, battle.units[unit])))
        case "move":
            return ferry(battle) or _move(battle)
        case "deploy":
            return actions.EndPhase()
    next_up = next(targeting.attacks(battle)).attacker.unit
    attack = rng.choice(list(islice(targeting.attacks_by(battle, next_up), _TARGETS_NOTICED)))
    return actions.Fight(attack.attacker.ref, attack.defender.ref)


def _move(battle: Battle) -> Action:
    for unit in movement.movers(battle):
        nearest = battle.nearest_enemy(unit.seat, movement.base_of(unit))
        if nearest and isinstance(movement.charge_spot(battle, unit, nearest[1]), Point):
            return actions.Charge(unit.id, nearest[1].id)
    return actions.Advance() if any(movement.advances(battle)) else actions.EndPhase()
