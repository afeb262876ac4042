"""What a snack is found by: its words, and the tags that the filters ask for."""

from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.faction_guesses import is_alcoholic
from armybuilder.rules.labels.label import OPEN_FOOD_FACTS, USDA, Label
from armybuilder.rules.labels.makers import maker_of
from armybuilder.rules.plain_text import words
from armybuilder.rules.rulesets.lite.profiles import spell_ids

ALCOHOLIC = "alcoholic"
ALLERGENS_KNOWN = "declared"
LONGEST_WORDS = 300
OWN_RANK, PANTRY_RANK = 0, 1


def words_of(label: Label) -> str:
    """Each word follows a space, so that a search can match the starts of words."""
    distinct = dict.fromkeys(words(f"{label.name} {label.brand}"))
    return f" {' '.join(distinct)}"[:LONGEST_WORDS]


def shared_rank(label: Label) -> int:
    """The pantry comes first. Of a dump, full labels come before partial.

    A search reads snacks in this order until it has a page, so the order must owe nothing to their
    words: with short names first, a long query would read most of them.
    """
    if label.source != OPEN_FOOD_FACTS and not (label.source == USDA and label.barcode):
        return PANTRY_RANK
    gaps = (not label.per_100g) + (not label.serving_g) + (not label.pieces_per_serving)
    return PANTRY_RANK + 1 + gaps


def tags_of(label: Label) -> str:
    """Ids of faction, maker, spells and allergens, which never clash, with a space each side."""
    tags = [label.faction, maker_of(label), *spell_ids(label)]
    allergens = allergens_of(label)
    if allergens.is_complete:
        tags.append(ALLERGENS_KNOWN)
    tags += [*allergens.contains, *allergens.traces]
    if is_alcoholic(label):
        tags.append(ALCOHOLIC)
    return f" {' '.join(filter(None, tags))} "
