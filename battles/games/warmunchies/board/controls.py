"""What the deciding player can tap, drag and press."""

import dataclasses
from dataclasses import dataclass

from armybuilder.rules.wording import dice
from battles.boards.base import Choice
from battles.boards.tabletop.drawing import Reach
from battles.engine.geometry import Point
from battles.games.warmunchies.actions import Action
from battles.games.warmunchies.attack import Attack, attack_pool, defence_pool
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.state import Unit

BACK = Choice("Back", pick="")
ANYWHERE = Point(0, 0)  # Stands for the place that the player will tap.


@dataclass
class Controls:
    """Left as it is, it offers nothing, as for a spectator. Units are keyed by their id."""

    hint: str = ""
    choices: list[Choice] = dataclasses.field(default_factory=list)
    taps: dict[int, Choice] = dataclasses.field(default_factory=dict)
    drags: dict[int, Action] = dataclasses.field(default_factory=dict)
    selected: int | None = None
    reaches: list[Reach] = dataclasses.field(default_factory=list)
    place: Action | None = None
    place_from: Point | None = None

    def let_pick(self, field: Field, unit: Unit) -> None:
        """A tap selects the unit, and a second tap lets it go."""
        pick = "" if unit.id == self.selected else str(unit.id)
        self.taps[unit.id] = Choice(field.name(unit), pick=pick)

    def refuse(self, field: Field, unit: Unit, why_not: str) -> None:
        name = field.name(unit)
        self.taps[unit.id] = Choice(name, why_not=f"{name}: {why_not}", detail=why_not)


def picked(units: list[Unit], pick: str) -> Unit | None:
    return next((unit for unit in units if str(unit.id) == pick), None)


def pools_in_words(attack: Attack) -> str:
    return f"{dice(attack_pool(attack).dice)} against {defence_pool(attack).dice}"
