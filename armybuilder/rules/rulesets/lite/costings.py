"""The ways to cost a Lite squad."""

import math
from fractions import Fraction
from typing import TYPE_CHECKING

from armybuilder.rules.armies.army import Army
from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.rulesets.lite.points import POINTS
from armybuilder.rules.rulesets.shop_price import ShopPrice
from armybuilder.rules.rulesets.surcharge import surcharge_working, with_surcharge
from armybuilder.rules.wording import counted, number

if TYPE_CHECKING:
    from armybuilder.rules.rulesets.lite.profiles import UnitProfile

FULL_SERVING_PRICE = Fraction(9, 10)


class Calories(Costing["UnitProfile"]):
    """A piece costs its energy, and a full serving has a discount."""

    id = "calories"
    name = "Calories"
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


class Grams(Costing["UnitProfile"]):
    """A piece costs as a Warmunchies model does."""

    id = "grams"
    name = "Grams"
    unit = "g"

    def exact_cost(self, profile: "UnitProfile") -> Fraction:
        return profile.count * with_surcharge(profile.heaviest_model)

    def exact_working(self, profile: "UnitProfile") -> str:
        each, total = surcharge_working(profile.heaviest_model), self.exact_cost(profile)
        return f"A piece costs {each}, so the squad costs {self.with_unit(total)}."


GRAMS, CALORIES = Grams(), Calories()
_COSTINGS: dict[str, Costing["UnitProfile"]] = {each.id: each for each in (GRAMS, CALORIES, POINTS)}


def costing_for(army: Army) -> Costing["UnitProfile"]:
    return ShopPrice(army.currency) if army.costing == "price" else _COSTINGS[army.costing_id]
