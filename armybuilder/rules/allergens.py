"""The fourteen allergens that European labels must declare."""

import re
from collections.abc import Iterable
from functools import lru_cache

from armybuilder.rules.words import folded

ALLERGENS = {
    "gluten": "Gluten",
    "crustaceans": "Crustaceans",
    "eggs": "Eggs",
    "fish": "Fish",
    "peanuts": "Peanuts",
    "soybeans": "Soy",
    "milk": "Milk",
    "nuts": "Tree nuts",
    "celery": "Celery",
    "mustard": "Mustard",
    "sesame": "Sesame",
    "sulphites": "Sulphites",
    "lupin": "Lupin",
    "molluscs": "Molluscs",
}

# Folded, in the languages of Western Europe. A plural in -s needs no entry of its own.
_NAMES = {
    "gluten": "gluten wheat barley rye oat spelt ble orge seigle avoine epeautre weizen weizenmehl "
    "gerste roggen hafer dinkel trigo cebada centeno avena glutine frumento tarwe",
    "crustaceans": "crustacean shellfish shrimp prawn crab crustace krebstiere crustaceo",
    "eggs": "egg oeuf ei eier huevo uova uovo ovo",
    "fish": "fish poisson fisch pescado",
    "peanuts": "peanut groundnut arachide cacahuete erdnuss erdnusse cacahuate mani "
    "arachidi amendoim pinda",
    "soybeans": "soybean soy soya soja sojabohnen soia",
    "milk": "milk dairy lactose whey butter cream cheese lait beurre milch laktose leche lactosa "
    "buttermilk casein creme sahne latte leite melk",
    "nuts": "nut treenut almond hazelnut walnut cashew pecan pistachio macadamia coque noix amande "
    "noisette nuss nusse schalenfruchte mandel mandeln haselnuss haselnusse cascara nuez nueces "
    "almendra avellana guscio nocciole mandorle noten",
    "celery": "celery celeri sellerie apio",
    "mustard": "mustard moutarde senf mostaza",
    "sesame": "sesame sesam sesamo",
    "sulphites": "sulphite sulfite sulphur sulfur sulfit schwefeldioxid sulfito",
    "lupin": "lupin lupine lupinen altramuz altramuces",
    "molluscs": "mollusc mollusk shellfish mollusque weichtiere molusco",
}
_WORDS = {
    allergen: {name + ending for name in names.split() for ending in ("", "s")}
    for allergen, names in _NAMES.items()
}
_NOT_DAIRY = re.compile(r"(peanut|nut|almond|cocoa|shea) butter")


def allergens_in(names: Iterable[str]) -> tuple[str, ...]:
    """The ids of the allergens among tags or words, such as "en:milk" or "Haselnüsse"."""
    return _allergens_in(" and ".join(names))


@lru_cache(maxsize=256)
def _allergens_in(text: str) -> tuple[str, ...]:
    named = set(_NOT_DAIRY.sub(r"\1", folded(text)).split())
    return tuple(allergen for allergen in ALLERGENS if named & _WORDS[allergen])
