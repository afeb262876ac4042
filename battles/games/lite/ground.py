"""All that the rules need to know of where things are.

Online, positions answer (`positions.py`). At a real table, the players do (`real/asking.py`).
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from battles.engine.battlefield.objectives import Survey
    from battles.engine.geometry import Disc, Point
    from battles.games.lite.field import Field
    from battles.games.lite.fighter import Fighter


class Ground(ABC):
    @abstractmethod
    def attack_gap(self, attacker: Fighter, target: Fighter) -> float: ...

    @abstractmethod
    def spell_gap(self, caster: Fighter, target: Fighter, reach: int) -> float: ...

    @abstractmethod
    def has_cover(self, field: Field, attacker: Fighter, target: Fighter) -> bool: ...

    @abstractmethod
    def in_spell_range(self, caster: Fighter, squads: list[Fighter]) -> list[Fighter]: ...

    @abstractmethod
    def reaching(self, caster: Fighter, enemies: list[Fighter]) -> list[Fighter]:
        """Those that have the caster within their own spell range."""

    @abstractmethod
    def nearest_first(self, origin: Fighter, squads: list[Fighter], count: int) -> list[Fighter]:
        """All of them, of which only the first `count` need be in order."""

    @abstractmethod
    def survey(self, field: Field) -> Survey: ...

    @abstractmethod
    def move(self, field: Field, mover: Fighter, goal: Point) -> None: ...

    @abstractmethod
    def room_for(self, field: Field, wanted: Disc, caster: Fighter, reach: int) -> Point | None:
        """Where a conjured gummy comes to stand. Its spell puts it within `reach` of the caster."""
