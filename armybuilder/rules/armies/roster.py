"""An army priced and checked: what the builder, the sheet and a battle all start from."""

from dataclasses import dataclass

from armybuilder.rules.armies.army import RULESETS, Army, HouseRules, Ruleset, Unit
from armybuilder.rules.rulesets.lite import profiles as lite
from armybuilder.rules.rulesets.problems import Problem, Profile, find_problems
from armybuilder.rules.rulesets.warmunchies import profiles as warmunchies
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS, UNIQUE_FACTIONS
from armybuilder.rules.wording import number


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
    def total(self) -> str:
        return f"{number(self.cost)} of {number(self.army.budget)} {self.ruleset.cost_unit}"

    @property
    def balance(self) -> str:
        side = "over" if self.spare < 0 else "left"
        return f"{number(abs(self.spare))} {self.ruleset.cost_unit} {side}"

    @property
    def description(self) -> str:
        """The ruleset, the faction and any house rule, in a few words."""
        army = self.army
        words = [self.ruleset.name]
        if army.ruleset == "warmunchies":
            if army.unique_faction:
                words.append(UNIQUE_FACTIONS[army.unique_faction].name)
            else:
                words.append(FACTIONS[army.faction].name if army.faction else "Mixed bag")
            if army.house_rules != HouseRules():
                words.append(f"a die for {army.house_rules.grams_per_die} g")
        return " · ".join(words)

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
