"""What a row stores so that its frame can be shown for ever, with no rule run."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from battles.boards import board_of
from battles.boards.real import with_reminders
from battles.engine.contract import AnyGame, Prompt
from battles.engine.events import Event
from battles.engine.match import Position
from battles.storage.packing import pack


def frame_columns(
    game_id: str, game: AnyGame, position: Position[Any], events: Sequence[Event]
) -> dict[str, Any]:
    scene = board_of(game_id, game).draw(game, position.state)
    marks = tuple(event.mark for event in events if event.mark)
    if game.setup.table == "real":
        scene = with_reminders(scene, events, game.setup.names)
    prompt = position.outcome or game.prompt(position.state)
    return {
        "packed_scene": pack(replace(scene, marks=marks)),
        "round": game.round(position.state),
        "waiting_on": prompt.seat if isinstance(prompt, Prompt) else None,
        "prompt": prompt.text if isinstance(prompt, Prompt) else "",
    }
