"""What a finished battle comes to, for its Battle Facts. It reads stored rows and runs no rule."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from armybuilder.rules.wording import counted
from battles.engine import aftermath
from battles.engine.contract import Outcome
from battles.engine.events import Event, Meal
from battles.models import Battle, Move, Seat


class Hero(NamedTuple):
    name: str
    seat: Seat
    deed: str  # "Did 14 damage and beat 2 enemies".


@dataclass
class Ending:
    battle: Battle
    outcome: Outcome

    @cached_property
    def _moves(self) -> list[Move]:
        """Those that were not taken back."""
        standing: list[Move] = []
        undo_to = 0
        for move in self.battle.moves.defer("action", "dice", "packed_position", "packed_scene"):
            if move.kind == Move.Kind.UNDO:
                standing = [kept for kept in standing if kept.number <= undo_to]
            standing.append(move)
            undo_to = move.undo_to or 0
        return standing

    @cached_property
    def _events(self) -> list[Event]:
        return [event for move in self._moves for event in move.events]

    @property
    def rounds(self) -> int:
        """The last in which somebody had a turn."""
        return max((move.round for move in self._moves if move.waiting_on is not None), default=0)

    @property
    def standings(self) -> list[tuple[Seat, str]]:
        standings = self.battle.latest.scene.standings or [""] * len(self.battle.seating)
        return list(zip(self.battle.seating, standings, strict=True))

    @property
    def meals(self) -> list[Meal]:
        return [event.meal for event in self._events if event.meal]

    @cached_property
    def all_plates(self) -> aftermath.Plate:
        return aftermath.Plate(self.meals)

    @cached_property
    def plates(self) -> list[tuple[str, aftermath.Plate]]:
        served = aftermath.plates(self._events)
        names: dict[aftermath.Diner, str] = {seat.number: seat.name for seat in self.battle.seating}
        names |= {"referee": "The referee", None: "The audience"}
        return [(name, served[diner]) for diner, name in names.items() if diner in served]

    @cached_property
    def fortunes(self) -> list[tuple[Seat, aftermath.Fortune]]:
        rolled = aftermath.fortunes(self._events)
        return [
            (seat, rolled[seat.number]) for seat in self.battle.seating if seat.number in rolled
        ]

    @cached_property
    def hero(self) -> Hero | None:
        """Whatever did most, for a winner if it can be: by points with armies, or else by harm."""
        return self._best_unit() or self._best_piece()

    def _has_won(self, seat: int) -> bool:
        return seat in self.outcome.winners

    def _best_unit(self) -> Hero | None:
        if not (earned := aftermath.points_earned(self._events)):
            return None
        seat, unit = best = max(earned, key=lambda it: (self._has_won(it[0]), earned[it]))
        return Hero(
            self.battle.game.setup.entries[seat].units[unit].title,
            self.battle.seating[seat],
            f"Scored {counted(max(1, round(earned[best])), 'point')}",
        )

    def _best_piece(self) -> Hero | None:
        # A piece may have left the scene by the end, so it is looked for where it struck.
        strikes = [
            move.number for move in self._moves if any(event.target for event in move.events)
        ]
        rows = self.battle.moves.filter(number__in=strikes).only("battle", "format", "packed_scene")
        pieces = {piece.id: piece for move in rows for piece in move.scene.pieces}
        sides = {piece.id: piece.side for piece in pieces.values()}
        if not (done := aftermath.harm_done(self._events, sides)):
            return None
        best, harm = max(done.items(), key=lambda it: (self._has_won(sides[it[0]]), it[1].blows))
        # Where a knockout does no damage, the little that is counted would look like a mistake.
        deeds = [f"did {harm.damage} damage"] if harm.damage > harm.beaten else []
        deeds += [f"beat {counted(harm.beaten, 'enemy', 'enemies')}"] if harm.beaten else []
        seat = self.battle.seating[sides[best]]
        return Hero(pieces[best].name, seat, " and ".join(deeds).capitalize())
