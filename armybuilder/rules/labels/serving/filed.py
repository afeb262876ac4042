"""A serving as a database has it, read in the light of the rest of the label."""

import re

from msgspec.structs import replace

from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.serving.reader import read_serving
from armybuilder.rules.plain_text import one_line

LEAST_DRINK_GRAMS = 5
LEAST_UNCOUNTED_GRAMS = 1
LONGEST_DOUBTED = 40

_NUMBERED_WORD = re.compile(r"\b\d+ [^\W\d_]{3,}")


def with_filed_serving(label: Label, text: str, stated_grams: float | None = None) -> Label:
    """A weight that is too small to believe, as "250 mg" of soda is, becomes a question."""
    names = tuple(_NUMBERED_WORD.findall(f"{label.brand}, {label.name}"))
    grams, pieces = read_serving(text, stated_grams=stated_grams, names=names)
    least = 0 if pieces else LEAST_UNCOUNTED_GRAMS
    is_small_sweet = label.faction in ("confection", "dietary") and "mg" not in text.lower()
    if label.faction == "alcohol":
        least = LEAST_DRINK_GRAMS
    elif is_small_sweet:  # One mint
        least = 0
    if grams and grams < least:
        doubted = one_line(text or f"{grams:g} g", LONGEST_DOUBTED)
        return replace(label, pieces_per_serving=pieces, doubted_serving=doubted)
    return replace(label, serving_g=grams, pieces_per_serving=pieces)
