"""The fourteen allergens that European labels must declare."""

from collections.abc import Iterable

from armybuilder.rules.words import words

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

# Folded, in English, French, German and Spanish. A plural in -s needs no entry of its own.
_NAMES = {
    "gluten": "gluten wheat barley rye oat spelt ble orge seigle avoine epeautre weizen weizenmehl "
    "gerste roggen hafer dinkel trigo cebada centeno avena",
    "crustaceans": "crustacean shellfish shrimp prawn crab crustace krebstiere crustaceo",
    "eggs": "egg oeuf œuf ei eier huevo",
    "fish": "fish poisson fisch pescado",
    "peanuts": "peanut groundnut arachide cacahuete erdnuss erdnusse cacahuate mani",
    "soybeans": "soybean soy soya soja sojabohnen",
    "milk": "milk dairy lactose whey butter cream cheese lait beurre milch laktose leche lactosa",
    "nuts": "nut treenut almond hazelnut walnut cashew pecan pistachio macadamia coque noix amande "
    "noisette nuss nusse schalenfruchte mandel mandeln haselnuss haselnusse cascara nuez nueces "
    "almendra avellana",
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


def allergens_in(names: Iterable[str]) -> tuple[str, ...]:
    """The ids of the allergens among tags or words, such as "en:milk" or "Haselnüsse"."""
    named = set(words(" ".join(names)))
    return tuple(allergen for allergen in ALLERGENS if named & _WORDS[allergen])
