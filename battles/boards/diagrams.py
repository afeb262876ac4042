"""A rulebook's pictures. The engine plays each position, and the table's renderer draws it."""

from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from battles.engine.controls import Selection
from battles.engine.events import Event
from battles.engine.scenes import Scene


class Diagram(Struct, frozen=True):
    title: str
    caption: str  # What it teaches.
    description: str  # What it shows, for those who cannot see it.
    scene: Scene
    selection: Selection = field(default_factory=Selection)
    events: list[Event] = []  # The dice of these are drawn too.

    @property
    def drawing(self) -> Any:
        """For js/diagrams.js. Nothing can be tapped, so what a tap would do is left out."""
        return msgspec.to_builtins(
            {"scene": self.scene, "selection": replace(self.selection, choices=[], taps={})}
        )


def corner(scene: Scene, width: int, height: int) -> Scene:
    """The top left of a scene, with only the pieces that stand in it."""
    tiles = tuple(row[:width] for row in scene.surface.tiles[:height])
    return replace(
        scene,
        surface=replace(scene.surface, width=width, height=height, tiles=tiles, edges=()),
        pieces=tuple(it for it in scene.pieces if it.at and it.at[0] < width and it.at[1] < height),
    )
