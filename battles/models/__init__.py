from battles.models.battle import Battle
from battles.models.challenge import Challenge
from battles.models.lab import LabJob
from battles.models.move import Move
from battles.models.saved_entry import SavedEntry
from battles.models.seat import Seat
from battles.models.subscription import Subscription

__all__ = ["Battle", "Challenge", "LabJob", "Move", "SavedEntry", "Seat", "Subscription"]
