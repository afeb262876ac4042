"""What a page is told beside each frame: the seats, and what this viewer can do."""

import math
from datetime import datetime
from functools import cached_property
from typing import Any, Literal

from django.utils import timezone
from msgspec import Struct

from armybuilder.models import Player
from battles import play
from battles.boards import BOARDS, board_of
from battles.engine.controls import NOTHING_PICKED, Controls
from battles.lessons.coaching import coached_controls
from battles.lessons.script import scripted_move
from battles.models import Battle, Move, Seat
from battles.table.cautions import Cautions
from battles.table.cheers import Cheer, last_cheer
from battles.table.frames import frame_json, with_keys


class SeatStatus(Struct):
    name: str
    role: str  # Where seats differ: "Healer".
    who: Literal["you", "person", "program", "bot", "stand-in", "left", "open"]
    present: bool
    cheer: Cheer | None = None


class TableStatus(Struct):
    version: str  # Changes when the parts that the server draws must be fetched again.
    seats: list[SeatStatus]
    yours: list[int]  # Several on a shared device, and none for a spectator.
    deciding: bool
    can_undo: bool
    is_coached: bool  # The controls are a lesson's, with one thing to tap.
    seconds_left: int | None  # On the turn clock.


class LatestFrame:
    """A battle as it stands. What its viewers have in common is worked out once."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle

    @cached_property
    def shared(self) -> bytes:
        return frame_json(self.battle.latest)

    @cached_property
    def first_controls(self) -> Controls:
        """Enough to play on at once. The page fetches the rest while it shows the move."""
        battle = self.battle
        if scripted := scripted_move(battle):
            return coached_controls(battle, scripted)
        board, state = board_of(battle.game_id, battle.game), battle.position.state
        first = board.select(battle.game, state, NOTHING_PICKED, exact=False)
        return Controls({NOTHING_PICKED: first}, complete=False)

    def for_page(self, viewer: Player | None, cautions: Cautions, **more: Any) -> bytes:
        """With `table`, `cautions` and, for the deciding seat, `controls`."""
        return with_keys(
            self.shared,
            table=table_status(self.battle, viewer),
            cautions=cautions_by_event(self.battle.latest, cautions),
            controls=self.first_controls if self.battle.takes_taps_from(viewer) else None,
            **more,
        )


def page_frame(battle: Battle, viewer: Player | None, cautions: Cautions, **more: Any) -> bytes:
    return LatestFrame(battle).for_page(viewer, cautions, **more)


def past_frame(move: Move, cautions: Cautions) -> bytes:
    return with_keys(frame_json(move), cautions=cautions_by_event(move, cautions))


def cautions_by_event(move: Move, cautions: Cautions) -> dict[int, str]:
    meals = ((index, event.meal) for index, event in enumerate(move.events) if event.meal)
    return {index: caution for index, meal in meals if (caution := cautions.of(meal))}


def table_status(battle: Battle, viewer: Player | None) -> TableStatus:
    own, board, deadline = battle.seats_of(viewer), BOARDS[battle.game_id], battle.deadline
    return TableStatus(
        version=parts_version(battle),
        seats=[
            SeatStatus(
                seat.name,
                board.role(seat.number),
                _who(seat, own),
                seat.is_present,
                last_cheer(seat),
            )
            for seat in battle.seating
        ],
        yours=[seat.number for seat in own],
        deciding=battle.takes_taps_from(viewer),
        can_undo=bool(battle.number) and any(play.can_undo(battle, seat) for seat in own),
        is_coached=battle.waits_on(viewer) and scripted_move(battle) is not None,
        seconds_left=_seconds_until(deadline) if deadline else None,
    )


def _seconds_until(moment: datetime) -> int:
    return max(0, math.ceil((moment - timezone.now()).total_seconds()))


def parts_version(battle: Battle) -> str:
    seats = "".join(_who(seat, [])[0] + f"{seat.may_decline:d}" for seat in battle.seating)
    return f"{battle.status} {seats} {battle.out_of_time:d}{battle.standing_rematch is not None:d}"


def _who(seat: Seat, own: list[Seat]) -> Any:
    if seat.is_open or seat.has_left:
        return "open" if seat.is_open else "left"
    if seat.bot:
        return "stand-in" if seat.has_stand_in else "bot"
    if seat.is_program:
        return "program"
    return "you" if seat in own else "person"
