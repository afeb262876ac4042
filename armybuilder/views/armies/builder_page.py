"""What the builder page shows of an army."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import urlencode

from armybuilder.forms.army_settings import ArmyForm
from armybuilder.models import Army, Snack, Unit
from armybuilder.rules.armies import army as rules
from armybuilder.rules.armies.advice import advice_for
from armybuilder.rules.armies.cards import Card, card_of
from armybuilder.rules.armies.format_words import options_of
from armybuilder.rules.armies.formats import format_of
from armybuilder.rules.armies.roster import profile_of, roster_of
from armybuilder.rules.armies.shopping import Bill, bill_for
from armybuilder.rules.armies.units import loose_squads, with_labels
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.makers import MAKERS, maker_of
from armybuilder.rules.labels.pieces import missing_from
from armybuilder.rules.labels.prices import has_price, money
from armybuilder.rules.limits import MAX_COUNT, MAX_NAME_LENGTH
from armybuilder.rules.rulesets.registry import ruleset_of
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS


@dataclass(frozen=True)
class SquadControls:
    """The inputs for a squad, or for one part of a vehicle."""

    squad: rules.Unit
    army: rules.Army
    unit_name: str = ""

    @property
    def shown(self) -> str:
        """The values of the inputs, as a query. `snack` says which part they belong to."""
        values = {
            "snack": self.squad.label.name,
            "name": self.unit_name,
            "count": self.squad.count,
            "rules": self.squad.rules,
            "squares": self.options.get("squares", self.squad.squares) or "",
            "faction": self.squad.label.faction,
            "maker": self.maker,
        }
        return urlencode(values, doseq=True)

    @property
    def missing(self) -> tuple[str, ...]:
        return missing_from(self.squad.label)

    @property
    def pack_g(self) -> str:
        return f"{self.squad.label.pack_g:g}" if self.squad.label.pack_g else ""

    @property
    def pack_price(self) -> str:
        label = self.squad.label
        return money(label.pack_price or 0, self.army.currency) if has_price(label) else ""

    @property
    def maker(self) -> str:
        return maker_of(self.squad.label) or ""

    @cached_property
    def options(self) -> dict[str, Any]:
        return ruleset_of(self.army).squad_options(self.squad, self.army)


class EditableUnit(NamedTuple):
    """A unit in the builder: its card and its controls."""

    unit: Unit
    card: Card
    name: str
    controls: list[SquadControls]
    problems: list[str]
    updated_cost: str  # Set if one of its snacks has a newer label.


class BuilderPage:
    factions = FACTIONS
    makers = MAKERS
    max_count = MAX_COUNT
    max_name_length = MAX_NAME_LENGTH

    def __init__(self, army: Army) -> None:
        self.army = army
        self.units = army.live_units()
        self.roster = roster_of(army.as_rules(self.units))

    @cached_property
    def settings(self) -> ArmyForm:
        return ArmyForm(army=self.army)

    @property
    def format_options(self) -> str:
        """Those that the settings do not show."""
        return " · ".join(options_of(format_of(self.roster.army)))

    @property
    def is_by_price(self) -> bool:
        return self.army.costing == "price"

    @property
    def example_price(self) -> str:
        return money(199, self.army.currency or "$")

    @property
    def bill(self) -> Bill | None:
        return bill_for(self.roster.army) if self.is_by_price else None

    @property
    def open_choice(self) -> str:
        return self.roster.ruleset.advice(self.roster.army)

    @property
    def advice(self) -> list[str]:
        return advice_for(self.roster)

    @property
    def problems(self) -> list[tuple[str, Unit | None]]:
        return [
            (text, None if index is None else self.units[index])
            for text, index in (self.roster.problems if self.units else ())
        ]

    def problems_by_unit(self) -> list[tuple[int, list[str]]]:
        return [(unit.pk, self._problems_of(index)) for index, unit in enumerate(self.units)]

    def _problems_of(self, index: int) -> list[str]:
        return [problem.text for problem in self.roster.problems if problem.unit == index]

    def editable_units(self, only: Iterable[Unit] | None = None) -> list[EditableUnit]:
        wanted = self.units if only is None else [unit for unit in only if unit in self.units]
        indexes = [self.units.index(unit) for unit in wanted]
        updates = newer_labels([self.roster.army.units[index] for index in indexes])
        cards = _with_known_allergens([card_of(self.roster, index) for index in indexes])
        return list(map(self._editable_unit, indexes, cards, updates))

    def _editable_unit(self, index: int, card: Card, newer: list[Label | None]) -> EditableUnit:
        army = self.roster.army
        unit = army.units[index]
        return EditableUnit(
            unit=self.units[index],
            card=card,
            name=unit.name,
            controls=[SquadControls(squad, army, unit.name) for squad in loose_squads(unit)],
            problems=self._problems_of(index),
            updated_cost=self._cost_of(with_labels(unit, newer)) if any(newer) else "",
        )

    def _cost_of(self, unit: rules.Unit) -> str:
        return self.roster.costing.with_unit(profile_of(unit, self.roster.army).cost)


def _with_known_allergens(cards: list[Card]) -> list[Card]:
    """Just the cards that are drawn are looked up, which keeps an edit of a large army quick."""
    if not cards:
        return []
    known = iter(
        Snack.objects.with_known_allergens(label for card in cards for label in card.labels)
    )
    return [
        replace(card, panels=[replace(panel, label=next(known)) for panel in card.panels])
        for card in cards
    ]


def newer_labels(units: Sequence[rules.Unit]) -> list[list[Label | None]]:
    """For each unit, the update to each of its labels, in one query."""
    if not units:
        return []
    found = iter(Snack.objects.newer_than(squad.label for unit in units for squad in unit.squads))
    return [[next(found) for _ in unit.squads] for unit in units]
