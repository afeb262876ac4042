"""Guesses a snack's faction from its wrapper. The player can always overrule a guess."""

import re
from collections.abc import Sequence
from functools import lru_cache

from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.warnings import kcal_from_nutrients
from armybuilder.rules.plain_text import folded

DEFAULT_FACTION = "confection"

# Folded words, in English, French, German and Spanish. The first row to match wins, so what a
# snack is comes before what it tastes of: a chocolate chip cookie is a cookie. A phrase that
# starts with * may end a compound, as in "Vollmilchschokolade".
_CLUES = [
    ("dietary", "sugar ?(?:free|less) (?:chewing )?gum"),
    (
        "dietary",
        "(?:protein|energy|meal|granola|cereal|nutrition|fiber|fruit|nut|chewy) bar|*proteinriegel"
        "|*musliriegel|barres? (?:de )?cereale|barres? proteinee|barritas? de cereale|rice cake"
        "|galettes? de riz|*reiswaffeln|slim ?fast|clif|powerbar|luna bar|quest|larabar|tofu",
    ),
    (
        "gummy",
        "gumm(?:y|i|ie)|gumdrop|(?:spice|gum) drop|wine gum|haribo|trolli|katjes|*gummi|*barchen"
        "|goldbaren|gelifie|gominola|gomita|licorice|liquorice|reglisse|*lakritz|regaliz|twizzler"
        "|red vine|sour patch|swedish fish|fruit (?:snack|leather)"
        "|jelly (?:baby|babie|candy|candie|fish)",
    ),
    (
        "chocolate",
        "kit ?kat|twix|snicker|m ?ms|milky way|musketeer|butterfinger|malteser|whopper|milk dud"
        "|toblerone|ferrero rocher|chocolate (?:candies|pretzel|covered pretzel)|reeses",
    ),
    ("cookies", "(?:graham|animal) cracker|chips ahoy|chocolate chip cookie"),
    (
        "chips",
        "cracker|pretzel|*bretzel|*brezeln?|salzstangen|popcorn|palomita|pringle"
        "|biscuits? (?:aperitif|sale)|dorito|cheeto|frito|ruffle|salty snacks",
    ),
    (
        "cookies",
        "cookie|biscuit|*kekse?|galleta|shortbread|gingerbread|gingersnap|wafer|gaufre(?:tte)?"
        "|*waffeln?|oreo|cake|cupcake|gateaux?|*kuchen|bizcocho|muffin|brownie|madeleine|magdalena"
        "|doughnut|donut|beignet|pastr(?:y|ie)|viennoiserie|pop tart|pie|tarte?|fig bar|girl scout",
    ),
    ("chips", "(?<!chocolate )*chips|(?:potato|corn|tortilla) (?:chip|crisp)|crisps|patatas frita"),
    ("confection", "tootsie|lollipop|chewing gum"),
    (
        "chocolate",
        "chocolate?|choco|*schokolade|schoko\\w*|cioccolato|praline|truffle|truffe|bombones|hershey"
        "|lindt|milka|cadbury|kinder",
    ),
    (
        "confection",
        "cand(?:y|ie)|confectioner(?:y|ie)|confiserie|*bonbon|caramel|caramelo|toffee|taffy|fudge"
        "|nougat|marshmallow|guimauve|jelly ?bean|sucette|lutscher|mint|(?:bubble)?gum|*kaugummi"
        "|chicle|skittle|starburst|butterscotch|sugared",
    ),
    (
        "dietary",
        "(?:pea|hazel|wal)?nut|almond|cashew|pistachio|seed|raisin|grape|carrot|celery|tomato(?:e)?"
        "|dried fruit|fruits|vegetable|trail mix|jerky|granola|amande|cacahuete|*nusse|mandeln"
        "|almendra|frutos seco|dietary supplement",
    ),
    ("chips", "appetizer|chip|nacho"),
]
_HARD_DRINKS = (
    "(?<!non )alcoholic beverage|(?<!root )(?<!ginger )beer|lager|*bier|biere|birra|cerveza|wine"
    "|vin|wein|vino|cider|cidre|vodka|whiske?y|rum|gin|tequila|liqueur|budweiser|bud light"
)
_SOFT_DRINKS = (
    "beverage|drink|soda|cola|beer|lemonade|limonade|juice|tonic|boisson|jus|*getranke?|*saft"
    "|bebida|refresco|zumo|gatorade|red bull|pepsi|fanta|sprite"
)
_SOLID_CATEGORIES = {"snacks", "sweet-snacks", "salty-snacks", "confectioneries", "candies"}


def _pattern(phrases: str) -> re.Pattern[str]:
    return re.compile(r"\b(?:{})s?\b".format(re.sub(r"(^|[|)])\*", r"\1\\w*", phrases)))


_PATTERNS = [_pattern(phrases) for _, phrases in _CLUES]
_HARD_DRINK = _pattern(_HARD_DRINKS)
_DRINK = _pattern(f"{_HARD_DRINKS}|{_SOFT_DRINKS}")
_ALCOHOL_FREE = _pattern("non alcoholic|alcohol free|sans alcool|alkoholfreie?|sin alcohol")


def guess_faction(name: str, categories: Sequence[str] = (), *, poured: bool = False) -> str | None:
    """None if nothing gives it away. `poured` says that it is measured in millilitres."""
    solid = not _SOLID_CATEGORIES.isdisjoint(categories)
    if not solid and ("beverages" in categories or (poured and _DRINK.search(folded(name)))):
        return "alcohol"
    # A category such as "biscuits-and-cakes" covers many snacks, so counts last.
    narrow = [category for category in categories if "-and-" not in category]
    if faction := _solid_faction(name, *narrow):
        return faction
    if not solid and (_DRINK.search(folded(" ".join((name, *narrow)))) or (poured and not narrow)):
        return "alcohol"
    return _solid_faction("", *categories)


def _solid_faction(name: str, *categories: str) -> str | None:
    row = min(map(_row_of_category, categories), default=len(_CLUES))
    row = _first_row(name, before=row)
    return _CLUES[row][0] if row < len(_CLUES) else None


@lru_cache(maxsize=4096)
def _row_of_category(category: str) -> int:
    return _first_row(category, before=len(_CLUES))


def _first_row(text: str, before: int) -> int:
    text = folded(text)
    return next((row for row in range(before) if _PATTERNS[row].search(text)), before)


def is_alcoholic(label: Label) -> bool:
    """It says so, or it is a drink with more energy than its other lines account for."""
    if "alcoholic-beverages" in label.categories:
        return True
    if label.faction != "alcohol":
        return False
    text = folded(" ".join((label.name, *label.categories)))
    if _HARD_DRINK.search(text) and not _ALCOHOL_FREE.search(text):
        return True
    unexplained = label.per_100g.get("kcal", 0) - kcal_from_nutrients(label.per_100g)
    is_soft = "non-alcoholic-beverages" in label.categories
    return "carbs_g" in label.per_100g and unexplained > 15 and not is_soft
