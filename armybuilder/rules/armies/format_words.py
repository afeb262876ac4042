"""A format, put into words."""

from collections.abc import Iterator

from armybuilder.rules.armies.army import Army, HouseRules
from armybuilder.rules.armies.formats import Format, empty_army, format_of
from armybuilder.rules.missions import MISSIONS
from armybuilder.rules.rulesets.lite.profiles import MARCH
from armybuilder.rules.rulesets.registry import ARMY_RULESETS, costing_of
from armybuilder.rules.wording import counted, number

COSTINGS_EXPLAINED = {
    "grams": "A unit costs what it weighs.",
    "calories": "A unit costs its calories.",
    "price": "A unit costs its share of what its pack cost in the shop.",
    "points": "A unit costs what it is worth in battle, so every snack is worth bringing.",
}
PARRY = {
    "warmunchies": "A defender rolls no more dice than its attacker, and strikes back once a turn.",
    "lite": "A defender rolls no more dice than its attacker.",
}
SPICES = "Each side takes a spice, to sprinkle on one unit once a battle."


def limit_of(format: Format) -> str:
    """Such as "250 points"."""
    army = empty_army(format)
    limit = costing_of(army).with_unit(format.limit)
    return f"a price of {limit}" if format.costing == "price" and not format.currency else limit


def caps_of(format: Format) -> Iterator[str]:
    if grams := format.caps.model_g:
        yield f"models of up to {number(grams)} g"
    if copies := format.caps.copies:
        yield f"up to {counted(copies, 'unit')} of a snack"


def options_of(format: Format) -> Iterator[str]:
    """Where it differs from the original rules, but for its costing, limit and dice."""
    rules = format.house_rules
    if rules.mission != HouseRules().mission:
        yield f"{MISSIONS[rules.mission].name} mission"
    if rules.parry:
        yield "Parry"
    if rules.spices:
        yield "spices"
    yield from caps_of(format)


def summary_of(format: Format) -> str:
    grams = format.house_rules.grams_per_die
    dice = [] if grams == HouseRules().grams_per_die else [f"a die for {grams} g"]
    return " · ".join([limit_of(format), *options_of(format), *dice])


def describe_format(army: Army) -> list[str]:
    """For the line under an army's name. Nothing under the original rules."""
    format = format_of(army)
    options = list(options_of(format))
    is_original = not options and not army.costing and not army.format_name
    return ([] if is_original else [f"{format.title} format"]) + options


def terms_of(format: Format) -> Iterator[tuple[str, str]]:
    """Each thing that it settles, with what that means."""
    rules, mission = format.house_rules, MISSIONS[format.house_rules.mission]
    yield "Limit", f"Each side has {limit_of(format)}. {COSTINGS_EXPLAINED[format.costing]}"
    yield "Mission", f"{mission.name}. {mission.goal}"
    if rules.parry:
        yield "Parry", PARRY[format.ruleset]
    if (format.ruleset, format.costing) == ("lite", "points"):
        yield "March", f"Every piece moves at least {MARCH}″, whatever its sodium."
    if rules.spices:
        yield "Spices", SPICES
    if caps := ", and ".join(caps_of(format)):
        yield "Caps", f"{caps.capitalize()}."
    if "grams_per_die" in ARMY_RULESETS[format.ruleset].army_options:
        yield "Dice", f"A die for every {rules.grams_per_die} g."
