"""All that the rules of fighting and of turns need to know of where things are.

Online, positions answer (`positions.py`). At a real table, the players do (`real/asking.py`).
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from battles.engine.battlefield.objectives import Survey
    from battles.engine.geometry import Disc, Point
    from battles.games.warmunchies.attack import Attack
    from battles.games.warmunchies.field import Field
    from battles.games.warmunchies.hooks import Rule
    from battles.games.warmunchies.state import Retreat, Unit


class Terms(NamedTuple):
    """What the table adds to an attack. They are the fields of `Attack`."""

    gap: float = 0
    cover: bool = False
    rough: bool = False
    sheltered: bool = False


class Ground(ABC):
    # Who is near whom. `base` is where the unit is seen, or where it was eaten.

    @abstractmethod
    def in_melee(self, field: Field, unit: Unit, base: Disc) -> bool: ...

    @abstractmethod
    def melee_foes(self, field: Field, unit: Unit, base: Disc) -> list[Unit]: ...

    @abstractmethod
    def foes_within(self, field: Field, unit: Unit, base: Disc, reach: int) -> list[Unit]: ...

    @abstractmethod
    def melee_problem(self, field: Field, unit: Unit, target: Unit) -> str | None:
        """Why two units that are on the table are not in melee with each other, if they are not."""

    @abstractmethod
    def pinned_by(self, field: Field, unit: Unit) -> Rule | None: ...

    @abstractmethod
    def terms(self, field: Field, attack: Attack) -> Terms: ...

    @abstractmethod
    def has_moved(self, field: Field, unit: Unit) -> bool: ...

    @abstractmethod
    def survey(self, field: Field) -> Survey: ...

    # Whether there is anything to decide

    @abstractmethod
    def can_act(self, field: Field) -> bool:
        """In this move, shoot or assault phase."""

    @abstractmethod
    def can_land(self, field: Field, unit: Unit) -> bool: ...

    @abstractmethod
    def escape(self, field: Field, unit: Unit) -> Point | None:
        """Somewhere to flee to."""

    @abstractmethod
    def flight_problem(self, field: Field, unit: Unit, to: Point) -> str | None: ...

    # Putting things where a rule sends them

    @abstractmethod
    def finish_deploying(self, field: Field) -> None: ...

    @abstractmethod
    def turn_begins(self, field: Field) -> None:
        """Before any unit moves."""

    @abstractmethod
    def retreat(self, field: Field, step: Retreat) -> None: ...

    @abstractmethod
    def set_down(self, field: Field, passenger: Unit, wreck: Disc) -> bool:
        """Put a dead carrier's passenger on the table, if there is room on it."""

    @abstractmethod
    def spot_at_edge(self, field: Field, newcomer: Unit) -> Point | None:
        """Where a new unit comes on, at its own edge and out of melee."""
