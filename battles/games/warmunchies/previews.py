"""What a unit could do, for a player or a bot to weigh before they commit."""

from itertools import count

from battles.engine.battlefield.bases import points_around
from battles.engine.geometry import Point
from battles.games.warmunchies import movement, targeting
from battles.games.warmunchies.attack import SHOT_STEP, Attack
from battles.games.warmunchies.battle import Battle
from battles.games.warmunchies.state import Unit

_OUTLINE_POINTS = 40


def assault_after_charge(battle: Battle, unit: Unit, target: Unit) -> Attack:
    """The first attack that a legal charge would lead to."""
    trial = battle.trial()
    movement.charge(trial, trial.units[unit.id], trial.units[target.id])
    return targeting.attack_between(trial, unit.refs[0], target.refs[0], melee=True)


def move_outline(battle: Battle, unit: Unit, pace: int) -> list[Point]:
    """How far the centre of a unit can go each way, with the help of any rule that it may use."""
    if offer := battle.offer("run", unit.refs[0]):
        battle = battle.having(offer)
        unit = battle.units[unit.id]
    centre = movement.base_of(unit).centre
    goals = points_around(centre, 2 * pace, _OUTLINE_POINTS)
    return [movement.farthest(battle, unit, goal, pace) or centre for goal in goals]


def shooting_range(battle: Battle, shot: Attack) -> int:
    """The gap at which this shooter runs out of dice in the open, or the table's width."""
    return next(
        gap
        for gap in count(0, SHOT_STEP)
        if gap > battle.state.table.width
        or not targeting.has_dice(battle, shot._replace(gap=gap, cover=False))
    )
