"""A product's nutrients per 100 g as sold, from either of the two shapes that they come in."""

import math
from collections.abc import Set
from functools import lru_cache
from typing import Any

from armybuilder.rules.labels.nutrients import (
    KJ_PER_KCAL,
    MOST_PER_100G,
    NUTRIENTS,
    SODIUM_MG_PER_SALT_G,
    tidy,
)
from armybuilder.rules.labels.warnings import PURE_FAT_KCAL, kcal_from_nutrients
from armybuilder.snacks.openfoodfacts.values import as_amount, as_list, as_map

# Open Food Facts' name to its amount per 100 g: in grams, except for energy and alcohol.
Amounts = dict[str, float]

_RENAMED = {
    "kcal": ("energy-kcal",),
    "carbs": ("carbohydrates-total", "carbohydrates"),
    "protein": ("proteins",),
    "vitamin_k": ("vitamin-k", "phylloquinone"),
    "thiamin": ("vitamin-b1",),
    "riboflavin": ("vitamin-b2",),
    "niacin": ("vitamin-pp",),
    "folate": ("vitamin-b9", "folates"),
}
# In order of preference.
_NUTRIENT_NAMED = {
    name: nutrient
    for nutrient in NUTRIENTS.values()
    for name in _RENAMED.get(nutrient.id, (nutrient.id.replace("_", "-"),))
}
_KILOJOULES = ("energy-kj", "energy")
_WANTED = frozenset((*_NUTRIENT_NAMED, *_KILOJOULES, "salt", "alcohol"))
_HAVE_DAILY_VALUES = {name for name, nutrient in _NUTRIENT_NAMED.items() if nutrient.daily_value}
_FLAT_KEYS = {f"{name}_{basis}": name for name in _WANTED for basis in ("100g", "serving")}

_GRAMS_IN = {"kg": 1e3, "g": 1, "mg": 1e-3, "µg": 1e-6, "μg": 1e-6, "mcg": 1e-6, "ug": 1e-6}
_CONVERSIONS = [
    (name, nutrient.key, _GRAMS_IN.get(nutrient.unit, 1))
    for name, nutrient in _NUTRIENT_NAMED.items()
]
_GRAMS_IN_AN_IU = {"vitamin-a": 0.3e-6, "vitamin-d": 0.025e-6, "vitamin-e": 0.667e-3}
# No wrapper lists these, so a flat record that does has had estimates mixed in.
_ONLY_ESTIMATED = ("water_100g", "galactose_100g", "maltose_100g", "beta-carotene_100g")


def amounts_in_sets(nutrition: dict[str, Any], serving_g: float | None) -> Amounts:
    """The new shape. The merged set leaves out small servings, and may be of the prepared food."""
    merged = as_map(nutrition.get("aggregated_set"))
    entered = [as_map(each) for each in as_list(nutrition.get("input_sets"))]
    entered.sort(key=lambda each: (each.get("source") != "packaging", each.get("per") == "serving"))
    as_sold = [
        each
        for each in (merged, *entered)
        if each.get("preparation") != "prepared" and each.get("source") != "estimate"
    ]
    amounts: Amounts = {}
    for each in as_sold:
        amounts |= _amounts_in_set(each, serving_g, _WANTED - amounts.keys())
    # The merged set has turned each % Daily Value into grams by the values of before 2016.
    for name in _HAVE_DAILY_VALUES & amounts.keys():
        for each in as_sold:
            if each is not merged and (entry := as_map(each.get("nutrients")).get(name)):
                if _is_percent(as_map(entry).get("unit")):
                    amounts |= _amounts_in_set(each, serving_g, {name})
                break
    return amounts


def _is_percent(unit: Any) -> bool:
    return isinstance(unit, str) and unit.lstrip().startswith("%")


def _amounts_in_set(
    nutrient_set: dict[str, Any], serving_g: float | None, wanted: Set[str]
) -> Amounts:
    grams: float | None = 1000 if nutrient_set.get("per") in ("1l", "1kg") else 100
    if nutrient_set.get("per") == "serving":
        grams = as_amount(nutrient_set.get("per_quantity")) or serving_g
    if not grams:
        return {}
    amounts = {}
    for name, entry in as_map(nutrient_set.get("nutrients")).items():
        if name not in wanted or not isinstance(entry, dict) or entry.get("source") == "estimate":
            continue
        value = as_amount(entry.get("value"))
        if value is None or entry.get("modifier") == "-":
            continue
        name, size = _standard_unit(name, str(entry.get("unit") or "")[:10])
        if size and name in wanted:
            amounts[name] = value * size * (1 if name == "alcohol" else 100 / grams)
    return amounts


@lru_cache(maxsize=1024)
def _standard_unit(name: str, unit: str) -> tuple[str, float | None]:
    """What an entry really is, and the size of its unit, or None for a unit of unknown size."""
    unit = unit.strip().lower()
    if name.startswith("energy"):
        return {"kcal": "energy-kcal", "kj": "energy-kj"}.get(unit, name), 1
    if name == "alcohol" or not unit:
        return name, 1
    if unit == "iu":
        return name, _GRAMS_IN_AN_IU.get(name)
    if unit.startswith("%") and (nutrient := _NUTRIENT_NAMED.get(name)):
        return name, (nutrient.daily_value or 0) * _GRAMS_IN.get(nutrient.unit, 0) / 100
    return name, _GRAMS_IN.get(unit)


def amounts_in_flat_map(
    nutriments: dict[str, Any], serving_g: float | None, *, typed_per_serving: bool, misread: bool
) -> Amounts:
    """The old shape. `misread` says that the database took the serving for another weight."""
    by_serving, typed_grams = typed_per_serving and misread, serving_g if typed_per_serving else 100
    amounts: Amounts = {}
    for name in {_FLAT_KEYS[key] for key in _FLAT_KEYS.keys() & nutriments.keys()}:
        amount = as_amount(nutriments.get(f"{name}_100g"))
        if serving_g and (by_serving or amount is None) and name != "alcohol":
            in_serving = as_amount(nutriments.get(f"{name}_serving"))
            amount = amount if in_serving is None else in_serving * 100 / serving_g
        if (
            typed_grams
            and name in _HAVE_DAILY_VALUES
            and _is_percent(nutriments.get(f"{name}_unit"))
        ):
            percent, (_, size) = (
                as_amount(nutriments.get(f"{name}_value")),
                _standard_unit(name, "%"),
            )
            amount = percent * size * 100 / typed_grams if percent and size else amount
        if amount is not None and nutriments.get(f"{name}_modifier") != "-":
            amounts[name] = amount
    if sum(key in nutriments for key in _ONLY_ESTIMATED) > 1:
        return {name: each for name, each in amounts.items() if _was_typed(name, each, serving_g)}
    return amounts


def _was_typed(name: str, amount: float, serving_g: float | None) -> bool:
    """An estimate has many digits; a printed figure has few, per 100 g or per serving."""
    nutrient = _NUTRIENT_NAMED.get(name)
    if nutrient and nutrient.daily_value:
        return False  # These are too small to tell, and are nearly always estimates.
    figures = (amount, amount * (serving_g or 100) / 100)
    return name.startswith("energy") or any(
        math.isclose(figure, float(f"{figure:.4g}"), rel_tol=1e-6) for figure in figures
    )


def per_100g(amounts: Amounts) -> dict[str, float]:
    """In a label's keys and units."""
    figures: dict[str, float] = {}
    for name, key, grams in _CONVERSIONS:
        if name in amounts and key not in figures:
            figures[key] = amounts[name] / grams
    if "salt" in amounts and not figures.get("sodium_mg"):
        figures["sodium_mg"] = amounts["salt"] * SODIUM_MG_PER_SALT_G
    if (kcal := _kcal(amounts, kcal_from_nutrients(figures))) is not None:
        figures["kcal"] = kcal
    return {
        key: tidy(min(amount, MOST_PER_100G[NUTRIENTS[key].unit]))
        for key, amount in figures.items()
        if not math.isnan(amount)
    }


def _kcal(amounts: Amounts, expected: float) -> float | None:
    kcal = amounts.get("energy-kcal")
    kj = next((amounts[name] for name in _KILOJOULES if name in amounts), None)
    if not kcal or not kj:
        return kj / KJ_PER_KCAL if kj is not None and not kcal else kcal
    if math.isclose(kcal, kj * KJ_PER_KCAL, rel_tol=0.05):
        other = kj  # The two were swapped.
    elif math.isclose(kcal, kj, rel_tol=0.01):
        other = kj / KJ_PER_KCAL  # For some months, the database filed kJ as kcal.
    else:
        return kcal
    fits_better = abs(other - expected) < abs(kcal - expected)
    return other if kcal > PURE_FAT_KCAL or (expected and fits_better) else kcal
