"""The parts of a card that a ruleset fills in."""

from dataclasses import dataclass
from typing import NamedTuple

from armybuilder.rules.labels.label import Label
from armybuilder.rules.rulesets.ruling import Ruling

MOST_BOXES = 160  # Past this, paper gets a blank to write in.


class CardLayout(NamedTuple):
    """What all the cards of a ruleset have in common."""

    columns: tuple[str, ...]  # The stats that a table of units may have, by name and in order.
    abilities_heading: str
    glossary_heading: str
    stats_heading: str = ""
    abilities_hint: str = ""  # Follows the heading on screen, where a line opens to its text.
    is_dense: bool = False  # With many lines, a card has two columns, and small type on paper.


class Line(NamedTuple):
    """A figure with its working, or a rule or spell with its text."""

    id: str
    name: str
    value: str
    detail: str
    minor: bool = False  # It belongs to the line above, or is a spell too weak to cast.
    ruling: Ruling | None = None


@dataclass(frozen=True)
class Panel:
    """A squad, or one part of a vehicle."""

    label: Label
    heading: str
    stats: list[Line]
    abilities: list[Line]
    health: tuple[int, ...]  # Of each section of one model.
    count: int

    @property
    def total_health(self) -> int:
        return self.count * sum(self.health)

    @property
    def damage_boxes(self) -> list[range]:
        """A run of boxes for each model or section; none if there would be too many."""
        fits = self.total_health <= MOST_BOXES
        return [range(boxes) for boxes in self.health * self.count] if fits else []
