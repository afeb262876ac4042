"""The order of play: pending steps, then phases, then turns."""

from armybuilder.rules.wording import listed
from battles.engine.battlefield.missions import accomplished, after_last_round
from battles.engine.battlefield.verdict import LAST_ROUND, wiped_out
from battles.engine.events import Event
from battles.games.warmunchies import club, combat, movement
from battles.games.warmunchies.casualties import inflict
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.state import (
    AfterAssault,
    FleeQuestion,
    Harm,
    Hit,
    LandingQuestion,
    NextTurn,
    Pending,
    Retreat,
    RuleQuestion,
    Run,
    Strike,
)


def settle(field: Field) -> None:
    """Play on until somebody has something to decide, or the battle is over."""
    state = field.state
    while not state.outcome:
        if not state.pending:
            if state.phase == "deploy" or field.ground.can_act(field):
                return
            if state.phase == "assault":
                _tell_of_idle_chargers(field)
            end_phase(field)
        elif _is_question(field, step := state.pending[-1]):
            return
        else:
            state.pending = state.pending[:-1]
            _play(field, step)


def _tell_of_idle_chargers(field: Field) -> None:
    """The turn is about to end by itself, before attacks that the player expects."""
    army = field.army(field.state.seat)
    idle = [unit for unit in army if unit.stance == "charged" and not unit.attacked]
    if idle and field.army(1 - field.state.seat):
        names = listed([field.name(unit) for unit in idle])
        field.say(idle[0], f"{names} had nothing left to attack.", rule_name="No target")


def _is_question(field: Field, step: Pending) -> bool:
    if isinstance(step, LandingQuestion):  # With nowhere to land, the unit stays away.
        return field.ground.can_land(field, field.units[step.unit])
    return isinstance(step, RuleQuestion | FleeQuestion)


def _play(field: Field, step: Pending) -> None:
    match step:
        case Strike():
            combat.strike(field, step)
        case NextTurn():
            _next_turn(field)
        case AfterAssault():
            combat.after_assault(field, step)
        case Hit():
            combat.hit(field, step)
        case Harm():
            inflict(field, step.target, step.damage, field.units[step.source])
        case Run():
            movement.run(field, step)
        case Retreat():
            field.ground.retreat(field, step)


def end_phase(field: Field) -> None:
    state = field.state
    match state.phase:
        case "deploy":
            club.ensure_chief(field)
            field.ground.finish_deploying(field)
            field.events.append(
                Event(f"{field.muster.names[state.seat]} has deployed.", state.seat)
            )
            if state.seat == state.first:
                state.seat = 1 - state.seat
            else:
                _begin_turn(field)
        case "move":
            state.phase = "shoot"
        case "shoot":
            state.phase = "assault"
        case "assault":
            field.then(NextTurn())
            for unit in field.army(0) + field.army(1):
                for rule in field.rules(unit):
                    rule.turn_ends(field, unit)


def _next_turn(field: Field) -> None:
    state, names = field.state, field.muster.names
    for unit in field.units[:]:
        if unit.lost:
            for rule in field.profile(unit).rules:
                rule.losses_counted(field, unit)
        unit.forget(state.turn)
    state.outcome = wiped_out(names, [bool(field.army(0)), bool(field.army(1))])
    if not state.outcome:
        if state.seat != state.first:
            club.end_round(field)
        state.outcome = accomplished(state.objectives, names, lambda id: field.units[id].alive)
    if not state.outcome and state.turn == 2 * LAST_ROUND:
        state.outcome = after_last_round(state.objectives, names, [field.score(0), field.score(1)])
    if not state.outcome:
        _begin_turn(field)


def _begin_turn(field: Field) -> None:
    state = field.state
    state.turn, state.seat, state.phase = state.turn + 1, 1 - state.seat, "move"
    name = field.muster.names[state.seat]
    field.events.append(Event(f"Round {state.round}: {name}'s turn.", state.seat, heading=True))
    club.wear_off_spice(field)
    army = field.army(state.seat)
    for unit in army:
        for rule in field.rules(unit):
            rule.own_turn_begins(field, unit)
    field.ground.turn_begins(field)
    for unit in army:
        is_free = unit.base and not field.ground.in_melee(field, unit, unit.base)
        if is_free and (immobilised_by := movement.immobilised_by(field, unit)):
            field.cite(immobilised_by, unit, f"{field.name(unit)} cannot move this turn.")
