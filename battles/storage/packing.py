"""How setups, positions and events are stored: as compressed JSON. This needs no Django."""

import zlib
from functools import lru_cache
from typing import Any

import msgspec

from battles.engine.contract import AnyGame, Setup
from battles.engine.events import Event
from battles.engine.match import Position
from battles.games import RULESETS

# Stamped on every row. A change that old rows do not decode under needs a new number and a
# data migration.
FORMAT = 1


def pack(value: Any) -> bytes:
    return zlib.compress(msgspec.json.encode(value))


def unpack(packed: bytes | memoryview, kind: Any = Any) -> Any:
    return msgspec.json.decode(zlib.decompress(packed), type=kind)


def unpack_events(packed: bytes | memoryview) -> list[Event]:
    events: list[Event] = unpack(packed, list[Event])
    return events


def unpack_position(game: AnyGame, packed: bytes | memoryview) -> Position[Any]:
    position: Position[Any] = unpack(packed, Position[game.state_type])  # type: ignore[name-defined]
    return position


@lru_cache(maxsize=256)
def unpack_game(game_id: str, packed_setup: bytes) -> AnyGame:
    """Cached, because a game works out its units' profiles once and then never changes."""
    kind = RULESETS[game_id].game
    setup = unpack(packed_setup, Setup[kind.house_rules_type, kind.entry_type])  # type: ignore[name-defined]
    return kind(setup, track_luck=True)
