"""Figures that cannot all be true. Such a label is kept as it is, with a warning on the field."""

from collections.abc import Iterator
from typing import NamedTuple

from armybuilder.rules.labels.kinds import shown_kind
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.nutrients import KJ_PER_KCAL, NUTRIENTS, Nutrient
from armybuilder.rules.wording import number

PURE_FAT_KCAL = 902
_PARTS = (("sugars_g", "carbs_g"), ("saturated_fat_g", "fat_g"), ("trans_fat_g", "fat_g"))
# The most that 100 g of any snack holds. A vitamin may reach many times its Daily Value.
_PLAUSIBLE = {
    "kcal": PURE_FAT_KCAL,
    "sodium_mg": 6000,
    "cholesterol_mg": 800,
    "calcium_mg": 2500,
    "phosphorus_mg": 2500,
    "magnesium_mg": 1500,
    "chloride_mg": 9000,
}
_DAILY_VALUES_AT_MOST = 15
_DRY_CATEGORIES = {"chocolates", "crisps", "biscuits", "crackers", "gummi-candies"}
_DRY_KINDS = {"energy_bar", "candy_bar", "cookie", "sandwich_cookie", "biscuit", "nut", "chip"}
_LEAST_DRY_GRAMS = 60  # Of fat, carbohydrate and protein in 100 g.


class LabelWarning(NamedTuple):
    field: str  # A key of `per_100g`.
    text: str


def warnings_for(label: Label) -> list[LabelWarning]:
    """At most one for each field, the most useful."""
    sizes = list(_wrong_sizes(label))
    # One wrong figure upsets every sum that it is in, and only that figure is worth reporting.
    wrong = {warning.field for warning in sizes}
    plausible = {key: amount for key, amount in label.per_100g.items() if key not in wrong}
    contradictions = [
        *_energy(plausible, label),
        *_parts(plausible, label),
        *_total(plausible, label),
    ]
    return list({warning.field: warning for warning in sizes + contradictions}.values())


def kcal_from_nutrients(per_100g: dict[str, float]) -> float:
    """By the usual 9, 4 and 4 kcal a gram."""
    amount = per_100g.get
    return 9 * amount("fat_g", 0) + 4 * (amount("carbs_g", 0) + amount("protein_g", 0))


def _rounding(label: Label) -> float:
    """How far, in grams per 100 g, printing a serving to the nearest gram can move a figure."""
    return max(0.5, 50 / label.serving_g) if label.serving_g else 1


def _plausible(nutrient: Nutrient, label: Label) -> float:
    if nutrient.unit == "g":
        return 100 + min(_rounding(label), 50)
    return _PLAUSIBLE.get(nutrient.key) or _DAILY_VALUES_AT_MOST * (nutrient.daily_value or 0)


def _wrong_sizes(label: Label) -> Iterator[LabelWarning]:
    for key, amount in label.per_100g.items():
        nutrient = NUTRIENTS[key]
        if amount > _plausible(nutrient, label):
            cause = "It may be 1,000 times too large, or have lost its decimal point."
            if key == "kcal" and amount < PURE_FAT_KCAL * KJ_PER_KCAL:
                cause = "It may be the figure in kJ."
            yield _warn(key, amount, f"is more than a snack can hold. {cause}")
    sodium = label.per_100g.get("sodium_mg", 0)
    if label.faction in ("chips", "cookies") and 0 < sodium < 2:
        yield _warn("sodium_mg", sodium, "is next to none. It may be 1,000 times too small.")


def _parts(per_100g: dict[str, float], label: Label) -> Iterator[LabelWarning]:
    for part, whole in _PARTS:
        if part in per_100g and whole in per_100g:
            slack = min(_rounding(label), 1) if per_100g[whole] else _rounding(label)
            if per_100g[part] > per_100g[whole] + slack:
                name = NUTRIENTS[whole].name.lower()
                all_of_it = f"{number(per_100g[whole])} g"
                yield _warn(part, per_100g[part], f"is more than all the {name}, {all_of_it}.")


def _total(per_100g: dict[str, float], label: Label) -> Iterator[LabelWarning]:
    amounts = {key: per_100g.get(key, 0) for key in ("carbs_g", "fat_g", "protein_g")}
    total, largest = sum(amounts.values()), max(amounts, key=amounts.__getitem__)
    text = "Fat, carbohydrate and protein come to {} g in 100 g."
    is_dry = not _DRY_CATEGORIES.isdisjoint(label.categories)
    is_light = is_dry and 0 < total < 50 and amounts.keys() <= per_100g.keys()
    if total > 102 + 3 * _rounding(label):
        yield LabelWarning(largest, text.format(number(total)))
    elif is_light or _fills_one_serving(total, label):
        hint = " These may be the figures for one serving."
        yield LabelWarning(largest, text.format(f"only {number(total)}") + hint)


def _fills_one_serving(grams: float, label: Label) -> bool:
    """A dry snack is nearly all fat, carbohydrate and protein, so they weigh what it does."""
    serving = label.serving_g or 0
    if not (0 < 0.7 * serving <= grams <= min(1.05 * serving, _LEAST_DRY_GRAMS)):
        return False
    if label.faction == "alcohol" or not {"fat_g", "carbs_g"} <= label.per_100g.keys():
        return False
    # Fruit, yoghurt and ice cream are mostly water, and can match their serving by chance.
    is_unfiled = not label.categories and label.faction != "dietary"
    return is_unfiled or label.faction == "chips" or shown_kind(label) in _DRY_KINDS


def _energy(per_100g: dict[str, float], label: Label) -> Iterator[LabelWarning]:
    if "kcal" not in per_100g:
        return
    kcal, expected = per_100g["kcal"], kcal_from_nutrients(per_100g)
    slack = 10 * _rounding(label)
    # Fibre and sugar alcohols count as carbohydrate, and give little energy or none.
    carbs, sugars = per_100g.get("carbs_g", 0), per_100g.get("sugars_g")
    if label.faction in ("chips", "cookies", "alcohol"):
        inert = per_100g.get("fiber_g", 0) + (0 if sugars is None else max(0, carbs - sugars) / 4)
    else:
        inert = max(0, carbs - (sugars or 0))
    least = 0.85 * (expected - 4 * min(inert, carbs)) - slack
    # Alcohol gives energy that no line of the label shows, and so does any line that is missing.
    hidden = label.faction == "alcohol" or not {"fat_g", "carbs_g", "protein_g"} <= per_100g.keys()
    most = 1.2 * (expected + 2 * per_100g.get("fiber_g", 0)) + slack + 10
    if kcal < least or (kcal > most and not hidden):
        sum_up = f"does not fit the fat, carbohydrate and protein, which give about {expected:.0f}."
        yield _warn("kcal", kcal, sum_up)


def _warn(key: str, amount: float, complaint: str) -> LabelWarning:
    nutrient = NUTRIENTS[key]
    figure = f"{number(amount)} {nutrient.unit} per 100 g"
    return LabelWarning(key, f"{nutrient.name}: {figure} {complaint}")
