"""What a row stores so that its frame can be shown for ever, with no rule run."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from battles.boards import BOARDS
from battles.engine.contract import AnyGame, Prompt
from battles.engine.events import Event
from battles.engine.match import Position
from battles.storage.packing import pack


def frame_columns(
    game_id: str, game: AnyGame, position: Position[Any], events: Iterable[Event]
) -> dict[str, Any]:
    marks = tuple(event.mark for event in events if event.mark)
    prompt = position.outcome or game.prompt(position.state)
    return {
        "packed_scene": pack(replace(BOARDS[game_id].draw(game, position.state), marks=marks)),
        "round": game.round(position.state),
        "waiting_on": prompt.seat if isinstance(prompt, Prompt) else None,
        "prompt": prompt.text if isinstance(prompt, Prompt) else "",
    }
