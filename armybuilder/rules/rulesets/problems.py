"""The game's rules that an army breaks. They warn and never block, as people play house rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.labels.pieces import missing_from
from armybuilder.rules.rulesets.base import Profile
from armybuilder.rules.rulesets.registry import costing_of, ruleset_of
from armybuilder.rules.wording import counted, number

_MISSING = {"serving_g": "the weight of a serving", "pieces_per_serving": "the pieces in a serving"}


class Problem(NamedTuple):
    text: str
    unit: int | None = None  # The index of the unit at fault, if it is one unit.


def find_problems(army: Army, profiles: Sequence[Profile]) -> Iterator[Problem]:
    yield from map(Problem, _army_problems(army, profiles))
    for index, (unit, profile) in enumerate(zip(army.units, profiles, strict=True)):
        for text in unit_problems(unit, profile, army):
            yield Problem(f"{profile.name}: {text}", index)


def _army_problems(army: Army, profiles: Sequence[Profile]) -> Iterator[str]:
    ruleset = ruleset_of(army)
    if (over := sum(profile.cost for profile in profiles) - army.budget) > 0:
        excess, limit = map(costing_of(army).with_unit, (over, army.budget))
        yield f"The army is {excess} over its limit of {limit}."
    if not profiles:
        yield "The army has no units yet."
    yield from _too_many_copies(army)
    yield from ruleset.army_problems(army, profiles)


def _too_many_copies(army: Army) -> Iterator[str]:
    """Units are copies if they share a snack, whatever their names, counts and rules."""
    if (most := army.caps.copies) is None:
        return
    snacks = ({(s.label.name, s.label.brand): 1 for s in unit.squads} for unit in army.units)
    for (name, _), copies in Counter(snack for each in snacks for snack in each).items():
        if copies > most:
            yield f"The format allows {counted(most, 'unit')} of a snack, and {name} has {copies}."


def cannot_be_priced(missing: str) -> str:
    return f"cannot be priced without {missing}."


def unit_problems(unit: Unit, profile: Profile, army: Army) -> Iterator[str]:
    for squad in unit.squads:
        unmeasured = " and ".join(_MISSING[name] for name in missing_from(squad.label))
        if missing := unmeasured or costing_of(army).lacks(squad.label):
            subject = "it" if squad.label.name == profile.name else squad.label.name
            yield f"{subject} {cannot_be_priced(missing)}"
    if (most := army.caps.model_g) and profile.heaviest_model > most:
        grams = number(profile.heaviest_model)
        yield f"the format allows {number(most)} g a model, and this has one of {grams} g."
    yield from ruleset_of(army).unit_problems(unit, profile, army)
