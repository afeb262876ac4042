"""The spells of Warmunchies Lite. In their text, n is the successes left after dispelling."""

from enum import Enum
from typing import NamedTuple

from armybuilder.rules.rulesets.ruling import Ruling


class Target(Enum):
    """What a spell is cast at, within the caster's spell range. The caster is its own ally."""

    ALLY = "an ally"
    ENEMY = "an enemy"
    ANY = "any squad"
    CLOSE_ENEMY = "an enemy within 1″"
    ALL_ALLIES = "all allies in range"
    SPOT = "a spot in range"
    TOUCHING_SPOT = "a spot touching the caster"


class Spell(NamedTuple):
    id: str  # Also the id of its nutrient.
    name: str
    target: Target
    text: str
    ruling: Ruling | None = None


_SPELLS = (
    Spell(
        "vitamin_a",
        "Vitamin A",
        Target.ALLY,
        "+n to each attack roll at a target that it does not touch.",
    ),
    Spell("vitamin_c", "Vitamin C", Target.ALLY, "Heals n hp. The eaten stay eaten."),
    Spell("calcium", "Calcium", Target.ALLY, "+1 to each dispel roll."),
    Spell("iron", "Iron", Target.ALLY, "+1 to each defence roll."),
    Spell("vitamin_d", "Vitamin D", Target.ENEMY, "It rolls n fewer defence dice."),
    Spell("vitamin_e", "Vitamin E", Target.ALLY, "Heals n hp. The eaten stay eaten."),
    Spell(
        "vitamin_k",
        "Vitamin K",
        Target.ANY,
        "Ends n effects: harmful ones on an ally, helpful ones on an enemy.",
        ruling=Ruling(
            "The newest effects end first.",
            "The original does not say which, and a fixed order saves a question.",
        ),
    ),
    Spell(
        "thiamin",
        "Thiamin",
        Target.ENEMY,
        "It attacks another squad of its own side in its range, at once, with n dice.",
        ruling=Ruling(
            "The caster picks the victim.",
            "The original names nobody, and the spell is the caster's.",
        ),
    ),
    Spell("riboflavin", "Riboflavin", Target.ALLY, "Crosses n inches of terrain at full speed."),
    Spell("niacin", "Niacin", Target.ALLY, "Rerolls n failed defence dice."),
    Spell("vitamin_b6", "Vitamin B6", Target.ALLY, "Moves n inches further."),
    Spell("folate", "Folate", Target.ALLY, "+n to each defence roll."),
    Spell("vitamin_b12", "Vitamin B12", Target.ALLY, "Rerolls n missed attack dice."),
    Spell("biotin", "Biotin", Target.ALLY, "It rolls n more defence dice."),
    Spell("pantothenic_acid", "Pantothenic acid", Target.ENEMY, "−n to each of its attack rolls."),
    Spell("phosphorus", "Phosphorus", Target.ENEMY, "n d6 damage, with no defence roll."),
    Spell("iodine", "Iodine", Target.ENEMY, "Whenever it takes damage, it takes n more."),
    Spell(
        "magnesium",
        "Magnesium",
        Target.CLOSE_ENEMY,
        "2n d6 damage, with no defence roll.",
        ruling=Ruling(
            "The target must be within 1″.",
            "The original says adjacent, and our table has no grid.",
        ),
    ),
    Spell(
        "zinc",
        "Zinc",
        Target.TOUCHING_SPOT,
        "Conjures a gummy of 2n kcal.",
        ruling=Ruling(
            "The gummy is a gummy bear scaled to those calories. It acts from the next round, and"
            " scores nothing when eaten.",
            "The original gives only its calories, and a piece needs a whole label.",
        ),
    ),
    Spell(
        "selenium",
        "Selenium",
        Target.ENEMY,
        "d6 damage. It then forks to the two nearest enemies in range that it has not hit, for d6"
        " each, and so on for n forks at most.",
    ),
    Spell("copper", "Copper", Target.SPOT, "Conjures a gummy of n kcal, as Zinc does."),
    Spell("manganese", "Manganese", Target.ALL_ALLIES, "+n to the strength of their spells."),
    Spell("chromium", "Chromium", Target.ALL_ALLIES, "Each squad rolls n more attack dice."),
    Spell("molybdenum", "Molybdenum", Target.ENEMY, "It must reroll n of its hits."),
    Spell("chloride", "Chloride", Target.ENEMY, "It must reroll n of its successful defence dice."),
)

SPELLS = {spell.id: spell for spell in _SPELLS}
