"""What a photographed panel says, for a player to confirm."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from armybuilder.rules.labels.label import TYPED, Label
from armybuilder.rules.labels.nutrients import MICRONUTRIENTS, NUTRIENTS, SODIUM_MG_PER_SALT_G, tidy
from armybuilder.rules.labels.panels.boxes import Box
from armybuilder.rules.labels.panels.checks import LEGIBLE, Choice, settled
from armybuilder.rules.labels.panels.contains import with_photographed_allergens
from armybuilder.rules.labels.panels.locating import levelled
from armybuilder.rules.labels.panels.table import Table, table_in
from armybuilder.rules.labels.panels.vocabulary import SALT
from armybuilder.rules.wording import number

UNSURE = "This was hard to read. Check it."
UNREAD = "This could not be read."

_MACRONUTRIENTS = ("fat_g", "carbs_g", "protein_g")


class Reading(NamedTuple):
    """Figures are as printed: per serving if the label's `style` is "us", and else per 100 g."""

    facts: Label  # The style, serving and allergens.
    amounts: dict[str, float]
    percents: dict[str, float]  # Of a vitamin's or mineral's Daily Value.
    doubts: dict[str, str]  # By a nutrient's key, or "serving_g".

    @property
    def keys(self) -> list[str]:
        """Of the lines that were read."""
        return list(self.amounts | self.percents)

    @property
    def warnings(self) -> list[str]:
        """For a reader of `label`, who has no form to see them in."""
        names = {key: each.name for key, each in NUTRIENTS.items()} | {"serving_g": "Serving size"}
        warnings = [f"{names[key]}: {doubt}" for key, doubt in self.doubts.items()]
        if not self.label.per_100g:
            read = (
                f"{names[key]} {number(amount)} {NUTRIENTS[key].unit}"
                for key, amount in self.amounts.items()
            )
            warnings.append(f"A serving, of unknown weight, has: {', '.join(read)}.")
        return warnings

    @property
    def label(self) -> Label:
        """It has no figures if they are for a serving of unknown weight."""
        grams = self.facts.serving_g if self.facts.style == "us" else 100
        if not grams:
            return self.facts
        shares = {
            key: percent * (NUTRIENTS[key].daily_value or 0) / 100
            for key, percent in self.percents.items()
            if not self.amounts.get(key)
        }
        per_100g = {key: tidy(each * 100 / grams) for key, each in (self.amounts | shares).items()}
        return replace(self.facts, per_100g=per_100g)


def read_panel(looks: Sequence[Sequence[Box]]) -> Reading | None:
    """From the text of the whole photo, and then of any closer looks. None if it has no panel."""
    looks = [levelled(boxes) for boxes in looks]
    tables: list[Table] = []
    for boxes in reversed(looks):
        if table := table_in(boxes, *tables[:1]):
            tables.append(table)
    # A look that missed the heading "per 100 g" took the wrong column.
    tables = [table for table in tables if not table.is_per_serving] or tables
    if not tables:
        return None
    is_per_serving = tables[0].is_per_serving
    choices = settled(tables, None if is_per_serving else 100)
    grams = _agreed(each for table in tables if (each := _serving_grams(table, choices)))
    if is_per_serving and grams:
        choices = settled(tables, grams)
    if salt := choices.pop(SALT, None):
        choices["sodium_mg"] = salt

    # An amount and its percentage that disagree cannot both be right.
    unsupported = {key for key, each in choices.items() if not each.is_borne_out}
    percents = {key: each for key, each in _percents(tables).items() if key not in unsupported}
    amounts = {key: each.amount for key, each in choices.items() if each.amount is not None}
    if salt and salt.amount:
        amounts["sodium_mg"] = tidy(salt.amount * SODIUM_MG_PER_SALT_G)
    if len(amounts) < 2:
        return None
    doubts = {key: UNSURE for key in amounts if choices[key].is_doubtful}
    expected = ("kcal", *_MACRONUTRIENTS, "sodium_mg", *choices)
    doubts |= {key: UNREAD for key in expected if key not in amounts | percents}
    if is_per_serving and not grams:
        doubts["serving_g"] = UNREAD

    pieces = _agreed(table.serving.pieces for table in tables if table.serving.grams == grams)
    facts = Label(
        name="",
        source=TYPED,
        style="us" if is_per_serving else "eu",
        serving_g=grams,
        pieces_per_serving=pieces,
    )
    return Reading(with_photographed_allergens(facts, looks), amounts, percents, doubts)


def _agreed(numbers: Iterable[float | None]) -> float | None:
    known = set(numbers) - {None}
    return known.pop() if len(known) == 1 else None


def _serving_grams(table: Table, choices: dict[str, Choice]) -> float | None:
    """Unless the figures show it to be misread."""
    grams = table.serving.grams
    if grams and table.is_per_serving:
        contents = sum(choices[key].amount or 0 for key in _MACRONUTRIENTS if key in choices)
        return grams if contents <= grams * 1.1 + 1.5 else None
    if grams and table.ratio:
        return grams if math.isclose(grams, table.ratio * 100, rel_tol=0.08) else None
    return grams


def _percents(tables: Sequence[Table]) -> dict[str, float]:
    percents = {}
    for key in (nutrient.key for nutrient in MICRONUTRIENTS):
        printed = [table.cells[key].percent for table in tables if key in table.cells]
        numbers = [each.number for each in printed if each and each.box.score >= LEGIBLE]
        if (percent := _agreed(numbers)) is not None and percent <= 1000:
            percents[key] = percent
    return percents
