"""Every selection of a frame, with exact odds and outlines. A server leaves this to a pool."""

from typing import Any

import msgspec

from battles.boards import board_of
from battles.engine.contract import AnyGame
from battles.engine.controls import Controls, every_selection
from battles.storage.packing import unpack_game, unpack_position


def controls_json(game_id: str, game: AnyGame, state: Any) -> bytes:
    board = board_of(game_id, game)
    selections = every_selection(lambda pick: board.select(game, state, pick, exact=True))
    return msgspec.json.encode(Controls(selections, complete=True))


def controls_from_packed(game_id: str, setup: bytes, derived: bytes, position: bytes) -> bytes:
    game = unpack_game(game_id, setup, derived)
    return controls_json(game_id, game, unpack_position(game, position).state)


def warm_up() -> None:
    """Calling this in a worker starts it, and has it import the boards."""
