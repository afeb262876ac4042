"""What a Warmunchies unit's card says."""

from collections.abc import Iterator
from dataclasses import replace

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.rulesets.panels import CardLayout, Line, Panel
from armybuilder.rules.rulesets.warmunchies.profiles import Part, UnitProfile, granted_rules
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from armybuilder.rules.rulesets.warmunchies.suggestions import customary_rules
from armybuilder.rules.rulesets.warmunchies.working import sections_text, working_of
from armybuilder.rules.wording import counted, number

LAYOUT = CardLayout(
    columns=("Dice", "Each model", "Sections", "Squares", "Weight", "Carries", "Range"),
    abilities_heading="Special rules",
    glossary_heading="Special rules",
)


def panels(unit: Unit, profile: UnitProfile, army: Army) -> list[Panel]:
    pairs = zip(profile.parts, unit.squads, strict=True)
    return [_part_panel(part, profile, squad, unit, army) for part, squad in pairs]


def _part_panel(part: Part, whole: UnitProfile, squad: Unit, unit: Unit, army: Army) -> Panel:
    heading = f"{part.count} × {part.label.name}"
    if part.pieces_per_model > 1:
        heading = f"{counted(part.count, 'model')} of {part.pieces_per_model} × {part.label.name}"
    agreed = {*unit.rules, *squad.rules} - customary_rules(part.label, army)
    agreed -= set(granted_rules(part.label, army))
    rules = [rule_line(id, "by agreement" if id in agreed else "") for id in part.rules]
    stats = list(_part_stats(part, whole)) if part.piece_grams else []
    if part.is_terrain:
        return Panel(part.label, f"{heading}, set up as fences", stats, rules, (), part.count)
    return Panel(part.label, heading, stats, rules, part.sections, part.count)


def _part_stats(part: Part, whole: UnitProfile) -> Iterator[Line]:
    working = working_of(part)
    if not part.is_terrain:
        yield from _dice_stats(part, working)
    yield Line("weight", "Weight", f"{number(part.grams)} g", working["weight"])
    if whole.is_vehicle:
        alone, costing = replace(whole, parts=(part,), is_vehicle=False), whole.costing
        cost = costing.with_unit(costing.exact_cost(alone))
        yield Line("part-cost", "Part's cost", cost, costing.exact_working(alone), minor=True)
    if part.is_terrain:
        return
    if any(rule.carries_share for rule in part.special_rules):
        hold = f"{number(whole.fighting.hold)} g"
        half = f"Half of the unit's {number(whole.fighting.grams)} g is {hold}."
        yield Line("holds", "Carries", hold, half, minor=True)
    reach = f"under {part.shooting_range}″" if part.shooting_range else "melee only"
    yield Line("range", "Range", reach, working["range"])


def _dice_stats(part: Part, working: dict[str, str]) -> Iterator[Line]:
    yield Line("dice", "Dice", number(part.dice), working["dice"])
    if part.count > 1:
        yield Line("each", "Each model", number(part.model_dice), working["each"], minor=True)
    if len(part.sections) > 1:
        yield Line("sections", "Sections", sections_text(part), working["sections"], minor=True)
    if part.squares:
        yield Line("squares", "Squares", str(part.squares), working["squares"], minor=True)


def card_notes(profile: UnitProfile) -> Iterator[str]:
    if not profile.can_fight:
        yield "This is terrain: it never moves, attacks or is eaten."
        return
    if not profile.can_fight_in_melee:
        yield "Its rules leave it no die to attack with in melee."
    splits = any(SPECIAL_RULES[id].splits_in == "halves" for id in profile.rules)
    if splits and all(part.model_dice == 1 for part in profile.parts):
        yield "A model of 1 die is eaten by any damage, so it never gets to split."


def rule_line(id: str, note: str = "") -> Line:
    rule = SPECIAL_RULES[id]
    return Line(id, rule.name, note, rule.text, ruling=rule.ruling)
