"""What a Lite squad is worth in battle."""

import math
from fractions import Fraction
from typing import TYPE_CHECKING

from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.wording import number

if TYPE_CHECKING:
    from armybuilder.rules.rulesets.lite.profiles import UnitProfile


class Points(Costing["UnitProfile"]):
    id = "points"
    name = "Points"
    unit = "points"

    def exact_cost(self, profile: "UnitProfile") -> Fraction:
        if not (piece := profile.piece):
            return Fraction()
        each = math.sqrt(piece.hp * (piece.attack_dice + piece.attack_bonus))
        return Fraction(round(100 * profile.count * each), 100)

    def exact_working(self, profile: "UnitProfile") -> str:
        return f"{profile.count} × √(health × attack) = {number(self.exact_cost(profile))}."


POINTS = Points()
