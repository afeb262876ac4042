"""The ways to cost a Warmunchies unit."""

from fractions import Fraction
from typing import TYPE_CHECKING

from armybuilder.rules.armies.army import Army
from armybuilder.rules.labels.label import Label, exact
from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.rulesets.shop_price import ShopPrice
from armybuilder.rules.rulesets.surcharge import surcharge_working, with_surcharge
from armybuilder.rules.rulesets.warmunchies.points import POINTS
from armybuilder.rules.wording import number

if TYPE_CHECKING:
    from armybuilder.rules.rulesets.warmunchies.profiles import Part, UnitProfile


class Grams(Costing["UnitProfile"]):
    """A model costs its weight, and a heavy one a surcharge too."""

    id = "grams"
    name = "Grams"
    unit = "g"

    def exact_cost(self, profile: "UnitProfile") -> Fraction:
        return sum(map(_part_cost, profile.parts), Fraction())

    def exact_working(self, profile: "UnitProfile") -> str:
        if not profile.is_vehicle:
            return _part_working(profile.parts[0])
        costs = " + ".join(number(_part_cost(part)) for part in profile.parts)
        return f"Its parts cost {costs} = {number(self.exact_cost(profile))} g."


class Calories(Costing["UnitProfile"]):
    """A unit costs its energy, but even water is not free."""

    id = "calories"
    name = "Calories"
    unit = "kcal"

    def lacks(self, label: Label) -> str:
        return "" if "kcal" in label.per_100g else "its calories"

    def exact_cost(self, profile: "UnitProfile") -> Fraction:
        return max(_kcal(profile), Fraction(profile.priced))

    def exact_working(self, profile: "UnitProfile") -> str:
        sums = " + ".join(
            f"{number(grams)} g × {number(label.per_100g.get('kcal', 0))} kcal per 100 g"
            for label, grams in profile.portions
        )
        least = ", but the least is 1" if _kcal(profile) < 1 else ""
        return f"{sums} = {self.with_unit(_kcal(profile))}{least}."


GRAMS, CALORIES = Grams(), Calories()
_COSTINGS: dict[str, Costing["UnitProfile"]] = {each.id: each for each in (GRAMS, CALORIES, POINTS)}


def costing_for(army: Army) -> Costing["UnitProfile"]:
    return ShopPrice(army.currency) if army.costing == "price" else _COSTINGS[army.costing_id]


def _kcal(profile: "UnitProfile") -> Fraction:
    each = (grams * exact(label.per_100g.get("kcal", 0)) for label, grams in profile.portions)
    return sum(each, Fraction()) / 100


def _model_cost(part: "Part") -> Fraction:
    return part.multiplier * with_surcharge(part.model_grams)


def _part_cost(part: "Part") -> Fraction:
    return part.count * _model_cost(part)


def _part_working(part: "Part") -> str:
    each = surcharge_working(part.model_grams)
    is_sum = with_surcharge(part.model_grams) != part.model_grams
    for rule in part.multiplying_rules:
        each = f"{f'({each})' if is_sum else each} × {rule.multiplier} for {rule.name}"
    if _model_cost(part) != part.model_grams:
        each += f" = {number(_model_cost(part))} g"
    if part.count == 1:
        return f"A model costs {each}."
    return f"A model costs {each}; {part.count} cost {number(_part_cost(part))} g."
