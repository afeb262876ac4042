"""Frames: what each move made, as the table, the replay and outside programs all read it."""

from typing import Any

import msgspec
from msgspec import Raw, Struct

from battles.engine.contract import Outcome
from battles.engine.events import Event
from battles.engine.scenes import Scene
from battles.models import Move
from battles.storage.packing import json_in


class Frame(Struct):
    """The same for every viewer."""

    number: int
    kind: str  # "start", "action", "undo" or "concession".
    seat: int | None  # Who moved.
    waiting_on: int | None
    round: int
    prompt: str  # What that seat is asked.
    outcome: Outcome | None
    events: list[Event]
    scene: Scene
    state: Any  # The game's own, which its actions refer to.


class _StoredPosition(Struct):
    state: Raw
    outcome: Outcome | None = None


def frame_json(move: Move) -> bytes:
    """From the row alone. Its parts are stored as JSON, so they go out without being decoded."""
    move.check_format()
    position = msgspec.json.decode(json_in(move.packed_position), type=_StoredPosition)
    events: Any = Raw(json_in(move.packed_events))
    scene: Any = Raw(json_in(move.packed_scene))
    return msgspec.json.encode(
        Frame(
            move.number,
            move.kind,
            move.seat,
            move.waiting_on,
            move.round,
            move.prompt,
            position.outcome,
            events,
            scene,
            position.state,
        )
    )


def with_keys(frame: bytes, **keys: Any) -> bytes:
    """A frame's JSON with what is one viewer's own added, so that the rest is encoded once."""
    return frame[:-1] + b"," + msgspec.json.encode(keys)[1:]
