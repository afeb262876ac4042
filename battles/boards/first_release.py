"""What boards handed their templates in the first release. Only old programs use these."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from battles.engine import scenes
from battles.engine.controls import Choice, Selection
from battles.engine.events import Mark


@dataclass(frozen=True)
class View:
    seat: int | None = None
    deciding: bool = False
    pick: str = ""
    marks: Sequence[Mark] = ()


@dataclass(frozen=True)
class Scene:
    context: dict[str, Any]
    choices: Sequence[Choice] = ()
    hint: str = ""
    status: str = ""
    standings: Sequence[str] = ()


def scene_of(scene: scenes.Scene, selection: Selection | None) -> Scene:
    offered = selection or Selection()
    return Scene({"scene": scene}, offered.choices, offered.hint, scene.status, scene.standings)
