"""The ways to cost a Warmunchies unit."""

from fractions import Fraction
from typing import TYPE_CHECKING

from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.wording import number

if TYPE_CHECKING:
    from armybuilder.rules.rulesets.warmunchies.profiles import Part, UnitProfile

SURCHARGE = 5
SURCHARGE_STEP = 25


class Grams(Costing["UnitProfile"]):
    """A model costs its weight, and a heavy one a surcharge too."""

    id = "grams"
    unit = "g"

    def exact_cost(self, profile: "UnitProfile") -> Fraction:
        return sum(map(_part_cost, profile.parts), Fraction())

    def exact_working(self, profile: "UnitProfile") -> str:
        if not profile.is_vehicle:
            return _part_working(profile.parts[0])
        costs = " + ".join(number(_part_cost(part)) for part in profile.parts)
        return f"Its parts cost {costs} = {number(self.exact_cost(profile))} g."


GRAMS = Grams()


def _model_cost(part: "Part") -> Fraction:
    grams = part.model_grams
    return part.multiplier * (grams + SURCHARGE * (grams // SURCHARGE_STEP))


def _part_cost(part: "Part") -> Fraction:
    return part.count * _model_cost(part)


def _part_working(part: "Part") -> str:
    each = f"{number(part.model_grams)} g"
    if steps := part.model_grams // SURCHARGE_STEP:
        each += f" + {steps} × {SURCHARGE} (for each full {SURCHARGE_STEP} g)"
    for rule in part.multiplying_rules:
        each = f"{f'({each})' if steps else each} × {rule.multiplier} for {rule.name}"
    if _model_cost(part) != part.model_grams:
        each += f" = {number(_model_cost(part))} g"
    if part.count == 1:
        return f"A model costs {each}."
    return f"A model costs {each}; {part.count} cost {number(_part_cost(part))} g."
