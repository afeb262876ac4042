"""A beginner: marches at the enemy, or where the mission wants it, and attacks whatever it can."""

from itertools import islice
from random import Random

from battles.engine.battlefield.errands import Errand, prize
from battles.engine.geometry import Point
from battles.games.warmunchies import actions, movement, placing, targeting
from battles.games.warmunchies.actions import Action
from battles.games.warmunchies.bots.carriers import use_carriers
from battles.games.warmunchies.bots.missions import (
    errands_of,
    pick_spice,
    spice_or_fight,
    step_toward,
)
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.game import Warmunchies
from battles.games.warmunchies.state import FleeQuestion, LandingQuestion, RuleQuestion, State, Unit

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
            if errands := errands_of(field):
                return _run_errands(field, errands)
            return use_carriers(field) or _move(field)
        case "deploy":
            return pick_spice(field, rng) or actions.EndPhase()
    next_up = next(targeting.attacks(field)).attacker.unit
    noticed = list(islice(targeting.attacks_by(field, next_up), _TARGETS_NOTICED))
    prized = [attack for attack in noticed if prize(state.objectives, attack.defender.unit.id) > 1]
    return spice_or_fight(field, rng.choice(prized or noticed))


def _run_errands(field: Field, errands: dict[int, Errand]) -> Action:
    """A unit charges unless that would take it off an errand that matters."""
    for unit in movement.movers(field):
        errand = errands.get(unit.id)
        if charge := _charge(field, unit, errand if errand and errand.need == 1 else None):
            return charge
        if errand and (to := step_toward(field, unit, errand)):
            return actions.Move(unit.id, to)
    for unit, to in movement.advances(field):
        if unit.id not in errands:
            return actions.Move(unit.id, to)
    return actions.EndPhase()


def _charge(field: Field, unit: Unit, errand: Errand | None = None) -> Action | None:
    """At the enemy's chief if it can, and otherwise at the nearest enemy."""
    base = movement.base_of(unit)
    nearest = field.nearest_enemy(unit.seat, base)
    chief = field.state.objectives.chiefs[1 - unit.seat]
    for enemy in ([] if chief is None else [field.units[chief]]) + (
        [nearest[1]] if nearest else []
    ):
        spot = movement.charge_spot(field, unit, enemy)
        if isinstance(spot, Point) and not (
            errand and errand.left(spot) > errand.left(base.centre)
        ):
            return actions.Charge(unit.id, enemy.id)
    return None


def _move(field: Field) -> Action:
    for unit in movement.movers(field):
        if not _hangs_back(field, unit) and (charge := _charge(field, unit)):
            return charge
    for unit, to in movement.advances(field):
        if not _hangs_back(field, unit):
            is_chief_led = field.state.objectives.chiefs[unit.seat] is not None
            return actions.Move(unit.id, to) if is_chief_led else actions.Advance()
    return actions.EndPhase()


def _hangs_back(field: Field, unit: Unit) -> bool:
    """A chief leaves advancing and charging to others, while they are much the stronger."""
    is_chief = unit.id in field.state.objectives.chiefs
    return is_chief and 3 * unit.dice < sum(each.dice for each in field.army(unit.seat))
