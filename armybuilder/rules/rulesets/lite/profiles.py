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
    reading = _read(label)
    return reading.piece if reading else None


def working_of(label: Label) -> dict[str, str]:
    """How each of the piece's stats and spells comes from the label, by id."""
    reading = _read(label)
    return reading.working if reading else {}


def spell_ids(label: Label) -> list[str]:
    """The spells of `piece_of`, whose exact arithmetic is too slow for a whole dump."""
    grams = label.serving_g or (GLASS_GRAMS if is_poured(label) else 0)
    rounds_up_from = KNOWN_FROM_PERCENT - 0.5 - 1e-9
    return [
        id
        for id, key, daily_value in _DAILY_VALUES
        if key in label.per_100g and label.per_100g[key] * grams / daily_value >= rounds_up_from
    ]


class _Reading(NamedTuple):
    piece: Piece
    working: dict[str, str]


def _read(label: Label) -> _Reading | None:
    serving, piece_grams = serving_grams(label), grams_a_piece(label)
    if not serving or not piece_grams:
        return None
    return _read_serving(serving, serving / piece_grams, tuple(label.per_100g.items()))


@lru_cache(maxsize=1024)  # Exact arithmetic is slow, and every edit prices the whole army.
def _read_serving(
    grams: Fraction, pieces: Fraction, per_100g: tuple[tuple[str, float], ...]
) -> _Reading:
    amounts = {key: exact(amount) * grams / 100 for key, amount in per_100g}
    squad_size = max(1, _half_up(pieces))
    figures = {
        "squad_size": (squad_size, f"A serving is {counted(pieces, 'piece')}, so {squad_size}."),
        "hp": _share("Weight", grams, "g", pieces, least=1),
        **{stat.id: _stat(stat, amounts.get(stat.nutrient), pieces) for stat in LABEL_STATS},
    }
    spells = {
        nutrient.id: spell
        for nutrient in MICRONUTRIENTS
        if (spell := _spell(nutrient, amounts.get(nutrient.key), pieces))
    }
    piece = Piece(
        **{id: value for id, (value, _) in figures.items()},
        spells={id: strength for id, (strength, _) in spells.items()},
    )
    return _Reading(piece, {id: working for id, (_, working) in (figures | spells).items()})


def _stat(stat: Stat, amount: Fraction | None, pieces: Fraction) -> tuple[int, str]:
    nutrient = NUTRIENTS[stat.nutrient]
    if amount is None:
        return stat.least, f"{nutrient.name}: not on the label, so the least, {stat.least}."
    return _share(nutrient.name, amount, nutrient.unit, pieces, stat.least)


def _share(name: str, amount: Fraction, unit: str, pieces: Fraction, least: int) -> tuple[int, str]:
    """One piece's share of an amount, after rounding that amount as a printed label would."""
    printed = Fraction(_half_up(amount * 10), 10) if unit == "g" else Fraction(_half_up(amount))
    share = printed / pieces
    value = math.ceil(share)
    text = (
        f"{name}: {number(printed)} {unit} a serving ÷ {counted(pieces, 'piece')} = {number(share)}"
    )
    if value < least:
        return least, f"{text}, but the least is {least}."
    return value, f"{text}." if value == share else f"{text}, rounded up to {number(value)}."


def _spell(nutrient: Nutrient, amount: Fraction | None, pieces: Fraction) -> tuple[int, str] | None:
    if not amount or not nutrient.daily_value:
        return None
    percent = _half_up(100 * amount / exact(nutrient.daily_value))
    if percent < KNOWN_FROM_PERCENT:
        return None
    strength = math.ceil(percent / pieces)
    return strength, (
        f"{number(amount)} {nutrient.unit} a serving is {percent}% of the Daily Value; "
        f"÷ {counted(pieces, 'piece')} and rounded up, strength {strength}."
    )


def _half_up(amount: Fraction) -> int:
    return math.floor(amount + Fraction(1, 2))
