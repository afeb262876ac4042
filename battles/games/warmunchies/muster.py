"""What never changes about a unit: its stored figures, joined to the code of its rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from armybuilder.rules.labels.label import Label
from battles.engine.battlefield.bases import base_radius
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.lists import ArmyList, ListedUnit
from battles.games.warmunchies.registry import RuleRegistry
from battles.games.warmunchies.state import Gained, Section, Unit, dice_in


@dataclass(frozen=True)
class Kind:
    """One snack in a unit. Only a vehicle has several."""

    name: str
    label: Label
    rules: tuple[Rule, ...]
    squares: int


@dataclass(frozen=True, eq=False)
class Profile:
    name: str
    kinds: tuple[Kind, ...]
    sections: tuple[Section, ...]  # As it starts.
    cost: int
    grams: float
    registry: RuleRegistry

    @cached_property
    def dice(self) -> int:
        return sum(map(dice_in, self.sections))

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        return self.rules_of(range(len(self.kinds)))

    def rules_of(self, parts: Iterable[int]) -> tuple[Rule, ...]:
        ids = frozenset(rule.id for part in parts for rule in self.kinds[part].rules)
        return self.registry.rules_for(ids)

    def rules_with(self, sections: tuple[Section, ...]) -> tuple[Rule, ...]:
        """A vehicle loses a rule with its last such piece."""
        if len(self.kinds) == 1 or not any(sections):
            return self.rules
        return self.rules_of({batch.part for models in sections for batch in models})

    def gaining(self, gained: Gained) -> "Profile":
        if gained not in self._variants:
            kinds = list(self.kinds)
            for part, rule_id in gained:
                ids = frozenset({rule_id, *(rule.id for rule in kinds[part].rules)})
                kinds[part] = replace(kinds[part], rules=self.registry.rules_for(ids))
            self._variants[gained] = replace(self, kinds=tuple(kinds))
        return self._variants[gained]

    @cached_property
    def _variants(self) -> dict[Gained, "Profile"]:
        return {}

    def radius(self, grams: float) -> int:
        return next((r.base_radius for r in self.rules if r.base_radius), base_radius(grams))


class Muster:
    """Both armies' profiles."""

    def __init__(
        self,
        lists: Sequence[ArmyList],
        names: tuple[str, ...],
        registry: RuleRegistry,
        *,
        parry: bool = False,
    ) -> None:
        self.parry = parry
        self.names = names
        self.registry = registry
        self.fences = tuple(army.fences for army in lists)
        self.grams = tuple(army.grams for army in lists)
        self.profiles = {
            (seat, unit.place): self._profile(unit)
            for seat, army in enumerate(lists)
            for unit in army.units
        }

    def units(self) -> list[Unit]:
        return [
            Unit(id, seat, listed, profile.sections, profile.radius(profile.grams))
            for id, ((seat, listed), profile) in enumerate(self.profiles.items())
        ]

    def _profile(self, unit: ListedUnit) -> Profile:
        rules_for = self.registry.rules_for
        kinds = tuple(
            Kind(part.name, part.label, rules_for(frozenset(part.rules)), part.squares)
            for part in unit.parts
        )
        return Profile(unit.name, kinds, unit.sections, unit.cost, unit.grams, self.registry)
