"""How both bots use carriers: ride while the enemy is far off, and get out to charge."""

from battles.engine.geometry import INCH
from battles.games.warmunchies import actions, carrying, movement
from battles.games.warmunchies.actions import Action
from battles.games.warmunchies.battle import Battle
from battles.games.warmunchies.state import Unit

_WORTH_RIDING = 9 * INCH


def ferry(battle: Battle) -> Action | None:
    for unit in carrying.leavers(battle):
        assert unit.carrier is not None
        if not _is_far(battle, battle.units[unit.carrier], movement.CHARGE + 2 * unit.radius):
            return actions.Disembark(unit.id, carrying.front_door(battle, unit))
    for unit, carrier in carrying.boardings(battle):
        if not unit.moved_from and _is_far(battle, carrier, _WORTH_RIDING):
            return actions.Embark(unit.id, carrier.id)
    return None


def _is_far(battle: Battle, carrier: Unit, length: float) -> bool:
    nearest = battle.nearest_enemy(carrier.seat, movement.base_of(carrier))
    return not nearest or nearest[0] > length
