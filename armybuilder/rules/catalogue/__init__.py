"""The names and text of every faction, special rule and spell.

Cards, sheets, the rulebook and the battle log all take their words from here.
"""

from armybuilder.rules.catalogue.factions import FACTIONS, UNIQUE_FACTIONS, Faction, UniqueFaction
from armybuilder.rules.catalogue.ruling import Ruling
from armybuilder.rules.catalogue.special_rules import (
    ASSORTED_FILLINGS,
    SPECIAL_RULES,
    Change,
    SpecialRule,
    with_implied,
)
from armybuilder.rules.catalogue.spells import SPELLS, Spell, Target

__all__ = [
    "ASSORTED_FILLINGS",
    "FACTIONS",
    "SPECIAL_RULES",
    "SPELLS",
    "UNIQUE_FACTIONS",
    "Change",
    "Faction",
    "Ruling",
    "SpecialRule",
    "Spell",
    "Target",
    "UniqueFaction",
    "with_implied",
]
