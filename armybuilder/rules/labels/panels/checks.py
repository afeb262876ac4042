"""Settling each figure, by setting it against all else that the panel says.

A recogniser drops decimal points and takes a "g" for a 9. A figure is mended only where another
bears the mending out, and is then marked as doubtful. One that stays unsure is left out.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from armybuilder.rules.labels.nutrients import (
    KJ_PER_KCAL,
    NUTRIENTS,
    SODIUM_MG_PER_SALT_G,
    tidy,
)
from armybuilder.rules.labels.panels.table import Table
from armybuilder.rules.labels.panels.tokens import Figure
from armybuilder.rules.labels.panels.vocabulary import SALT
from armybuilder.rules.labels.warnings import PURE_FAT_KCAL, kcal_from_nutrients

LEGIBLE = 0.8  # Of the recogniser's score.
CLEAR = 0.93

_GRAMS = {"g": 1, "mg": 1e-3, "mcg": 1e-6, "ug": 1e-6}
# Before 2016, and since. Those of vitamins changed too, but older panels give them no amounts.
_DAILY_VALUES = {
    "fat_g": (65, 78),
    "saturated_fat_g": (20,),
    "cholesterol_mg": (300,),
    "sodium_mg": (2400, 2300),
    "carbs_g": (300, 275),
    "fiber_g": (25, 28),
} | {key: (each.daily_value,) for key, each in NUTRIENTS.items() if each.daily_value}
_MOST_PER_100G = {
    "kcal": PURE_FAT_KCAL,
    "kj": PURE_FAT_KCAL * KJ_PER_KCAL,
    SALT: 10,
    "sodium_mg": 15 * SODIUM_MG_PER_SALT_G,
    "cholesterol_mg": 800,
}
_ENERGY_SUM = ("kcal", "fat_g", "carbs_g", "protein_g")
_WHOLES = {
    "saturated_fat_g": "fat_g",
    "trans_fat_g": "fat_g",
    "sugars_g": "carbs_g",
}


@dataclass
class Choice:
    """What one figure may be."""

    read: list[float] = field(default_factory=list)  # Once for each look that read it legibly.
    guesses: set[float] = field(default_factory=set)  # Faint readings, and mendings.
    too_large: list[float] = field(default_factory=list)  # Readings that no food could have.
    is_clear: bool = False
    is_borne_out: bool = False
    is_disputed: bool = False
    amount: float | None = None

    @property
    def options(self) -> set[float]:
        return {*self.read, *self.guesses}

    @property
    def is_doubtful(self) -> bool:
        is_sure = self.is_borne_out or self.is_clear or len(self.read) > 1
        return self.is_disputed or set(self.read) != {self.amount} or not is_sure

    def narrow(self, fitting: set[float]) -> None:
        """To the options that some check allows. As it was read comes before any guess."""
        best = fitting.intersection(self.read) or fitting
        self.amount = next(iter(best)) if len(best) == 1 else None

    def dispute(self) -> None:
        """Packs have misprints and odd sums too, so what was twice read clearly is only marked."""
        self.is_disputed = True
        if not (self.is_clear and len(self.read) > 1 and set(self.read) == {self.amount}):
            self.amount = None


def settled(tables: Sequence[Table], grams: float | None) -> dict[str, Choice]:
    """From every look at one panel, whose figures are for so many grams."""
    keys = dict.fromkeys(
        key for table in tables for key, cell in table.cells.items() if cell.amount
    )
    choices = {key: _choice(key, tables, grams) for key in keys}
    if kilojoules := choices.pop("kj", None):
        _check_kilojoules(choices.setdefault("kcal", Choice()), kilojoules)
    if choices.keys() >= set(_ENERGY_SUM):
        _check_energy(choices, tables[0].is_per_serving)
    for part, whole in _WHOLES.items():
        if part in choices and whole in choices:
            _check_part(choices[part], choices[whole])
    if any(key not in choices or choices[key].amount is None for key in _ENERGY_SUM):
        for choice in choices.values():  # With no sum to check, its lines may have slipped.
            choice.is_disputed |= not choice.is_borne_out and choice.amount != 0
    return choices


def _choice(key: str, tables: Sequence[Table], grams: float | None) -> Choice:
    choice = Choice()
    most = _most(key) * (grams or 500) / 100
    witnesses: list[tuple[float, float]] = []
    for table in tables:
        if not (cell := table.cells.get(key)):
            continue
        witnesses += _witnesses(key, table)
        if (figure := cell.amount) and (size := _unit_size(figure, key)):
            has_lost_unit = not figure.unit and _prints_units(table)
            read, *guesses = (tidy(each * size) for each in _numbers(figure, has_lost_unit))
            choice.guesses |= {each for each in (read, *guesses) if each <= most}
            if read > most:
                choice.too_large.append(read)
            is_whole = not (has_lost_unit and figure.digits[-1] in "980" and read)
            if is_whole and figure.box.score >= LEGIBLE and read <= most:
                choice.read.append(read)
                choice.is_clear |= figure.box.score >= CLEAR
    fitting = {each for each in choice.options if any(a <= each <= b for a, b in witnesses)}
    choice.narrow(fitting or set(choice.read))
    choice.is_borne_out = bool(fitting) and choice.amount is not None
    if witnesses and not fitting:
        choice.dispute()
        if sum(any(_witnesses(key, table)) for table in tables if key in table.cells) > 1:
            choice.amount = None  # What contradicts it was read twice too.
    return choice


def _most(key: str) -> float:
    if key in _MOST_PER_100G or key.endswith("_g"):
        return _MOST_PER_100G.get(key, 110)
    return 15 * _DAILY_VALUES[key][0]


def _unit_size(figure: Figure, key: str) -> float | None:
    """In the key's unit. Sodium may be in grams; any other odd unit is a misreading."""
    unit = key.rpartition("_")[2]
    if figure.unit in ("", unit) or (figure.unit, unit) == ("mcg", "ug"):
        return 1
    is_convertible = key == SALT or (unit != "g" and (figure.unit != "g" or figure.number < 5))
    if is_convertible and figure.unit in _GRAMS and unit in _GRAMS:
        return _GRAMS[figure.unit] / _GRAMS[unit]
    return None


def _prints_units(table: Table) -> bool:
    """Beside its figures, and not in a column of their own."""
    amounts = [cell.amount for cell in table.cells.values() if cell.amount]
    return sum(figure.unit in _GRAMS for figure in amounts) >= 2


def _numbers(figure: Figure, has_lost_unit: bool) -> Iterator[float]:
    """As it was read, and then what it may have been."""
    digits = figure.digits
    if has_lost_unit and len(digits) > 1 and digits[-1] in "980":
        yield _as_read(digits)
        digits = digits[:-1].rstrip(".") or "0"
    yield _as_read(digits)
    if digits.isdecimal() and not digits.startswith("0") and figure.unit not in ("kcal", "kj"):
        yield from (int(digits) / 10**places for places in range(1, min(3, len(digits))))


def _as_read(digits: str) -> float:
    return float(f"0.{digits[1:]}" if digits.isdecimal() and digits.startswith("0") else digits)


def _witnesses(key: str, table: Table) -> Iterator[tuple[float, float]]:
    """The ranges that the figure's percentage, and its other column, put it in."""
    _, percent, beside = table.cells[key]
    if percent and percent.box.score >= 0.6:
        step = 1 if key.endswith("_g") or percent.number < 10 else 3 if percent.number < 50 else 6
        for daily in _DAILY_VALUES.get(key, ()):
            slack = daily * step / 100 + (0.5 if key.endswith("_g") else min(5, daily / 100))
            yield percent.number * daily / 100 - slack, percent.number * daily / 100 + slack
    if beside and beside.number and table.ratio and (size := _unit_size(beside, key)):
        # A serving's "0.5 g" is often "less than 0.5 g".
        rounding = 0.5 if beside.number == 0.5 else 0.6 / 10 ** len(beside.digits.partition(".")[2])
        low, high = beside.number * 0.95 - rounding, beside.number * 1.05 + rounding
        yield low * size / table.ratio, high * size / table.ratio


def _check_kilojoules(kcal: Choice, kilojoules: Choice) -> None:
    fitting = {
        each
        for each, other in product(kcal.options, kilojoules.options)
        if math.isclose(each, other / KJ_PER_KCAL, rel_tol=0.04, abs_tol=1)
    }
    if fitting:
        kcal.narrow(fitting)
        kcal.is_borne_out, kcal.is_disputed = True, False
    elif kilojoules.amount is not None:
        converted = round(kilojoules.amount / KJ_PER_KCAL, 1)
        if not kcal.options:
            kcal.read, kcal.amount = [converted] * len(kilojoules.read), converted
            kcal.is_clear = not kilojoules.is_doubtful
        elif not kcal.is_borne_out:
            kcal.guesses.add(converted)
            kcal.dispute()


def _check_energy(choices: dict[str, Choice], is_per_serving: bool) -> None:
    four = [choices[key] for key in _ENERGY_SUM]
    fibre = (choices["fiber_g"].amount or 0) if "fiber_g" in choices else 0

    def fits(amounts: Sequence[float], tolerance: float) -> bool:
        expected = kcal_from_nutrients(dict(zip(_ENERGY_SUM, amounts, strict=True)))
        # Fibre is within an American carbohydrate figure, and on top of a European one.
        low, high = (-4 * fibre - 12, 12) if is_per_serving else (-2 * fibre - 3, 2 * fibre + 3)
        return low - tolerance * expected <= amounts[0] - expected <= high + tolerance * expected

    amounts = [each.amount for each in four if each.amount is not None]
    if len(amounts) == len(four) and fits(amounts, 0.08):
        return
    options = [{each.amount or 0} if each.is_borne_out else each.options for each in four]
    fitting = [each for each in product(*options) if fits(each, 0.04)]

    def mendings(amounts: Sequence[float]) -> int:
        return sum(amount not in each.read for amount, each in zip(amounts, four, strict=True))

    fewest = min(map(mendings, fitting), default=0)
    for index, choice in enumerate(four):
        if fitting:
            choice.narrow({each[index] for each in fitting if mendings(each) == fewest})
        elif all(options) and not choice.is_borne_out:
            choice.dispute()


def _check_part(part: Choice, whole: Choice) -> None:
    if whole.amount is None or (part.amount is not None and part.amount <= whole.amount + 0.5):
        return
    if part.is_disputed:
        part.amount = None
        return
    fitting = {each for each in part.options if each <= whole.amount}
    # The largest, since "228" of 23 g is 22.8 far more often than 2.28.
    if fitting and min(part.read or part.too_large, default=0) > 3 * whole.amount:
        part.amount = max(fitting)
    else:
        part.narrow(fitting.intersection(part.read))
