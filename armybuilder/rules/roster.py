"""An army priced and checked: what the builder, the sheet and a battle all start from."""

from dataclasses import dataclass

from armybuilder.rules import lite, warmunchies
from armybuilder.rules.army import RULESETS, Army, Ruleset, Unit
from armybuilder.rules.checks import Problem, Profile, find_problems


@dataclass(frozen=True)
class Roster:
    army: Army
    units: tuple[Profile, ...]  # In the order of `army.units`.
    problems: tuple[Problem, ...]

    @property
    def ruleset(self) -> Ruleset:
        return RULESETS[self.army.ruleset]

    @property
    def cost(self) -> int:
        return sum(unit.cost for unit in self.units)

    @property
    def spare(self) -> int:
        """What is left of the limit; negative when the army is over it."""
        return self.army.budget - self.cost

    @property
    def priced(self) -> bool:
        """Whether every unit has its figures, as a battle needs."""
        return all(unit.priced for unit in self.units)


def profile_of(unit: Unit, army: Army) -> Profile:
    return (
        lite.profile_unit(unit) if army.ruleset == "lite" else warmunchies.profile_unit(unit, army)
    )


def roster_of(army: Army) -> Roster:
    profiles = tuple(profile_of(unit, army) for unit in army.units)
    return Roster(army, profiles, tuple(find_problems(army, profiles)))
