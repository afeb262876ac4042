"""Moves that the players make with their own hands. They measure; the rules say who may."""

from battles.engine.contract import IllegalAction
from battles.engine.geometry import inches
from battles.engine.real.players import SOMEWHERE
from battles.games.warmunchies import actions, carrying, movement, placing
from battles.games.warmunchies.field import MELEE, Field
from battles.games.warmunchies.real.asking import Asked
from battles.games.warmunchies.real.state import GetOut, Movement, RunOn, Walk
from battles.games.warmunchies.state import Unit


def move(field: Field, ground: Asked, action: Movement) -> None:
    unit = field.own_unit(action.unit)
    match action:
        case Walk():
            _refuse(movement.mover_problem(field, unit))
            movement.shift(field, unit, SOMEWHERE, "walked", "walked")
        case RunOn(through_terrain=through_terrain):
            _refuse(movement.mover_problem(field, unit) or movement.running_problem(field, unit))
            if through_terrain:
                _brave_terrain(field, unit)
            movement.shift(field, unit, SOMEWHERE, "ran", "ran, and cannot shoot")
        case actions.Charge():
            _charge(field, ground, unit, field.unit(action.target))
        case actions.Embark():
            carrier = field.unit(action.carrier)
            _refuse(carrying.boarding_problem(field, unit, carrier))
            carrying.board(field, unit, carrier)
        case GetOut():
            _get_out(field, ground, unit)


def _brave_terrain(field: Field, unit: Unit) -> None:
    if not (question := field.question("run", unit.refs[0])):
        raise IllegalAction(f"{field.name(unit)} has no rule to run through terrain with.")
    rule = field.muster.registry[question.rule]
    rule.accept(field, question.to)
    field.cite(rule, unit, f"{field.name(unit)} ignored the terrain.")


def _charge(field: Field, ground: Asked, unit: Unit, target: Unit) -> None:
    _refuse(movement.mover_problem(field, unit) or movement.charge_problem(unit, target))
    name, goal = field.name(unit), field.name(target)
    ground.ask_for_foes(field, unit, f"Move {name} up to touch {goal}.", target)
    movement.shift(field, unit, SOMEWHERE, "charged", f"charged {goal}", target.piece)


def _get_out(field: Field, ground: Asked, unit: Unit) -> None:
    if isinstance(carrier := carrying.carrier_to_leave(field, unit), str):
        raise IllegalAction(carrier)
    where = f"within {inches(carrying.BOARDING_GAP)} of {field.name(carrier)}"
    ground.ask_for_foes(field, unit, f"Put {field.name(unit)} {where}, out of melee if it fits.")
    carrying.get_out(field, unit, SOMEWHERE)
    _ask_if_pinned(field, ground, unit)


def land(field: Field, ground: Asked, unit: Unit) -> None:
    ground.set_foes(unit, ())
    placing.touch_down(field, unit, SOMEWHERE)
    text = f"Put {field.name(unit)} anywhere {inches(MELEE)} or more from every enemy."
    ground.players.remind(text, unit.seat)
    _ask_if_pinned(field, ground, unit)


def _ask_if_pinned(field: Field, ground: Asked, unit: Unit) -> None:
    if not movement.immobility_problem(field, unit):
        ground.ask_for_pins(field, [unit])


def _refuse(problem: str | None) -> None:
    if problem:
        raise IllegalAction(problem)
