"""An army priced and checked: what the builder, the sheet and a battle all start from."""

from dataclasses import dataclass
from typing import Any

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.armies.format_words import describe_format
from armybuilder.rules.armies.labels import labels_in
from armybuilder.rules.rulesets.base import ArmyRuleset, Profile
from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.rulesets.problems import Problem, find_problems
from armybuilder.rules.rulesets.registry import costing_of, ruleset_of


@dataclass(frozen=True)
class Roster:
    army: Army
    units: tuple[Profile, ...]  # In the order of `army.units`.
    problems: tuple[Problem, ...]

    @property
    def ruleset(self) -> ArmyRuleset[Any]:
        return ruleset_of(self.army)

    @property
    def costing(self) -> Costing[Any]:
        return costing_of(self.army)

    @property
    def cost(self) -> int:
        return sum(unit.cost for unit in self.units)

    @property
    def spare(self) -> int:
        """What is left of the limit; negative when the army is over it."""
        return self.army.budget - self.cost

    @property
    def total(self) -> str:
        return f"{self.spent} of {self.limit}"

    @property
    def spent(self) -> str:
        return self.costing.figure(self.cost)

    @property
    def limit(self) -> str:
        return self.costing.with_unit(self.army.budget)

    @property
    def balance(self) -> str:
        side = "over" if self.spare < 0 else "left"
        return f"{self.costing.with_unit(abs(self.spare))} {side}"

    @property
    def description(self) -> str:
        """The ruleset, the faction and the format, in a few words."""
        return " · ".join(
            [self.ruleset.name, *self.ruleset.describe(self.army), *describe_format(self.army)]
        )

    @property
    def priced(self) -> bool:
        """Whether every unit has its figures, as a battle needs."""
        return all(unit.priced for unit in self.units)

    @property
    def is_fully_costed(self) -> bool:
        return is_fully_costed(self.army)


def is_fully_costed(army: Army) -> bool:
    """False while a snack counts as free, for want of its price or its calories."""
    return not any(map(costing_of(army).lacks, labels_in(army)))


def profile_of(unit: Unit, army: Army) -> Profile:
    profile: Profile = ruleset_of(army).profile(unit, army)
    return profile


def roster_of(army: Army) -> Roster:
    profiles = tuple(profile_of(unit, army) for unit in army.units)
    return Roster(army, profiles, tuple(find_problems(army, profiles)))
