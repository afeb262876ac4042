"""The order of play: pending steps, then phases, then turns."""

from battles.engine.battlefield.verdict import LAST_ROUND, on_points, wiped_out
from battles.games.warmunchies import carrying, combat, movement, placing, targeting
from battles.games.warmunchies.battle import Battle
from battles.games.warmunchies.casualties import inflict
from battles.games.warmunchies.state import (
    Aftermath,
    Harm,
    Hit,
    Landing,
    NextTurn,
    Offer,
    Retreat,
    Run,
    Stand,
    Step,
    Strike,
)


def settle(battle: Battle) -> None:
    """Play on until somebody has something to decide, or the battle is over."""
    state = battle.state
    while not state.outcome:
        if not state.pending:
            if _anything_to_do(battle):
                return
            end_phase(battle)
        elif _is_question(battle, step := state.pending[-1]):
            return
        else:
            state.pending = state.pending[:-1]
            _play(battle, step)


def _is_question(battle: Battle, step: Step) -> bool:
    if isinstance(step, Landing):  # With nowhere to land, the unit stays away.
        return any(placing.landing_spots(battle, battle.units[step.unit]))
    return isinstance(step, Offer | Stand)


def _play(battle: Battle, step: Step) -> None:
    match step:
        case Strike():
            combat.strike(battle, step)
        case NextTurn():
            _next_turn(battle)
        case Aftermath():
            combat.aftermath(battle, step)
        case Hit():
            combat.hit(battle, step)
        case Harm():
            inflict(battle, step.target, step.damage, battle.units[step.source])
        case Run():
            movement.run(battle, step)
        case Retreat():
            movement.retreat(battle, step)


def _anything_to_do(battle: Battle) -> bool:
    match battle.state.phase:
        case "deploy":
            return True
        case "move":
            return (
                any(movement.movers(battle))
                or any(carrying.leavers(battle))
                or any(carrying.boardings(battle))
            )
        case _:
            return any(targeting.attacks(battle))


def end_phase(battle: Battle) -> None:
    state = battle.state
    match state.phase:
        case "deploy":
            placing.deploy_the_rest(battle)
            if state.seat == state.first:
                state.seat = 1 - state.seat
            else:
                _begin_turn(battle)
        case "move":
            state.phase = "shoot"
        case "shoot":
            state.phase = "assault"
        case "assault":
            battle.then(NextTurn())
            for unit in battle.army(0) + battle.army(1):
                for rule in battle.rules(unit):
                    rule.turn_ends(battle, unit)


def _next_turn(battle: Battle) -> None:
    state, names = battle.state, battle.muster.names
    for unit in battle.units[:]:
        if unit.lost:
            for rule in battle.profile(unit).rules:
                rule.losses_counted(battle, unit)
        unit.forget(state.turn)
    state.outcome = wiped_out(names, [bool(battle.army(0)), bool(battle.army(1))])
    if not state.outcome and state.turn == 2 * LAST_ROUND:
        state.outcome = on_points(names, [battle.score(0), battle.score(1)])
    if not state.outcome:
        _begin_turn(battle)


def _begin_turn(battle: Battle) -> None:
    state = battle.state
    state.turn, state.seat, state.phase = state.turn + 1, 1 - state.seat, "move"
    name = battle.muster.names[state.seat]
    battle.say(f"Round {state.round}: {name}'s turn.", state.seat, heading=True)
    army = battle.army(state.seat)
    for unit in army:
        for rule in battle.rules(unit):
            rule.own_turn_begins(battle, unit)
    for unit in army:
        holder = unit.base and movement.holder(battle, unit)
        if holder and not battle.near_enemy(unit.seat, movement.base_of(unit)):
            battle.cite(holder, f"{battle.name(unit)} cannot move this turn.", unit.seat)
