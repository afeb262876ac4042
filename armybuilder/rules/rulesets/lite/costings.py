"""The ways to cost a Lite squad."""

import math
from fractions import Fraction
from typing import TYPE_CHECKING

from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.wording import counted, number

if TYPE_CHECKING:
    from armybuilder.rules.rulesets.lite.profiles import UnitProfile

FULL_SERVING_PRICE = Fraction(9, 10)


class Calories(Costing["UnitProfile"]):
    """A piece costs its energy, and a full serving has a discount."""

    id = "calories"
    unit = "kcal"

    def exact_cost(self, profile: "UnitProfile") -> Fraction:
        total = profile.count * profile.piece.cost if profile.piece else 0
        return Fraction(math.ceil(total * FULL_SERVING_PRICE) if profile.is_full_serving else total)

    def exact_working(self, profile: "UnitProfile") -> str:
        count, each = profile.count, profile.piece.cost if profile.piece else 0
        text = f"{counted(count, 'piece')} × {each} kcal = {number(count * each)} kcal."
        if profile.is_full_serving:
            text += f" A full serving gets 10% off, rounded up: {number(profile.cost)} kcal."
        return text


CALORIES = Calories()
