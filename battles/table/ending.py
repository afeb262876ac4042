"""What a finished battle comes to."""

from dataclasses import dataclass
from functools import cached_property

from battles.engine import aftermath
from battles.engine.contract import Outcome
from battles.engine.events import Event, Meal
from battles.models import Battle, Seat


@dataclass
class Ending:
    battle: Battle
    outcome: Outcome

    @cached_property
    def _events(self) -> list[Event]:
        moves = self.battle.moves.only("battle", "format", "packed_events")
        return [event for move in moves for event in move.events]

    @property
    def meals(self) -> list[Meal]:
        return [event.meal for event in self._events if event.meal]

    @cached_property
    def plates(self) -> list[tuple[Seat | None, aftermath.Plate]]:
        served = aftermath.plates(self._events)
        eaters = [*((seat, seat.number) for seat in self.battle.seating), (None, None)]
        return [(seat, served[number]) for seat, number in eaters if number in served]

    @cached_property
    def fortunes(self) -> list[tuple[Seat, aftermath.Fortune]]:
        rolled = aftermath.fortunes(self._events)
        return [
            (seat, rolled[seat.number]) for seat in self.battle.seating if seat.number in rolled
        ]
