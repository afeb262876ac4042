"""Who made a snack, as far as the unique factions care."""

import re

from armybuilder.rules.labels.label import Label
from armybuilder.rules.plain_text import folded

MAKERS = {
    "haribo": "Haribo",
    "wonka": "Wonka",
    "ruffles": "Ruffles",
    "hershey": "Hershey",
    "girl_scouts": "Girl Scouts",
    "sugarfree": "Sugar-free gum",
    "budweiser": "Budweiser",
}

# A wrapper often names the product line and not the company behind it.
_BRAND_NAMES = {
    "haribo": "haribo|maoam",
    "wonka": "wonka|nerds|laffy taffy|sweetart|gobstopper|runts|pixy stix|fun dip|bottle caps",
    "ruffles": "ruffles",
    "hershey": "hershey|reese|twizzler|almond joy|mr goodbar|milk duds|whoppers|jolly rancher",
    "girl_scouts": "girl scout|little brownie baker|abc baker",
    "budweiser": "budweiser|bud light|bud ice|anheuser busch",
}
_BRANDS = {maker: re.compile(rf"\b(?:{names})s?\b") for maker, names in _BRAND_NAMES.items()}
_ANY_BRAND = re.compile(rf"\b(?:{'|'.join(_BRAND_NAMES.values())})s?\b")
_GUM = re.compile(r"\b(?:chewing ?gums?|bubble ?gums?|gum|kaugummis?|chicles?)\b")
_SUGAR_FREE = re.compile(r"sugar ?(?:free|less)|sans sucre|zuckerfrei|ohne zucker|sin azucar")


def maker_of(label: Label) -> str | None:
    """The id of the unique faction that a snack could join: the player's choice, else a guess."""
    if label.maker is not None:
        return label.maker if label.maker in MAKERS else None
    if is_sugar_free_gum(label):
        return "sugarfree"
    wrapper = folded(f"{label.brand} {label.name}")
    if not _ANY_BRAND.search(wrapper):  # As for most of a dump, where one search beats six.
        return None
    return next((maker for maker, brand in _BRANDS.items() if brand.search(wrapper)), None)


def is_sugar_free_gum(label: Label) -> bool:
    text = folded(" ".join((label.name, *label.categories)))
    return bool(_GUM.search(text)) and (
        bool(_SUGAR_FREE.search(text)) or label.per_100g.get("sugars_g", 100) < 0.5
    )
