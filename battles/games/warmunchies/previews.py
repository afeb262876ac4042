"""What a unit could do, for a player or a bot to weigh before they commit."""

from itertools import count

from battles.engine.battlefield.bases import points_around
from battles.engine.geometry import Point
from battles.games.warmunchies import movement, targeting
from battles.games.warmunchies.attack import SHOT_STEP, Attack
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.state import Unit

_OUTLINE_POINTS = 40


def assault_after_charge(field: Field, unit: Unit, target: Unit) -> Attack:
    """The first attack that a legal charge would lead to."""
    trial = field.trial()
    movement.charge(trial, trial.units[unit.id], trial.units[target.id])
    return targeting.attack_between(trial, unit.refs[0], target.refs[0], melee=True)


def move_outline(field: Field, unit: Unit, pace: int) -> list[Point]:
    """How far the centre of a unit can go each way, with the help of any rule that it may use."""
    if question := field.question("run", unit.refs[0]):
        field = field.after_accepting(question)
        unit = field.units[unit.id]
    centre = movement.base_of(unit).centre
    goals = points_around(centre, 2 * pace, _OUTLINE_POINTS)
    paths = movement.Paths(field, unit, pace)
    return [paths.farthest(goal, pace) or centre for goal in goals]


def shooting_range(field: Field, shot: Attack) -> int:
    """The gap at which this shooter runs out of dice in the open, or the table's width."""
    return next(
        gap
        for gap in count(0, SHOT_STEP)
        if gap > field.state.table.width
        or not targeting.has_dice(field, shot._replace(gap=gap, cover=False))
    )
