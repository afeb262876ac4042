"""What a snack is found by: its words, and the tags that the filters ask for."""

from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.faction_guesses import is_alcoholic
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.makers import maker_of
from armybuilder.rules.plain_text import words
from armybuilder.rules.rulesets.lite.profiles import spell_ids

ALCOHOLIC = "alcoholic"
ALLERGENS_KNOWN = "declared"
MOST_QUERY_WORDS = 8
LONGEST_WORDS = 300


def words_of(label: Label) -> str:
    """Each word follows a space, so that a search can match the starts of words."""
    name = words(label.name)
    run_together = ["".join(name[:2])] if len(name) > 1 and len(name[0]) < 5 else []  # "kitkat"
    distinct = dict.fromkeys((*name, *words(label.brand), *run_together))
    return f" {' '.join(distinct)}"[:LONGEST_WORDS]


def stems_of(query: str) -> list[str]:
    """The starts of words that a query asks for, longest first. "Gummies" finds "gummy"."""
    stems = {
        word.removesuffix("ies").removesuffix("s") if len(word) > 4 else word
        for word in words(query)
    }
    return sorted(stems, key=lambda stem: (-len(stem), stem))[:MOST_QUERY_WORDS]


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
