"""The USDA's FoodData Central: its download of Branded Foods, as JSON."""

import re
from calendar import timegm
from collections.abc import Iterator
from io import BufferedIOBase
from string import capwords
from time import strptime
from typing import Any

import ijson

from armybuilder.rules.labels.allergens.declaring import with_declared_allergens
from armybuilder.rules.labels.barcodes import read_barcode
from armybuilder.rules.labels.faction_guesses import DEFAULT_FACTION, guess_faction
from armybuilder.rules.labels.label import USDA, Label
from armybuilder.rules.labels.nutrients import MOST_PER_100G, NUTRIENTS, tidy
from armybuilder.rules.labels.serving.filed import with_filed_serving
from armybuilder.rules.labels.serving.reader import LONGEST_TEXT
from armybuilder.rules.plain_text import folded
from armybuilder.rules.snacks.editions import Edition
from armybuilder.snacks.openfoodfacts.product import LONGEST_INGREDIENTS
from armybuilder.snacks.openfoodfacts.values import as_amount, as_list, as_map, as_text

OPENING = re.compile(rb'\{\s*"(BrandedFoods|FoundationFoods|SRLegacyFoods|SurveyFoods)"')

# The USDA's ids, in order of preference. Their amounts are per 100 g or ml, in a label's units.
_IDS = {
    **{1008: "kcal", 1004: "fat_g", 1258: "saturated_fat_g", 1257: "trans_fat_g"},
    **{1253: "cholesterol_mg", 1093: "sodium_mg", 1005: "carbs_g", 1079: "fiber_g"},
    **{2000: "sugars_g", 1063: "sugars_g", 1003: "protein_g", 1162: "vitamin_c_mg"},
    **{1106: "vitamin_a_ug", 1104: "vitamin_a_ug", 1114: "vitamin_d_ug", 1110: "vitamin_d_ug"},
    **{1109: "vitamin_e_mg", 1124: "vitamin_e_mg", 1185: "vitamin_k_ug", 1165: "thiamin_mg"},
    **{1166: "riboflavin_mg", 1167: "niacin_mg", 1175: "vitamin_b6_mg", 1190: "folate_ug"},
    **{1177: "folate_ug", 1178: "vitamin_b12_ug", 1176: "biotin_ug", 1170: "pantothenic_acid_mg"},
    **{1087: "calcium_mg", 1089: "iron_mg", 1091: "phosphorus_mg", 1100: "iodine_ug"},
    **{1090: "magnesium_mg", 1095: "zinc_mg", 1103: "selenium_ug", 1098: "copper_mg"},
    **{1101: "manganese_mg", 1096: "chromium_ug", 1102: "molybdenum_ug", 1088: "chloride_mg"},
}
_IN_AN_IU = {1104: 0.3, 1110: 0.025, 1124: 0.667}  # These three are in international units.

_SNACK_CATEGORY = re.compile(
    r"\b(?:cand(?:y|ie)|chocolate|confectionery|gum|cookie|biscuit|cracker|chip|pretzel|snack"
    r"|popcorn|cake|pastrie|bar|soda|drink|beverage|alcohol|beer)s?\b"
)
_NOT_READY_TO_EAT = re.compile(r"\b(?:mixes|dough|baking|powdered|frozen)\b")


def read_branded_foods(
    file: BufferedIOBase, *, everything: bool
) -> Iterator[tuple[int, Edition | ValueError | None]]:
    """Each food's number, and its label, its fault, or None for a food that is no snack."""
    try:
        for number, food in enumerate(ijson.items(file, "BrandedFoods.item", use_float=True), 1):
            yield number, _snack(as_map(food), everything)
    except ijson.JSONError as error:
        raise EOFError from error


def _snack(food: dict[str, Any], everything: bool) -> Edition | ValueError | None:
    barcode = read_barcode(as_text(food.get("gtinUpc")))
    name, category = _name(food.get("description")), as_text(food.get("brandedFoodCategory"))
    if not barcode or not name:
        return ValueError("it has no name." if barcode else "it has no barcode.")
    shelf = folded(category)
    if not everything and (not _SNACK_CATEGORY.search(shelf) or _NOT_READY_TO_EAT.search(shelf)):
        return None

    brand = _name(food.get("brandName")) or _name(food.get("brandOwner"))
    unit = as_text(food.get("servingSizeUnit")).lower()
    categories: tuple[str, ...] = ("beverages",) if unit in ("ml", "mlt") else ()
    if shelf in ("alcohol", "beer"):
        categories = ("beverages", "alcoholic-beverages")
    # A shelf such as "Chips, Pretzels & Snacks" is too wide to keep, but may tell the faction.
    faction = guess_faction(f"{brand} {name}", categories) or guess_faction(shelf)
    label = Label(
        name=name,
        brand=brand,
        faction=faction or DEFAULT_FACTION,
        per_100g=_per_100g(as_list(food.get("foodNutrients"))),
        barcode=barcode,
        source=USDA,
        categories=categories,
    )
    # The household measure is often only the weight again, in rounded ounces.
    serving = as_text(food.get("householdServingFullText"), LONGEST_TEXT // 2)
    if size := as_amount(food.get("servingSize")):
        serving += f" ({size:g} {unit})"
    label = with_filed_serving(label, serving.strip())
    ingredients = as_text(food.get("ingredients"), LONGEST_INGREDIENTS)
    label = with_declared_allergens(label, (), (), ingredients)
    return Edition(label, _time(food.get("modifiedDate")))


def _name(value: Any) -> str:
    """Makers file in capitals, and repeat the flavour: "SOUR WORMS, SOUR" is "Sour Worms"."""
    first, *others = as_text(value).split(", ")
    name = ", ".join([first, *(other for other in others if other not in first)])
    return as_text(capwords(name)) if name.isupper() else name


def _per_100g(entries: list[Any]) -> dict[str, float]:
    amounts = {
        as_amount(as_map(entry.get("nutrient")).get("id")): as_amount(entry.get("amount"))
        for entry in map(as_map, entries)
    }
    figures: dict[str, float] = {}
    for id, key in _IDS.items():
        if (amount := amounts.get(id)) is not None:
            most = MOST_PER_100G[NUTRIENTS[key].unit]
            figures.setdefault(key, tidy(min(amount * _IN_AN_IU.get(id, 1), most)))
    return figures


def _time(date: Any) -> int:
    try:
        return max(0, timegm(strptime(as_text(date), "%m/%d/%Y")))
    except ValueError:
        return 0
