"""Everything that happens to a battle's seats, besides playing."""

from battles.lobby.clocks import (
    agree,
    can_seat_stand_in,
    note_presence,
    seat_stand_in,
    stand_in_for_program,
    take_seat_back,
)
from battles.lobby.leaving import leave_all
from battles.lobby.rematches import call_off, can_call_off, rematch
from battles.lobby.seating import (
    SeatTaken,
    bot_seat,
    delete_battle,
    fill_seat,
    lesson_battle,
    likely_entry,
    open_battle,
    open_seat,
    player_seat,
    program_seat,
    public_seat,
    quick_battle,
)

__all__ = [
    "SeatTaken",
    "agree",
    "bot_seat",
    "call_off",
    "can_call_off",
    "can_seat_stand_in",
    "delete_battle",
    "fill_seat",
    "leave_all",
    "lesson_battle",
    "likely_entry",
    "note_presence",
    "open_battle",
    "open_seat",
    "player_seat",
    "program_seat",
    "public_seat",
    "quick_battle",
    "rematch",
    "seat_stand_in",
    "stand_in_for_program",
    "take_seat_back",
]
