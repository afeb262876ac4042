"""What leaves the table gets eaten."""

import re

from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.label import USDA, Label
from armybuilder.rules.labels.pieces import grams_a_piece
from battles.engine.events import Event, Meal


def meal_of(label: Label, grams: float, killer: int) -> Meal:
    """So many grams of a snack. What it may contain counts as much as what it does."""
    kcal = label.per_100g.get("kcal")
    known = allergens_of(label)
    return Meal(
        killer=killer,
        snack=label.name,
        grams=round(grams, 2),
        kcal=None if kcal is None else round(kcal * grams / 100, 1),
        allergens=tuple(sorted({*known.contains, *known.traces})) if known.is_complete else None,
        helping=helping_of(label, grams),
        pieces=round(pieces_in(label, grams), 2),
    )


def eating(label: Label, grams: float, *, killer: int, piece: str) -> Event:
    """The event of so many grams of `piece` being eaten. The match adds who gets them."""
    meal = meal_of(label, grams, killer)
    noise = "Gulp" if label.faction == "alcohol" else "Chomp"
    text = f"{noise}! {meal.helping[0].upper()}{meal.helping[1:]} became a snack."
    return Event(text, killer, meal=meal, kind="eat", piece=piece)


def helping_of(label: Label, grams: float) -> str:
    """So many grams as they would be counted at the table: "3 gummy bears"."""
    one, many = _piece_names(label)
    halves = round(2 * pieces_in(label, grams))
    if halves < 2:
        article = "an" if one[0].lower() in "aeiou" else "a"
        return f"{'half' if halves else 'a bit of'} {article} {one}"
    return f"{halves // 2:,}{'½' * (halves % 2)} {one if halves == 2 else many}"


def pieces_in(label: Label, grams: float) -> float:
    return grams / float(grams_a_piece(label) or grams)


def _piece_names(label: Label) -> tuple[str, str]:
    """Only the pantry names a snack by its single piece. Any other name is a whole pack's."""
    if label.source != USDA or label.name[0].isdigit():
        return f"piece of {label.name}", f"pieces of {label.name}"
    one = label.name.partition(",")[0]
    if not label.brand:
        one = one[0].lower() + one[1:]
    if one.endswith("s"):
        return f"piece of {one}", one
    if re.search("(ch|sh|x|ato)$", one):
        return one, one if one.endswith("fish") else f"{one}es"
    return one, re.sub("(?<=[^aeiou])y$", "ie", one) + "s"
