"""A Warmunchies Lite piece's stats and spells, each with its working."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from armybuilder.rules.armies.army import Unit
from armybuilder.rules.labels.label import Label, exact
from armybuilder.rules.labels.nutrients import MICRONUTRIENTS, NUTRIENTS, Nutrient
from armybuilder.rules.labels.pieces import GLASS_GRAMS, grams_a_piece, is_poured, serving_grams
from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.rulesets.lite.costings import CALORIES
from armybuilder.rules.wording import counted, number

KNOWN_FROM_PERCENT = 2
WEAKEST_CASTABLE = 2  # A die must roll under the strength.
MARCH = 6  # Inches: the least move in an army costed in points.
_DAILY_VALUES = [(each.id, each.key, each.daily_value or 1) for each in MICRONUTRIENTS]


class Stat(NamedTuple):
    id: str
    name: str
    nutrient: str  # Its key in a label.
    least: int
    unit: str = ""

    @property
    def is_bonus(self) -> bool:
        return self.id.endswith("_bonus")


LABEL_STATS = (
    Stat("cost", "Cost", "kcal", 1, " kcal"),
    Stat("move", "Move", "sodium_mg", 1, "″"),
    Stat("range", "Range", "carbs_g", 0, "″"),
    Stat("attack_dice", "Attack dice", "sugars_g", 1),
    Stat("attack_bonus", "Attack bonus", "protein_g", 0),
    Stat("defence_dice", "Defence dice", "fiber_g", 0),
    Stat("spell_range", "Spell range", "fat_g", 0, "″"),
    Stat("cast_dice", "Cast dice", "trans_fat_g", 1),
    Stat("dispel_dice", "Dispel dice", "saturated_fat_g", 1),
    Stat("spell_bonus", "Spell bonus", "cholesterol_mg", 0),
)


class Piece(Struct, frozen=True, kw_only=True):
    """The stat line of one piece."""

    squad_size: int
    hp: int
    cost: int
    move: int
    range: int
    attack_dice: int
    attack_bonus: int
    defence_dice: int
    spell_range: int
    cast_dice: int
    dispel_dice: int
    spell_bonus: int
    spells: dict[str, int]  # The strength of each spell that it knows.


@dataclass(frozen=True, kw_only=True)
class UnitProfile:
    name: str
    label: Label
    count: int
    piece: Piece | None  # None while the label lacks its serving.
    costing: Costing["UnitProfile"]

    @property
    def priced(self) -> bool:
        """False while the label lacks its serving. Such a squad cannot fight."""
        return self.piece is not None

    @property
    def can_fight(self) -> bool:
        return True

    @property
    def is_full_serving(self) -> bool:
        return self.piece is not None and self.count == self.piece.squad_size

    @property
    def marches(self) -> bool:
        """Whether it is faster than its label makes it."""
        return self.piece != piece_of(self.label)

    @cached_property
    def cost(self) -> int:
        return self.costing.cost(self)

    @property
    def grams(self) -> Fraction:
        return self.count * self.heaviest_model

    @property
    def heaviest_model(self) -> Fraction:
        return grams_a_piece(self.label) or Fraction()

    @property
    def portions(self) -> list[tuple[Label, Fraction]]:
        return [(self.label, self.grams)]


def profile_unit(unit: Unit, costing: Costing[UnitProfile] = CALORIES) -> UnitProfile:
    label, piece = unit.label, piece_of(unit.label)
    if piece and costing.id == "points" and piece.move < MARCH:
        piece = replace(piece, move=MARCH)
    return UnitProfile(name=unit.title, label=label, count=unit.count, piece=piece, costing=costing)


def piece_of(label: Label) -> Piece | None:
    """None if the label lacks its serving weight or piece count."""
    serving = _serving_of(label)
    return _piece(serving) if serving else None


def working_of(label: Label) -> dict[str, str]:
    """How each of the piece's stats and spells comes from the label, by id."""
    serving = _serving_of(label)
    return _working(serving) if serving else {}


def spell_ids(label: Label) -> list[str]:
    """The spells of `piece_of`, whose exact arithmetic is too slow for a whole dump."""
    grams = label.serving_g or (GLASS_GRAMS if is_poured(label) else 0)
    rounds_up_from = KNOWN_FROM_PERCENT - 0.5 - 1e-9
    return [
        id
        for id, key, daily_value in _DAILY_VALUES
        if key in label.per_100g and label.per_100g[key] * grams / daily_value >= rounds_up_from
    ]


class _Serving(NamedTuple):
    grams: Fraction
    pieces: Fraction
    per_100g: tuple[tuple[str, float], ...]

    @property
    def amounts(self) -> dict[str, Fraction]:
        hundreds = self.grams / 100
        return {key: exact(amount) * hundreds for key, amount in self.per_100g}


def _serving_of(label: Label) -> _Serving | None:
    grams, piece_grams = serving_grams(label), grams_a_piece(label)
    if not grams or not piece_grams:
        return None
    return _Serving(grams, grams / piece_grams, tuple(label.per_100g.items()))


@lru_cache(maxsize=1024)  # Exact arithmetic is slow, and every edit prices the whole army.
def _piece(serving: _Serving) -> Piece:
    amounts, pieces = serving.amounts, serving.pieces

    def share(key: str) -> int:
        amount = amounts.get(key)
        return math.ceil(_printed(amount, NUTRIENTS[key].unit) / pieces) if amount else 0

    percents = {each.id: _percent(each, amounts.get(each.key)) for each in MICRONUTRIENTS}
    return Piece(
        squad_size=max(1, _half_up(pieces)),
        hp=max(1, math.ceil(_printed(serving.grams, "g") / pieces)),
        **{stat.id: max(stat.least, share(stat.nutrient)) for stat in LABEL_STATS},
        spells={
            id: math.ceil(percent / pieces)
            for id, percent in percents.items()
            if percent >= KNOWN_FROM_PERCENT
        },
    )


@lru_cache(maxsize=1024)
def _working(serving: _Serving) -> dict[str, str]:
    """Apart from the piece, which a search wants for every snack that it lists."""
    piece, amounts, pieces = _piece(serving), serving.amounts, serving.pieces
    return {
        "squad_size": f"A serving is {counted(pieces, 'piece')}, so {piece.squad_size}.",
        "hp": _share_working("Weight", serving.grams, "g", pieces, least=1),
        **{stat.id: _stat_working(stat, amounts, pieces) for stat in LABEL_STATS},
        **{
            each.id: _spell_working(each, amounts[each.key], pieces, piece.spells[each.id])
            for each in MICRONUTRIENTS
            if each.id in piece.spells
        },
    }


def _stat_working(stat: Stat, amounts: dict[str, Fraction], pieces: Fraction) -> str:
    nutrient, amount = NUTRIENTS[stat.nutrient], amounts.get(stat.nutrient)
    if amount is None:
        return f"{nutrient.name}: not on the label, so the least, {stat.least}."
    return _share_working(nutrient.name, amount, nutrient.unit, pieces, stat.least)


def _share_working(name: str, amount: Fraction, unit: str, pieces: Fraction, least: int) -> str:
    printed = _printed(amount, unit)
    share = printed / pieces
    value = math.ceil(share)
    text = (
        f"{name}: {number(printed)} {unit} a serving ÷ {counted(pieces, 'piece')} = {number(share)}"
    )
    if value < least:
        return f"{text}, but the least is {least}."
    return f"{text}." if value == share else f"{text}, rounded up to {number(value)}."


def _spell_working(nutrient: Nutrient, amount: Fraction, pieces: Fraction, strength: int) -> str:
    return (
        f"{number(amount)} {nutrient.unit} a serving is {_percent(nutrient, amount)}% of the Daily "
        f"Value; ÷ {counted(pieces, 'piece')} and rounded up, strength {strength}."
    )


def _printed(amount: Fraction, unit: str) -> Fraction:
    """Rounded as a printed label would have it."""
    return Fraction(_half_up(amount, 10), 10) if unit == "g" else Fraction(_half_up(amount))


def _percent(nutrient: Nutrient, amount: Fraction | None) -> int:
    """Of the Daily Value."""
    if not amount or not nutrient.daily_value:
        return 0
    return _half_up(amount / exact(nutrient.daily_value), 100)


def _half_up(amount: Fraction, times: int = 1) -> int:
    return (2 * times * amount.numerator + amount.denominator) // (2 * amount.denominator)
