"""A battle as one viewer's pages show it. Each part is worked out only if a template asks."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timesince

from armybuilder.models import Player
from battles import lobby, play
from battles.boards import BOARDS
from battles.boards.base import Board, Scene, View
from battles.engine import aftermath
from battles.engine.contract import Outcome, Prompt
from battles.engine.events import Event, Mark, Meal
from battles.engine.match import Position
from battles.forms.setup import house_rules_in_words
from battles.models import Battle, Move, Seat
from battles.table.cautions import Cautions, cautions_for

RECENT_MOVES = 10
MOST_MISSED_MOVES = 60


def marks_of(move: Move) -> list[Mark]:
    return [event.mark for event in move.events if event.mark]


def version_of(battle: Battle) -> str:
    """Changes whenever the table must be drawn again."""
    seats = "".join("o" if seat.is_open else "b" if seat.bot else "p" for seat in battle.seating)
    return f"{battle.number}{seats}{battle.out_of_time:d}{battle.standing_rematch is not None:d}"


@dataclass
class About:
    """What a battle was set up with, and what in it the viewer should not eat."""

    battle: Battle
    player: Player | None = None

    @property
    def board(self) -> Board:
        return BOARDS[self.battle.game_id]

    @cached_property
    def rulebook(self) -> str:
        return reverse("battles:rulebook", args=[self.battle.game_id])

    @property
    def board_template(self) -> str:
        return f"games/{self.battle.game_id}/board.html"

    @property
    def panel_template(self) -> str:
        return f"games/{self.battle.game_id}/panel.html"

    @property
    def stylesheet(self) -> str:
        return f"games/{self.battle.game_id}/table.css"

    @property
    def house_rules(self) -> list[tuple[str, str]]:
        return house_rules_in_words(self.board, self.battle.typed_house_rules)

    @property
    def turn_clock(self) -> str:
        clock, now = self.battle.turn_clock, timezone.now()
        return timesince(now, now + clock) if clock else "Off"

    @cached_property
    def cautions(self) -> Cautions:
        return cautions_for(self.battle, self.player)

    @property
    def seats_and_roles(self) -> list[tuple[Seat, str]]:
        return [(seat, self.board.role(seat.number)) for seat in self.battle.seating]

    @property
    def advice(self) -> str:
        """For whoever is about to choose an entry."""
        taken = (seat for seat in self.battle.seating if not seat.is_open)
        return self.board.entry_advice([(seat.name, seat.typed_entry) for seat in taken])

    @property
    def has_problems(self) -> bool:
        return any(entry["problems"] for entry in self.entries)

    @cached_property
    def entries(self) -> list[dict[str, Any]]:
        rules = self.battle.typed_house_rules
        return [
            {
                "seat": seat,
                "role": self.board.role(seat.number),
                "summary": self.board.describe_entry(seat.typed_entry),
                "problems": self.board.entry_problems(seat.typed_entry, rules),
            }
            for seat in self.battle.seating
            if not seat.is_open
        ]


@dataclass
class Table(About):
    pick: str = ""
    away_since: int | None = None  # The last action seen before an absence.

    @property
    def version(self) -> str:
        return version_of(self.battle)

    @cached_property
    def own_seats(self) -> list[Seat]:
        return self.battle.seats_of(self.player)

    @property
    def is_host(self) -> bool:
        return self.battle.is_hosted_by(self.player)

    @cached_property
    def deciding(self) -> bool:
        return self.battle.waits_on(self.player)

    @cached_property
    def seat(self) -> Seat | None:
        """The viewer's own; on a shared device, the one whose turn it is."""
        return self.battle.waiting_seat if self.deciding else next(iter(self.own_seats), None)

    @cached_property
    def position(self) -> Position[Any]:
        return self.battle.position

    @cached_property
    def prompt(self) -> Prompt | Outcome:
        return self.position.outcome or self.battle.game.prompt(self.position.state)

    @cached_property
    def scene(self) -> Scene:
        view = View(
            seat=self.seat.number if self.seat else None,
            deciding=self.deciding,
            pick=self.pick if self.deciding else "",
            marks=self._latest_marks(),
        )
        return self.board.scene(self.battle.game, self.position.state, view)

    @property
    def standings(self) -> list[tuple[Seat, str, str]]:
        """Each seat, with its role and how it stands."""
        seats = self.battle.seating
        blanks = [""] * len(seats)
        return [
            *zip(seats, self.board.roles or blanks, self.scene.standings or blanks, strict=True)
        ]

    @cached_property
    def recent_moves(self) -> list["LogRow"]:
        """The end of the log, with all that the viewer missed."""
        newest = self.battle.number
        shown = max(RECENT_MOVES, min(self.missed, MOST_MISSED_MOVES))
        numbers = range(max(0, newest - shown) + 1, newest + 1)
        return [LogRow(self, number, missed=number > newest - self.missed) for number in numbers]

    def move(self, number: int) -> Move:
        return self.battle.latest if number == self.battle.number else self._earlier_moves[number]

    @cached_property
    def _earlier_moves(self) -> dict[int, Move]:
        moves = self.battle.moves.filter(number__gte=self.recent_moves[0].number)
        return {
            move.number: move
            for move in moves.only("battle", "format", "number", "kind", "packed_events")
        }

    @cached_property
    def missed(self) -> int:
        return 0 if self.away_since is None else max(0, self.battle.number - self.away_since)

    @property
    def can_undo(self) -> bool:
        return any(play.can_undo(self.battle, seat) for seat in self.own_seats)

    @property
    def claimant(self) -> Seat | None:
        return next((seat for seat in self.own_seats if play.can_claim(self.battle, seat)), None)

    @property
    def stand_in_asker(self) -> Seat | None:
        askers = (seat for seat in self.own_seats if lobby.can_seat_stand_in(self.battle, seat))
        return next(askers, None)

    @property
    def can_call_off(self) -> bool:
        return lobby.can_call_off(self.battle, self.player)

    @cached_property
    def rematch(self) -> "Table | None":
        laid = self.battle.standing_rematch
        return Table(laid, self.player) if laid else None

    @property
    def seconds_left(self) -> int:
        deadline = self.battle.deadline
        return math.ceil((deadline - timezone.now()).total_seconds()) if deadline else 0

    @property
    def has_won(self) -> bool:
        """Whether the win is the viewer's alone, and not one side's on a shared device."""
        winners = self.ending.outcome.winners if self.ending else ()
        return bool(self.own_seats) and all(seat.number in winners for seat in self.own_seats)

    @property
    def replaced_seats(self) -> list[Seat]:
        return [seat for seat in self.own_seats if seat.bot]

    @property
    def entries_to_save(self) -> list[tuple[Seat, str]]:
        game, state = self.battle.game, self.position.state
        offered = (
            (seat, self.board.entry_to_save(game, state, seat.number)) for seat in self.own_seats
        )
        return [(seat, saved[0]) for seat, saved in offered if saved]

    @cached_property
    def ending(self) -> "Ending | None":
        outcome = self.position.outcome
        return Ending(self.battle, outcome) if outcome else None

    @property
    def plate_cautions(self) -> Cautions:
        return self.cautions.among(self.ending.meals if self.ending else ())

    def _latest_marks(self) -> list[Mark]:
        for move in (self.move(row.number) for row in reversed(self.recent_moves)):
            if move.kind == Move.Kind.UNDO:
                break
            if marks := marks_of(move):
                return marks
        return []


@dataclass
class LogRow:
    """A row never changes, so the page remembers its drawing and seldom asks for its events."""

    table: Table
    number: int
    missed: bool

    @property
    def events(self) -> list[Event]:
        return self.table.move(self.number).events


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
