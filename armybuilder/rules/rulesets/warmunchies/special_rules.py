"""Every special rule of Warmunchies."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from armybuilder.rules.rulesets.ruling import Ruling


class Change(NamedTuple):
    """What one rule does to a pool of dice."""

    each: int = 0  # Dice for each model,
    once: int = 0  # and for the unit.
    at_least_one: bool = False
    rerolls_each: int = 0
    rerolls_once: int = 0


@dataclass(frozen=True, eq=False, slots=True)
class SpecialRule:
    id: str
    name: str
    text: str
    _: KW_ONLY
    faction: str | None = None  # Whose units may have it. None is anybody's.
    unique_faction: str | None = None  # Set if it comes with one, and cannot be chosen.
    optional: bool = False  # A trade-off that is a matter of taste, and needs no agreement.
    implies: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    ruling: Ruling | None = None

    # The effects that a card shows. Battles read them from here, and add the rest as hooks.
    melee: Change | None = None  # To its own attack.
    shooting: Change | None = None
    doubles_from: int = 0  # It may double its attack while the unit has this many dice.
    multiplier: int = 1  # Of its dice and its cost.
    squad_grams: int = 0  # The most that its squad may weigh, in place of the usual.
    carries_share: Fraction = Fraction()  # Of its own weight.
    is_terrain: bool = False
    splits_in: Literal["", "halves", "squares"] = ""

    @property
    def has_squares(self) -> bool:
        return self.splits_in == "squares"

    def can_double(self, unit_dice: int) -> bool:
        return 0 < self.doubles_from <= unit_dice


_HALF = Fraction(1, 2)

_GENERAL = (
    SpecialRule(
        "aircraft",
        "Aircraft",
        "Begins off the table. On your first turn, and every other one after, it lands anywhere "
        "3″ or more from enemies and acts. On the turns between it flies off, even out of melee, "
        "and still counts as alive. With Hover, it takes triple damage.",
        implies=("hover",),
    ),
    SpecialRule(
        "carrier",
        "Carrier",
        "Holds units of up to half its weight. They board or leave in the move phase, within 1″, "
        "and may then move or charge 6″. While inside they cannot attack or be attacked.",
        ruling=Ruling(
            "If it is eaten, its passengers are set down unhurt.",
            "Only Open-Air says that passengers suffer, so the closed kind protects them.",
        ),
        carries_share=_HALF,
    ),
    SpecialRule(
        "dreaded_dust",
        "Dreaded Dust",
        "A unit that attacks it in melee rolls 1 die fewer, but at least 1.",
    ),
    SpecialRule(
        "fruit_filled",
        "Fruit-filled",
        "When it is destroyed in melee it bursts: a 1-die attack on each enemy in melee with it.",
    ),
    SpecialRule(
        "hover",
        "Hover",
        "Moves and charges as if there were no terrain, but takes double damage.",
    ),
    SpecialRule(
        "open_air",
        "Open-Air",
        "A carrier whose passengers can shoot and be shot. If it is eaten, each carried model "
        "suffers a 1-die attack.",
        implies=("carrier",),
        carries_share=_HALF,
    ),
    SpecialRule(
        "sour",
        "Sour",
        "Each model rerolls 1 die in melee, attacking or defending.",
        implies=("dreaded_dust",),
        melee=Change(rerolls_each=1),
    ),
    SpecialRule(
        "stack",
        "Stack",
        "Its models stand in one pile. On the turn that it charges, half of them attack, rounded "
        "up.",
        optional=True,
        ruling=Ruling(
            "A stacked unit has a 1″ base.",
            "The original names only the drawback; a small footprint is what a pile is good for.",
        ),
    ),
    SpecialRule(
        "swarm",
        "Swarm",
        "Its squad may weigh 100 g in place of 50 g.",
        ruling=Ruling(
            "Swarm doubles the weight of a squad.",
            "The original hands the rule to tiny sweets and never says what it does.",
        ),
        squad_grams=100,
    ),
    SpecialRule(
        "assorted",
        "Assorted",
        "At deployment it rolls its filling: Fruit-filled, Caramel, Taffy, Hollow, Chocolate "
        "Coating or Crunchy.",
        ruling=Ruling(
            "A sampler box rolls one of six rules.",
            "The original gives it only a row of question marks.",
        ),
    ),
)

_OF_FACTIONS = (
    SpecialRule(
        "flexible_melee",
        "Flexible (melee)",
        "The unit rerolls 1 die in melee, attacking or defending, and shoots with 1 die fewer, "
        "down to none.",
        faction="gummy",
        optional=True,
        excludes=("flexible_shooting",),
        melee=Change(rerolls_once=1),
        shooting=Change(once=-1),
    ),
    SpecialRule(
        "flexible_shooting",
        "Flexible (shooting)",
        "The unit rerolls 1 shooting die, and attacks in melee with 1 die fewer, down to none.",
        faction="gummy",
        optional=True,
        excludes=("flexible_melee",),
        melee=Change(once=-1),
        shooting=Change(rerolls_once=1),
    ),
    SpecialRule(
        "defensive_line",
        "Defensive Line",
        "Each model is set up in your zone as a tall fence, 3″ by 1″. It is terrain and not a "
        "unit, so your army needs somebody else to fight.",
        faction="gummy",
        ruling=Ruling(
            "In a vehicle, such a part is set up as fences, and the rest fights without it.",
            "A fence cannot move, and the parts of a vehicle move as one.",
        ),
        is_terrain=True,
    ),
    SpecialRule(
        "worm",
        "Worm",
        "A damaged model may split in two within its unit. Each half has half the original dice, "
        "rounded up, and cannot split again.",
        faction="gummy",
        splits_in="halves",
    ),
    SpecialRule(
        "crunchy",
        "Crunchy",
        "Each model rerolls 1 defence die, and shoots with 1 die fewer.",
        faction="confection",
        optional=True,
        shooting=Change(each=-1),
    ),
    SpecialRule(
        "taffy",
        "Taffy",
        "Enemies in melee with it are stuck and cannot flee.",
        faction="confection",
    ),
    SpecialRule(
        "caramel",
        "Caramel",
        "Enemies that start their move within 6″ of it cannot move, run or charge.",
        faction="confection",
        implies=("taffy",),
    ),
    SpecialRule(
        "puffed_bravado",
        "Puffed Bravado",
        "When it moves it may ignore terrain. If it does, it attacks with 1 die fewer that turn.",
        faction="chips",
    ),
    SpecialRule(
        "fun_dont_stop",
        "Fun Don't Stop",
        "At the end of a turn, one new model arrives at your table edge for every 2 lost in that "
        "turn, all as one squad. It takes double damage.",
        faction="chips",
    ),
    SpecialRule(
        "pretzel",
        "Pretzel",
        "Rerolls 1 defence die once a turn, but cannot run.",
        faction="chips",
    ),
    SpecialRule(
        "melty",
        "Melty",
        "May melt to take 1 off the damage of an attack. It then cannot move in its next turn.",
        faction="chocolate",
    ),
    SpecialRule(
        "breakaway",
        "Breakaway",
        "A damaged model may snap into its squares, which cannot snap again.",
        faction="chocolate",
        ruling=Ruling(
            "The squares share the model's original dice evenly.",
            "Giving each square half, as the original does, would turn 8 dice into 48.",
        ),
        splits_in="squares",
    ),
    SpecialRule(
        "hollow",
        "Hollow",
        "Ignores 1 damage a turn. It defends with 1 die fewer, but at least 1.",
        faction="chocolate",
    ),
    SpecialRule(
        "tough",
        "Tough",
        "The unit ignores 1 damage of every attack. Each model defends with 1 die fewer, but at "
        "least 1.",
        faction="cookies",
    ),
    SpecialRule(
        "chemical_composition",
        "Chemical Composition",
        "However it is destroyed, its burst of filling hits every enemy within 6″.",
        faction="cookies",
        implies=("fruit_filled",),
    ),
    SpecialRule(
        "chocolate_coating",
        "Chocolate Coating",
        "Ignores the first 1 damage of each turn.",
        faction="cookies",
    ),
    SpecialRule(
        "organic",
        "Organic",
        "Twice the dice, at twice the cost, surcharge included.",
        faction="dietary",
        optional=True,
        multiplier=2,
    ),
    SpecialRule(
        "tofu",
        "Tofu",
        "Ignores 1 damage a turn. The unit defends with 1 die more, and attacks with 1 fewer, but"
        " at least 1.",
        faction="dietary",
        melee=Change(once=-1, at_least_one=True),
        shooting=Change(once=-1, at_least_one=True),
    ),
    SpecialRule(
        "energy_filled",
        "Energy-Filled",
        "May double its attack dice, and then takes 1 damage at the end of the turn. Not on its "
        "last die.",
        faction="dietary",
        doubles_from=2,
    ),
    SpecialRule(
        "party_time",
        "Party Time",
        "Each model attacks with 1 more die for each damage that it has taken.",
        faction="alcohol",
    ),
    SpecialRule(
        "cocktail",
        "Cocktail",
        "Its shots ignore cover, and Ridged with it.",
        faction="alcohol",
    ),
    SpecialRule(
        "malted",
        "Malted",
        "In terrain, each model defends with 1 die more.",
        faction="alcohol",
    ),
)

_OF_UNIQUE_FACTIONS = (
    SpecialRule(
        "might_of_the_fatherland",
        "Might of the Fatherland",
        "While it has under half its original dice, it takes 1 less damage from every attack.",
        unique_faction="haribo",
    ),
    SpecialRule(
        "listen_to_me",
        "Listen to Me",
        "If it does nothing in its turn, a damaged model regains 1 die.",
        unique_faction="wonka",
    ),
    SpecialRule(
        "ridged",
        "Ridged",
        "While it is in cover, shooters lose 3 dice a model for each 3″.",
        unique_faction="ruffles",
    ),
    SpecialRule(
        "aztec_origins",
        "Aztec Origins",
        "A melee attack that does any damage does 1 more.",
        unique_faction="hershey",
    ),
    SpecialRule(
        "amazonian",
        "Amazonian",
        "A shot that does any damage does 1 more.",
        unique_faction="girl_scouts",
    ),
    SpecialRule(
        "traitors",
        "Traitors",
        "May take the Gummy Empire's Flexible and Defensive Line.",
        unique_faction="sugarfree",
    ),
    SpecialRule(
        "hail_to_the_king",
        "Hail to the King",
        "An attacker that does it no damage takes 1 damage itself.",
        unique_faction="budweiser",
    ),
)

SPECIAL_RULES = {rule.id: rule for rule in _GENERAL + _OF_FACTIONS + _OF_UNIQUE_FACTIONS}

# What an Assorted unit rolls, for the faces 1 to 6.
ASSORTED_FILLINGS = ("fruit_filled", "caramel", "taffy", "hollow", "chocolate_coating", "crunchy")


def with_implied(rule_ids: Iterable[str]) -> tuple[str, ...]:
    """These rules and those that they bring with them, each once, in the catalogue's order."""
    return _with_implied(frozenset(rule_ids))


@lru_cache(maxsize=1024)
def _with_implied(rule_ids: frozenset[str]) -> tuple[str, ...]:
    found = {each for id in rule_ids for each in (id, *SPECIAL_RULES[id].implies)}
    return tuple(id for id in SPECIAL_RULES if id in found)
