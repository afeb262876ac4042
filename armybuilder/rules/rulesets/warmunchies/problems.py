"""The rules of Warmunchies that an army or a unit breaks."""

from collections.abc import Iterator, Sequence

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.labels.label import Label
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS, UNIQUE_FACTIONS
from armybuilder.rules.rulesets.warmunchies.options import open_rules, qualifies
from armybuilder.rules.rulesets.warmunchies.profiles import (
    MIN_SQUARES,
    Part,
    UnitProfile,
    granted_rules,
)
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from armybuilder.rules.wording import number


def army_problems(army: Army, profiles: Sequence[UnitProfile]) -> Iterator[str]:
    if profiles and not any(profile.can_fight for profile in profiles):
        rule = next(rule for rule in profiles[0].parts[0].special_rules if rule.is_terrain)
        yield f"A {rule.name} is terrain, so the army needs some other unit."
    if army.unique_faction:
        unique = UNIQUE_FACTIONS[army.unique_faction]
        if army.faction not in (None, unique.parent):
            yield f"{unique.name} is open only to the {FACTIONS[unique.parent].name}."


def unit_problems(unit: Unit, profile: UnitProfile, army: Army) -> Iterator[str]:
    if profile.models > 1 and profile.grams > profile.squad_grams:
        kind = "vehicle" if profile.is_vehicle else "squad"
        yield f"a {kind} may weigh {profile.squad_grams} g, and this is {number(profile.grams)} g."
    for squad, part in zip(unit.squads, profile.parts, strict=True):
        if part.is_terrain and profile.can_fight:
            yield f"{part.name} is terrain, so it will be set up apart from the vehicle."
        yield from _faction_problems(part.label, army)
        yield from _rule_problems(part, (*unit.rules, *squad.rules), army)
        if part.has_squares and part.piece_grams:
            yield from _squares_problems(squad, part)


def _faction_problems(label: Label, army: Army) -> Iterator[str]:
    """Why this snack does not belong in this army."""
    if army.faction and label.faction != army.faction:
        theirs, ours = FACTIONS[label.faction].name, FACTIONS[army.faction].name
        yield f"{label.name} belongs to the {theirs}, not the {ours}."
    elif army.unique_faction and not qualifies(label, army.unique_faction):
        unique = UNIQUE_FACTIONS[army.unique_faction]
        yield f"in the {unique.name} every model must be {unique.needs}, and {label.name} is not."


def _rule_problems(part: Part, chosen: Sequence[str], army: Army) -> Iterator[str]:
    allowed = open_rules(part.label, army) + granted_rules(part.label, army)
    for rule in (SPECIAL_RULES[id] for id in dict.fromkeys(chosen)):
        if rule.id not in allowed:
            owner = (
                FACTIONS[rule.faction].name
                if rule.faction
                else UNIQUE_FACTIONS[rule.unique_faction or ""].name
            )
            yield f"{rule.name} is only for the {owner}."
        for rival in rule.excludes:
            if rival in chosen and rule.id < rival:
                yield f"it may have {rule.name} or {SPECIAL_RULES[rival].name}, not both."


def _squares_problems(squad: Unit, part: Part) -> Iterator[str]:
    if not part.squares:
        rule = next(rule for rule in part.special_rules if rule.has_squares)
        yield f"{rule.name} needs a model of {MIN_SQUARES} dice or more."
    elif squad.squares and squad.squares > part.squares:
        yield f"a model of {part.model_dice} dice cannot snap into {squad.squares} squares."
