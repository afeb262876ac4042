"""A frame as a program gets it: what everybody sees, with its own seat's legal actions."""

from typing import Any

import msgspec

from battles.engine.scenes import Scene
from battles.models import Battle, Move, Seat
from battles.table.frames import Frame, frame_json, with_keys


class ProgramFrame(Frame):
    """What a move made. Until every seat is taken, it is number 0 and has no scene or state."""

    scene: Scene | None  # type: ignore[assignment]
    you: int | None  # The token's seat.
    actions: list[Any]


def program_frame(battle: Battle, seat: Seat | None, shared: bytes | None = None) -> bytes:
    """The latest frame, for a token's seat or for a spectator. A loaded battle needs no query.

    `shared` is `frame_json(battle.latest)`, from a caller that already has it.
    """
    if not battle.number:
        return msgspec.json.encode(_lobby_frame(seat))
    is_asked = seat is not None and seat.number == battle.waiting_on
    actions = list(battle.game.options(battle.position.state)) if is_asked else []
    return _for_seat(shared or frame_json(battle.latest), seat, actions)


def past_program_frame(move: Move, seat: Seat | None) -> bytes:
    """A frame that has been answered already, so it offers no actions."""
    return _for_seat(frame_json(move), seat, [])


def _for_seat(frame: bytes, seat: Seat | None, actions: list[Any]) -> bytes:
    return with_keys(frame, you=seat.number if seat else None, actions=actions)


def _lobby_frame(seat: Seat | None) -> ProgramFrame:
    return ProgramFrame(
        number=0,
        kind="lobby",
        seat=None,
        waiting_on=None,
        round=0,
        prompt="Waiting for everyone to sit down.",
        outcome=None,
        events=[],
        scene=None,
        state=None,
        you=seat.number if seat else None,
        actions=[],
    )
