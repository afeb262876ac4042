"""Saving a move that the rules have decided."""

from typing import Any, NamedTuple

from battles.models import Battle, Move, Seat


class Decision(NamedTuple):
    """A move that is not yet saved, and all that it changes."""

    move: Move
    battle_changes: dict[str, Any]
    seat_changes: dict[int, dict[str, Any]]  # By seat number.

    def save(self) -> bool:
        """In the caller's transaction. False if another move has claimed the number."""
        move = self.move
        unmoved = Battle.objects.filter(pk=move.battle_id, number=move.number - 1)
        if not unmoved.update(**self.battle_changes):
            return False
        move.save(force_insert=True)
        self.save_seats()
        return True

    def save_seats(self) -> None:
        for number, changes in self.seat_changes.items():
            Seat.objects.filter(battle=self.move.battle_id, number=number).update(**changes)
