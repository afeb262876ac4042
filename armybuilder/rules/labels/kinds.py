"""Which drawing stands for a snack. A kind changes how a unit looks, never how it plays."""

import re
import unicodedata
from functools import cache, lru_cache

from armybuilder.rules.labels.label import Label

# The words that give each kind away, in English, French, German and Spanish. The first kind to
# match wins, so shapes come before flavours: a "chocolate chip cookie" is a cookie.
_CLUES = {
    "worm": "worm|snake|wurmer",
    "dinosaur": "dinosaur|dino|croco",
    "fish": "fish|shark",
    "bear": "bear|goldbear|goldbaren|gummibarchen|ourson|osito",
    "lollipop": "lollipop|lolly|lollie|sucette|lutscher|chupa chup",
    "gumdrop": "gumdrop|(?:gum|spice) drop|wine gum|pastille",
    "gum": "gum|bubblegum|kaugummi|chicle",
    "pretzel": "(?<!m m s )pretzel|bretzel|brezel",
    "twist": "twizzler|licorice|liquorice|reglisse|lakritz|red vine|fruit leather",
    "rice_cake": "(?:rice|popcorn|corn) cake|reiswaffeln?",
    "energy_bar": "(?:energy|protein|granola|cereal|meal|nut|fruit) bar|powerbar|clif|luna|larabar",
    "pastry": "pastry|pastrie|pop tart",
    "sandwich_cookie": "sandwich|oreo|do si do|filled biscuit|macaron",
    "doughnut": "doughnut|donut|beignet",
    "pie": "pie|tart|tarte",
    "biscuit": "shortbread|graham|wafer|gaufrette|trefoil|fig bar|petit beurre|animal cracker",
    "cracker": "cracker|goldfish|cheez it",
    "cookie": "cookie(?!s? (?:n |and )?cre[am])|biscuit|gingersnap|kekse?|galleta",
    "cake": "cake|cupcake|muffin|brownie|madeleine|gateau|kuchen",
    "tortilla": "tortilla|nacho|dorito|corn chip",
    "marshmallow": "marshmallow|guimauve",
    "button": "m ?m|skittle|smartie|reese s piece|button|dragee",
    "cup": "cup|rolo|pattie",
    "truffle": "truffle|truffe|praline|rocher",
    "candy_bar": "snicker|milky way|musketeer|twix|butterfinger|mound|bounty|candy bar",
    "bean": "jelly ?bean|jelly belly",
    "chew": "starburst|chew",
}

# A flavour tells the kind only in the factions where it is likely to be the food itself.
_FLAVOURS = {
    "gummy": {},
    "confection": {"chew": "caramel|nougat|fudge", "nut": "almond"},
    "chips": {"nut": "nut|peanut(?! butter)|almond|cashew|pistachio"},
    "chocolate": {"chew": "fudge", "nut": "^chocolate (?:peanut|almond|raisin|coffee bean)s?$"},
    "cookies": {},
    "dietary": {
        "energy_bar": "bar|barre|riegel",
        "chip": "chip|crisp",
        "carrot": "carrot|carotte|karotten?|zanahoria",
        "celery": "celery|cucumber",
        "tofu": "tofu|cheese",
        "grapes": "grape|raisin|berry|berrie|blueberrie",
        "nut": "nut|peanut|almond|cashew|pistachio|walnut|hazelnut|amande|mandeln?",
    },
}
_DRINKS = {"can": "cola|soda|root beer|red bull|energy drink|lemonade|soft drink"}

_FACTION_KINDS = {
    "gummy": "bear",
    "confection": "wrapped_candy",
    "chips": "chip",
    "chocolate": "chocolate_bar",
    "cookies": "cookie",
    "dietary": "fruit",
    "alcohol": "glass",
}

# Each is the id of a symbol in static/img/snacks.svg.
KINDS = tuple(
    sorted(set(_CLUES).union(_DRINKS, _FACTION_KINDS.values(), *_FLAVOURS.values())),
)


def kind_of(label: Label) -> str:
    """The name decides, else the narrowest category that says anything, else the faction."""
    return shown_kind(label) or _FACTION_KINDS.get(label.faction, "wrapped_candy")


def shown_kind(label: Label) -> str | None:
    """The kind that the name or a category gives away."""
    return _kind(label.name, label.categories, label.faction)


@lru_cache(maxsize=4096)
def _kind(name: str, categories: tuple[str, ...], faction: str) -> str | None:
    # A category such as "biscuits-and-cakes" covers many snacks, and says nothing of the shape.
    narrow = [category for category in reversed(categories) if "-and-" not in category]
    for text in map(_plain_words, [name, *narrow]):
        for kind, clue in _clues_for(faction):
            if clue.search(text):
                return kind
    return None


@cache
def _clues_for(faction: str) -> list[tuple[str, re.Pattern[str]]]:
    shapes = _DRINKS if faction == "alcohol" else _CLUES
    clues = [*shapes.items(), *_FLAVOURS.get(faction, {}).items()]
    return [(kind, re.compile(rf"\b(?:{words})s?\b")) for kind, words in clues]


def _plain_words(text: str) -> str:
    unaccented = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return " ".join(re.findall("[a-z]+", unaccented.lower()))
