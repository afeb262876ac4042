from armybuilder.models.player import Player
from armybuilder.models.snack import Snack
from armybuilder.models.throttle import Throttle

__all__ = ["Player", "Snack", "Throttle"]
