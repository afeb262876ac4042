from battles.models.battle import Battle
from battles.models.keepsake import Keepsake
from battles.models.lab import LabJob
from battles.models.move import Move
from battles.models.seat import Seat

__all__ = ["Battle", "Keepsake", "LabJob", "Move", "Seat"]
