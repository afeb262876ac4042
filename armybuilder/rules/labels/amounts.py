"""Amounts as packs and people write them: "2,5", "less than 1g", "1 1/2", "1 oz (28g)"."""

import math
import re
import unicodedata
from typing import NamedTuple

from armybuilder.rules.labels.nutrients import KJ_PER_KCAL, tidy
from armybuilder.rules.labels.serving import vocabulary

PIECES = "pieces"  # The unit that any noun stands for: "15 chips".

_UNKNOWN = {"", "-", "–", "—", "?", "na", "n/a", "#n/a", "null", "none", "nan", "unknown"}
_NEXT_TO_NONE = {"trace", "traces", "tr", "spuren", "trazas"}
_LONGEST = 40

# What each unit measures, and how large it is.
_UNITS: dict[str, tuple[str, float]] = {
    **{
        name: ("weight", grams)
        for names, grams in vocabulary.UNITS.items()
        for name in names.split()
    },
    **dict.fromkeys(["pound", "pounds"], ("weight", 453.6)),
    **dict.fromkeys(["kilo", "kilos", "kilogram", "kilograms"], ("weight", 1000)),
    # Never converted: grams where milligrams belong are a line out of place, or salt for sodium.
    "mg": ("milligrams", 1),
    **dict.fromkeys(["μg", "mcg", "ug"], ("micrograms", 1)),
    **dict.fromkeys(["kcal", "cal", "cals", "calorie", "calories"], ("energy", KJ_PER_KCAL)),
    "kj": ("energy", 1),
    **dict.fromkeys(["in", "inch", "inches", '"', "”", "′′"], ("length", 2.54)),
    "cm": ("length", 1),
    "%": ("share", 1),
    PIECES: (PIECES, 1),
}
_POUNDS = ("lb", "lbs", "pound", "pounds")
_IMPERIAL = vocabulary.IMPERIAL.union(_POUNDS)
# These make a count something other than so many pieces: "2 cups", "1 bag".
_NOT_PIECES = {*vocabulary.MEASURES, *vocabulary.PACKS, *vocabulary.DENOMINATORS, *_UNITS}
# These leave a sum for the reader: "2 or 3", "2 x 25 g", "5 g per 100 g", "2 dozen".
_ARITHMETIC = {*vocabulary.RANGES, *vocabulary.TIMES, *vocabulary.EACH, *vocabulary.ROUGH_NUMBERS}
_ARITHMETIC |= vocabulary.LINKS - {"in"}

_HEDGES = re.compile(
    r"[<≤~≈]|^\+|(?<![a-z])(?:about|around|roughly|approx(?:imately)?|aprox|ca|circa|env(?:iron)?"
    r"|etwa|less than|under|moins de|weniger als|menos de|net w(?:eigh)?t|dv|per serving)\b\.?"
)
_FLUID_OUNCES = re.compile(r"fl\.? ?oz")
_VULGAR_FRACTION = re.compile("(?=[¼-¾⅐-⅞])")
_FRACTION = re.compile(r"(?:([0-9]{1,3}) +)?([0-9]{1,3}) ?/ ?([1-9][0-9]{0,2})")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[ '’.,][0-9]{3})+")
_DECIMAL = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]{1,2})?")
_FIGURE = re.compile(
    r"(?P<digits>[.,]?[0-9](?:[0-9.,'’/ ]*[0-9])?(?:e[-+]?[0-9]+)?)\.? *"
    r"(?P<words>[%\"”]|′′|(?:[^\W\d_]|[&'’ ])*)\.?[ ()/,;=]*"
)


class _Figure(NamedTuple):
    number: float
    unit: str  # A key of `_UNITS`; or "" for a bare number, and "?" for cups, packs and the like.

    @property
    def measure(self) -> str:
        return _UNITS[self.unit][0] if self.unit in _UNITS else self.unit

    def in_unit(self, unit: str) -> float:
        if self.unit == unit:
            return self.number
        return tidy(self.number * _UNITS[self.unit][1] / _UNITS[unit][1])


def read_amount(text: str, unit: str = "", *, decimal_mark: str | None = None) -> float | None:
    """The amount in `unit`, or None for a blank. Raises ValueError, in words for the player.

    "Less than 1" and "about 1" are 1. Of several figures, the one that suits the unit counts.
    "1,250" can be read two ways, so it needs the `decimal_mark` that its source uses.
    """
    typed = text.strip()[:_LONGEST]
    if typed.lower() in _UNKNOWN:
        return None
    if typed.lower() in _NEXT_TO_NONE:
        return 0.0
    figures, name = _figures(text, decimal_mark), unicodedata.normalize("NFKC", unit).lower()
    if len(figures) == 1 and not figures[0].unit:
        return figures[0].number
    amounts = [figure.in_unit(name) for figure in _suiting(figures, name)]
    if not amounts:
        of_unit = f" of {unit}" if unit else ""
        raise ValueError(f"“{typed}” is not a number{of_unit}, 0 or more.")
    # Packs round each figure by itself, as in "1 oz (30 g)".
    tolerance = 0.2 if len({figure.unit for figure in figures}) > 1 and name != PIECES else 0
    if not all(math.isclose(amounts[0], other, rel_tol=tolerance) for other in amounts):
        raise ValueError(f"The figures in “{typed}” disagree. Keep just one.")
    return amounts[0]


def is_weight(text: str) -> bool:
    """Whether it gives a weight and no count: "7 oz", but not "7" or "7 bears (15 g)"."""
    measures = {figure.measure for figure in _figures(text, ".")}
    return "weight" in measures and PIECES not in measures


def _suiting(figures: list[_Figure], unit: str) -> list[_Figure]:
    """Those that can be had in this unit, the most exact first."""
    suiting = [each for each in figures if unit in _UNITS and each.measure == _UNITS[unit][0]]
    if any(each.unit == "g" for each in suiting):  # As in "100 ml (65 g)".
        suiting = [each for each in suiting if each.unit not in vocabulary.VOLUMES]
    return sorted(suiting, key=lambda each: (each.unit != unit, each.unit in _IMPERIAL))


def _figures(text: str, decimal_mark: str | None) -> list[_Figure]:
    """Every number with its unit, or none at all if any of the text is unclear."""
    if len(text.strip()) > _LONGEST:
        return []
    rest = _HEDGES.sub("", with_plain_fractions(text).lower().strip())
    rest = _FLUID_OUNCES.sub("floz", rest).lstrip(" (")
    first, space, others = rest.partition(" ")
    if first in vocabulary.WHOLE_NUMBERS and others not in vocabulary.WHOLE_NUMBERS:
        rest = f"{vocabulary.WHOLE_NUMBERS[first]}{space}{others}"
    figures: list[_Figure] = []
    while rest:
        match = _FIGURE.match(rest)
        number = _number(match["digits"], decimal_mark) if match else None
        if not match or number is None or not _ARITHMETIC.isdisjoint(match["words"].split()):
            return []
        figure = _Figure(number, _unit(match["words"].split()))
        if figures and figures[-1].unit in _POUNDS and figure.unit == "oz" and number < 16:
            figure = _Figure(figures.pop().number * 16 + number, "oz")
        figures.append(figure)
        rest = rest[match.end() :]
    return figures


def _unit(words: list[str]) -> str:
    if not words or (len(words) == 1 and words[0] in _UNITS):
        return "".join(words)
    return PIECES if _NOT_PIECES.isdisjoint(words) and len(words[-1]) > 1 else "?"


def _number(digits: str, decimal_mark: str | None) -> float | None:
    if fraction := _FRACTION.fullmatch(digits):
        return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3])
    if decimal_mark is None and is_ambiguous(digits) and "," in digits:
        either = f"{digits.replace(',', '')} or {digits.replace(',', '.')}"
        raise ValueError(f"“{digits}” can be read two ways. Write {either}.")
    mark = (decimal_mark or ".") if is_ambiguous(digits) else decimal_mark_in(digits) or "."
    whole, _, decimals = digits.partition(mark)
    if _THOUSANDS.fullmatch(whole):
        whole = re.sub("[^0-9]", "", whole)
    plain = f"{whole}.{decimals}" if decimals else whole
    return float(plain) if _DECIMAL.fullmatch(plain) else None


def with_plain_fractions(text: str) -> str:
    """Writes "1½" as "1 1/2"."""
    return unicodedata.normalize("NFKC", _VULGAR_FRACTION.sub(" ", text)).replace("⁄", "/")


def is_ambiguous(text: str) -> bool:
    return bool(re.fullmatch("[1-9][0-9]{0,2}[.,][0-9]{3}", text))


def decimal_mark_in(text: str) -> str | None:
    """The mark that a number shows to be its decimal one, if it shows any."""
    figure = re.search("[0-9.,]*([.,])[0-9]+(?:e[-+]?[0-9]+)?", text.lower()[:_LONGEST])
    return figure[1] if figure and not is_ambiguous(figure[0]) else None
