from armybuilder.models.player import Player
from armybuilder.models.throttle import Throttle

__all__ = ["Player", "Throttle"]
