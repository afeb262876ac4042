"""Marches at the nearest enemy and attacks something close, with no look at the odds."""

from itertools import islice
from random import Random

from battles.engine.geometry import Point
from battles.games.warmunchies import actions, movement, placing, targeting
from battles.games.warmunchies.actions import Action
from battles.games.warmunchies.battle import Battle
from battles.games.warmunchies.bots.ferrying import ferry
from battles.games.warmunchies.game import Warmunchies
from battles.games.warmunchies.state import Landing, Offer, Stand, State

_IN_SIGHT = 4  # It picks among the first few attacks that come to hand.


def easy_bot(game: Warmunchies, state: State, rng: Random) -> Action:
    battle = game.view(state)
    match state.pending[-1] if state.pending else None:
        case Offer():
            return actions.Answer(True)
        case Stand():
            return actions.StrikeBack()
        case Landing(unit):
            return actions.Place(unit, next(placing.landing_spots(battle, battle.units[unit])))
    if state.phase == "move":
        return _move(battle)
    if state.phase != "deploy":
        attack = rng.choice(list(islice(targeting.attacks(battle), _IN_SIGHT)))
        return actions.Fight(attack.attacker.ref, attack.defender.ref)
    return actions.EndPhase()


def _move(battle: Battle) -> Action:
    if ride := ferry(battle):
        return ride
    for unit in movement.movers(battle):
        nearest = battle.nearest_enemy(unit.seat, movement.base_of(unit))
        if nearest and isinstance(movement.charge_spot(battle, unit, nearest[1]), Point):
            return actions.Charge(unit.id, nearest[1].id)
    return actions.Advance() if any(movement.advances(battle)) else actions.EndPhase()
