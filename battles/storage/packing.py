"""How setups, positions and events are stored: as compressed JSON. This needs no Django."""

from functools import lru_cache
from typing import Any

import msgspec
from isal import isal_zlib  # zlib's format, in a third of its time.

from battles.engine.contract import AnyGame, Setup
from battles.engine.events import Event
from battles.engine.match import Position
from battles.games import RULESETS

# Stamped on every row. A change that old rows do not decode under needs a new number and a
# data migration.
FORMAT = 2


class UnknownFormat(Exception):
    def __init__(self, format: int) -> None:
        super().__init__(
            f"This battle is stored in format {format}, and this version of Warmunchies reads "
            f"format {FORMAT}. Whoever runs the server must upgrade it, and restart."
        )


def pack(value: Any) -> bytes:
    return isal_zlib.compress(msgspec.json.encode(value), level=1)


def json_in(packed: bytes | memoryview) -> bytes:
    return isal_zlib.decompress(packed)


def unpack(packed: bytes | memoryview, kind: Any = Any) -> Any:
    return msgspec.json.decode(json_in(packed), type=kind)


def unpack_events(packed: bytes | memoryview) -> list[Event]:
    events: list[Event] = unpack(packed, list[Event])
    return events


def unpack_position(game: AnyGame, packed: bytes | memoryview) -> Position[Any]:
    position: Position[Any] = unpack(packed, Position[game.state_type])  # type: ignore[name-defined]
    return position


@lru_cache(maxsize=256)
def unpack_game(game_id: str, packed_setup: bytes, packed_derived: bytes) -> AnyGame:
    """The game as it was when the battle began. Nothing is priced or checked again."""
    ruleset, setup = RULESETS[game_id], unpack_setup(game_id, packed_setup)
    derived = unpack(packed_derived, ruleset.game.derived_type)
    return ruleset.game_at(setup.table)(setup, track_luck=True, derived=derived)


def unpack_setup(game_id: str, packed: bytes | memoryview) -> Setup[Any, Any]:
    kind = RULESETS[game_id].game
    setup: Setup[Any, Any] = unpack(packed, Setup[kind.house_rules_type, kind.entry_type])  # type: ignore[name-defined]
    return setup
