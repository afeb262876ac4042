"""What a unit's Battle Facts card says. The page, the paper and the text all print this."""

from dataclasses import dataclass
from typing import Any

from armybuilder.rules.armies.roster import Roster
from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.label import Label
from armybuilder.rules.rulesets.base import Profile
from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.rulesets.panels import CardLayout, Line, Panel

PHOTO_HOST = "https://images.openfoodfacts.org/"

_SOURCES = {"usda": "the USDA", "openfoodfacts": "Open Food Facts (ODbL; photos CC BY-SA)"}


@dataclass(frozen=True)
class Card:
    title: str
    serving: str
    cost: Line
    panels: list[Panel]
    notes: list[str]
    layout: CardLayout
    parts_before: int = 0  # On paper, a long vehicle goes on to a second card.

    @property
    def photo(self) -> str:
        """An imported file may name any address, and only the one host is ever shown."""
        url = self.label.image_url
        return url if url.startswith(PHOTO_HOST) else ""

    @property
    def credit(self) -> str:
        return credit_for([self])

    @property
    def label(self) -> Label:
        return self.panels[0].label

    @property
    def labels(self) -> list[Label]:
        return [panel.label for panel in self.panels]

    @property
    def is_vehicle(self) -> bool:
        return self.parts_before + len(self.panels) > 1

    @property
    def allergens(self) -> str:
        return allergens_of(*self.labels).note


def cards_of(roster: Roster) -> list[Card]:
    return [card_of(roster, index) for index in range(len(roster.units))]


def card_of(roster: Roster, index: int) -> Card:
    army, ruleset, profile = roster.army, roster.ruleset, roster.units[index]
    panels = ruleset.panels(army.units[index], profile, army)
    serving = panels[0].heading
    if len(panels) > 1:
        serving = f"A vehicle of {len(panels)} parts, damaged in this order"
    notes = list(ruleset.card_notes(profile)) if profile.priced else []
    cost = _cost_line(profile, roster.costing, [panel.label for panel in panels])
    return Card(profile.name, serving, cost, panels, notes, ruleset.card_layout)


def credit_for(cards: list[Card]) -> str:
    labels = [label for card in cards for label in card.labels]
    sources = {label.source for label in labels}
    names = " and ".join(name for source, name in _SOURCES.items() if source in sources)
    corrected = ", ".join(dict.fromkeys(label.name for label in labels if label.corrected))
    notes = [f"Figures from {names}."] if names else []
    if corrected:
        notes.append(f"A player has corrected the label of {corrected}.")
    return " ".join(notes)


def _cost_line(profile: Profile, costing: Costing[Any], labels: list[Label]) -> Line:
    if not profile.priced:
        return Line("cost", "Cost", "?", "It needs the weight of a serving and the pieces in it.")
    if missing := next(filter(None, map(costing.lacks, labels)), ""):
        return Line("cost", "Cost", "?", f"It needs {missing}.")
    return Line("cost", "Cost", costing.with_unit(profile.cost), costing.working(profile))
