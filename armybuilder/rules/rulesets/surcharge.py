"""Cost by weight, in either ruleset: a heavy model pays for being hard to eat."""

from fractions import Fraction

from armybuilder.rules.wording import number

SURCHARGE = 5
SURCHARGE_STEP = 25


def with_surcharge(grams: Fraction) -> Fraction:
    return grams + SURCHARGE * (grams // SURCHARGE_STEP)


def surcharge_working(grams: Fraction) -> str:
    if steps := grams // SURCHARGE_STEP:
        return f"{number(grams)} g + {steps} × {SURCHARGE} (for each full {SURCHARGE_STEP} g)"
    return f"{number(grams)} g"
