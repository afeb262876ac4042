"""The spells that last, as what each does to one of a squad's figures."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from armybuilder.rules.rulesets.lite.spells import SPELLS, Target
from battles.games.lite.state import Effect


class Hook(Enum):
    """The figures that an effect can change. The core asks for these, never for a spell."""

    MOVE = auto()
    FREE_TERRAIN = auto()
    ATTACK_DICE = auto()
    ATTACK_ROLL = auto()
    RANGED_ATTACK_ROLL = auto()
    REROLL_MISSES = auto()
    REROLL_HITS = auto()
    DEFENCE_DICE = auto()
    DEFENCE_ROLL = auto()
    REROLL_FAILED_DEFENCE = auto()
    REROLL_GOOD_DEFENCE = auto()
    SPELL_STRENGTH = auto()
    DISPEL_ROLL = auto()
    DAMAGE_TAKEN = auto()


class Change(NamedTuple):
    hook: Hook
    per_success: int = 1
    flat: int = 0

    def amount(self, successes: int) -> int:
        return self.flat + self.per_success * successes


CHANGES = {
    "vitamin_a": Change(Hook.RANGED_ATTACK_ROLL),
    "calcium": Change(Hook.DISPEL_ROLL, per_success=0, flat=1),
    "iron": Change(Hook.DEFENCE_ROLL, per_success=0, flat=1),
    "vitamin_d": Change(Hook.DEFENCE_DICE, per_success=-1),
    "riboflavin": Change(Hook.FREE_TERRAIN),
    "niacin": Change(Hook.REROLL_FAILED_DEFENCE),
    "vitamin_b6": Change(Hook.MOVE),
    "folate": Change(Hook.DEFENCE_ROLL),
    "vitamin_b12": Change(Hook.REROLL_MISSES),
    "biotin": Change(Hook.DEFENCE_DICE),
    "pantothenic_acid": Change(Hook.ATTACK_ROLL, per_success=-1),
    "iodine": Change(Hook.DAMAGE_TAKEN),
    "manganese": Change(Hook.SPELL_STRENGTH),
    "chromium": Change(Hook.ATTACK_DICE),
    "molybdenum": Change(Hook.REROLL_HITS),
    "chloride": Change(Hook.REROLL_GOOD_DEFENCE),
}


def strongest(effects: Iterable[Effect]) -> dict[str, int]:
    """The successes that count for each spell, the most recently cast last."""
    held: dict[str, int] = {}
    for effect in effects:
        held[effect.spell] = max(effect.successes, held.pop(effect.spell, 0))
    return held


def is_harmful(spell: str) -> bool:
    return SPELLS[spell].target is Target.ENEMY


def describe(spell: str, successes: int) -> str:
    """The catalogue's text for a lasting spell, with its n filled in."""
    text = SPELLS[spell].text
    if successes == 1 and "n of its" not in text:
        text = text.replace("dice", "die").replace("inches", "inch")
    return re.sub(r"\bn\b", str(successes), text)
