"""How both bots use carriers: ride while the enemy is far off, and get out to charge."""

from battles.engine.geometry import INCH
from battles.games.warmunchies import actions, carrying, movement
from battles.games.warmunchies.actions import Action
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.state import Unit

_WORTH_RIDING = 9 * INCH


def use_carriers(field: Field) -> Action | None:
    for unit in carrying.leavers(field):
        assert unit.carrier is not None
        if not _is_far(field, field.units[unit.carrier], movement.CHARGE + 2 * unit.radius):
            return actions.Disembark(unit.id, carrying.exit_toward_enemy(field, unit))
    for unit, carrier in carrying.boardings(field):
        if not unit.moved_from and _is_far(field, carrier, _WORTH_RIDING):
            return actions.Embark(unit.id, carrier.id)
    return None


def _is_far(field: Field, carrier: Unit, length: float) -> bool:
    nearest = field.nearest_enemy(carrier.seat, movement.base_of(carrier))
    return not nearest or nearest[0] > length
