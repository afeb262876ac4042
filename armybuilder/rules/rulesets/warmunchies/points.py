"""What a Warmunchies unit is worth in battle."""

from fractions import Fraction
from typing import TYPE_CHECKING

from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.wording import dice, number

if TYPE_CHECKING:
    from armybuilder.rules.rulesets.warmunchies.profiles import UnitProfile


class Points(Costing["UnitProfile"]):
    id = "points"
    name = "Points"
    unit = "points"

    def exact_cost(self, profile: "UnitProfile") -> Fraction:
        return Fraction(round(4000 * (profile.dice / 8) ** 2.5), 100)

    def exact_working(self, profile: "UnitProfile") -> str:
        return f"40 × ({dice(profile.dice)} ÷ 8)^2.5 = {number(self.exact_cost(profile))}."


POINTS = Points()
