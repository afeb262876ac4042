"""The special rules that suit a snack, going by the original game's examples."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from armybuilder.rules.armies.army import Army
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.pieces import grams_a_piece
from armybuilder.rules.plain_text import folded
from armybuilder.rules.rulesets.warmunchies.factions import UNIQUE_FACTIONS
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES


class Suggestions(NamedTuple):
    given: tuple[str, ...]  # A new unit starts with these.
    possible: tuple[str, ...]  # These suit it too, if the player likes.


class _Clue(NamedTuple):
    factions: str
    words: str  # A pattern for the name and brand, then the categories. Plurals match too.
    given: str = ""
    possible: str = ""
    unless: str = ""
    weighs: Callable[[float], bool] = lambda grams: True


_FRUIT = "fruit|cherry|cherries|strawberry|raspberry|blueberry|apple|apricot|lemon|orange|fig"
_COATED = r"(?:chocolate|fudge) (?:coated|covered|dipped)|enrobe|thin mint|tagalong|samoa"
_PIE = "pie|tarte|tartelette|turnover"

_CLUES = (
    _Clue("gummy", "worm|megaworm|snake|wurmer|gusano|vers", "worm", "sour hover defensive_line"),
    _Clue("gummy", "worm|megaworm|snake|python", "carrier", weighs=lambda grams: grams > 100),
    _Clue("gummy", "frog|frosche?|grenouille|rana", "swarm"),
    _Clue("gummy", "gummiburst|gusher|filled|juicy burst|gefullt", "fruit_filled"),
    _Clue(
        "gummy", "twizzler|licorice|liquorice|vine|lace|strip|belt|leather", "", "defensive_line"
    ),
    _Clue(
        "gummy confection alcohol",
        r"sour|sauer|saure|acide|acidule\w*|warhead",
        "sour",
        unless="sour cream",
    ),
    _Clue("confection", "tic ?tac|boston baked bean|nerd", "swarm", unless="rope|jelly bean"),
    _Clue("confection", r"\w+", "", "swarm", weighs=lambda grams: 0 < grams < 1.5),
    _Clue("confection", "taffy|taffies|laffytaffy|airhead", "taffy"),
    _Clue("confection", "starburst|tootsie|chew|nougat|bit o honey", "", "taffy", unless="gum"),
    _Clue("confection", r"caramel|karamell\w*|carambar", "caramel"),
    _Clue("confection", "toffee|fudge", "", "caramel"),
    _Clue("chips", "pringle|stacking|stax|chipsletten|chips tuile", "fun_dont_stop stack"),
    _Clue("chips", r"cheeto|wotsit|chee[sz]e? (?:puff|curl|ball|doodle)", "dreaded_dust"),
    _Clue("chips", "cheddar|nacho|flamin", "", "dreaded_dust"),
    _Clue("chips", "pretzel|bretzel|brezeln?|salzstangen", "pretzel"),
    _Clue("chocolate", r"cherry|cherries|cordial|mon cheri|cerise|kirsch\w*", "fruit_filled"),
    _Clue("chocolate", "hollow|creux|hohlfigur", "hollow"),
    _Clue("chocolate", "santa|rabbit|bunny|egg|lapin|osterhase|weihnachtsmann", "", "hollow"),
    _Clue(
        "chocolate",
        r"chocolate bar|hershey\w* bar|special dark|goodbar|kit ?kat|toblerone|tablette|tafel",
        "breakaway carrier",
        unless="snicker|milky way|musketeer|twix|butterfinger|bounty|chunky",
        weighs=lambda grams: grams >= 25,
    ),
    _Clue(
        "chocolate", "bar|barre|riegel", "", "breakaway carrier", weighs=lambda grams: grams >= 25
    ),
    _Clue(
        "chocolate", r"sampler|assorted|assortment|assortiment|whitman|selection box", "assorted"
    ),
    _Clue("cookies", _COATED, "chocolate_coating"),
    _Clue(
        "cookies",
        f"pop ?tart|toaster pastr(?:y|ie)|fig (?:bar|roll)|newton|(?:{_FRUIT}|jam) filled",
        "fruit_filled",
        unless="pop ?tarts? (?:frosted )?(?:choc|smore|cookie|cinnamon|hot|confetti|peanut|vanilla)"
        r"\w*",
    ),
    _Clue("cookies", _PIE, "fruit_filled carrier", weighs=lambda grams: grams > 200),
    _Clue(
        "cookies",
        _PIE,
        "fruit_filled chemical_composition",
        unless="moon|choco|creme|whoopie",
        weighs=lambda grams: grams <= 200,
    ),
    _Clue("dietary", "tofu", "tofu"),
    _Clue(
        "dietary",
        "(?:energy|protein|meal) bar|power ?bar|clif|luna|barre energetique",
        "energy_filled carrier",
    ),
    _Clue("dietary", "(?:granola|cereal) bar", "", "energy_filled"),
    _Clue("alcohol", "screwdriver|sunrise|mimosa|daiquiri|colada", "fruit_filled cocktail"),
    _Clue("alcohol", "bloody mary|cocktail|margarita|mojito|martini|whiske?y sour", "cocktail"),
    _Clue("alcohol", "tequila shooter", "sour"),
    _Clue(
        "alcohol",
        "ipa|ale|stout|porter|lager|beer|biere|bier|cerveza|budweiser|bud light|malt",
        "malted",
        unless="root beer|ginger",
    ),
)


def suggestions_for(label: Label) -> Suggestions:
    text = folded(" ".join((label.name, label.brand, *label.categories)))
    return _suggest(text, label.faction, float(grams_a_piece(label) or 0))


@lru_cache(maxsize=1024)
def _suggest(text: str, faction: str, grams: float) -> Suggestions:
    clues = [
        clue
        for clue in _CLUES
        if faction in clue.factions.split()
        and clue.weighs(grams)
        and _mentions(text, clue.words)
        and not (clue.unless and _mentions(text, clue.unless))
    ]
    given = {rule for clue in clues for rule in clue.given.split()}
    possible = {rule for clue in clues for rule in clue.possible.split()} - given
    return Suggestions(
        tuple(rule for rule in SPECIAL_RULES if rule in given),
        tuple(rule for rule in SPECIAL_RULES if rule in possible),
    )


def _mentions(text: str, pattern: str) -> bool:
    return re.search(rf"\b(?:{pattern})s?\b", text) is not None


def customary_rules(label: Label, army: Army) -> set[str]:
    """What a player may choose unasked. Any other choice is "by agreement"."""
    given, possible = suggestions_for(label)
    optional = (rule.id for rule in SPECIAL_RULES.values() if rule.optional)
    borrowed = UNIQUE_FACTIONS[army.unique_faction].borrows if army.unique_faction else ()
    return {*given, *possible, *optional, *borrowed}
