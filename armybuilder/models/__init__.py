from armybuilder.models.army import Army, Unit, armies_as_data
from armybuilder.models.cached_answer import CachedAnswer
from armybuilder.models.device import Device
from armybuilder.models.player import Adoption, Player
from armybuilder.models.snack import Snack
from armybuilder.models.throttle import Throttle

__all__ = [
    "Adoption",
    "Army",
    "CachedAnswer",
    "Device",
    "Player",
    "Snack",
    "Throttle",
    "Unit",
    "armies_as_data",
]
