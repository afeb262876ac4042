"""The rules that an army breaks. They warn and never block, since people play house rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from armybuilder.rules.armies.army import RULESETS, Army, Unit
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.makers import maker_of
from armybuilder.rules.labels.pieces import missing_from
from armybuilder.rules.rulesets.lite import profiles as lite
from armybuilder.rules.rulesets.warmunchies import profiles as warmunchies
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS, UNIQUE_FACTIONS, UniqueFaction
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from armybuilder.rules.wording import number

Profile = warmunchies.UnitProfile | lite.UnitProfile

_MISSING = {"serving_g": "the weight of a serving", "pieces_per_serving": "the pieces in a serving"}


class Problem(NamedTuple):
    text: str
    unit: int | None = None  # The index of the unit at fault, if it is one unit.


def find_problems(army: Army, profiles: Sequence[Profile]) -> Iterator[Problem]:
    yield from map(Problem, _army_problems(army, profiles))
    for index, (unit, profile) in enumerate(zip(army.units, profiles, strict=True)):
        for text in unit_problems(unit, profile, army):
            yield Problem(f"{profile.name}: {text}", index)


def _army_problems(army: Army, profiles: Sequence[Profile]) -> Iterator[str]:
    unit = RULESETS[army.ruleset].cost_unit
    if (over := sum(profile.cost for profile in profiles) - army.budget) > 0:
        yield f"The army is {number(over)} {unit} over its limit of {number(army.budget)} {unit}."
    if not profiles:
        yield "The army has no units yet."
    elif all(is_fence(profile) for profile in profiles):
        yield "A Defensive Line is terrain, so the army needs some other unit."
    if army.ruleset == "warmunchies" and army.unique_faction:
        unique = UNIQUE_FACTIONS[army.unique_faction]
        if army.faction not in (None, unique.parent):
            yield f"{unique.name} is open only to the {FACTIONS[unique.parent].name}."


def is_fence(profile: Profile) -> bool:
    """Whether all of it is terrain."""
    return isinstance(profile, warmunchies.UnitProfile) and not profile.fighting.parts


def unit_problems(unit: Unit, profile: Profile, army: Army) -> Iterator[str]:
    for squad in unit.squads:
        if missing := " and ".join(_MISSING[name] for name in missing_from(squad.label)):
            subject = "it" if squad.label.name == profile.name else squad.label.name
            yield f"{subject} cannot be priced without {missing}."
    if isinstance(profile, lite.UnitProfile):
        if profile.piece and profile.count > profile.piece.squad_size:
            most = profile.piece.squad_size
            yield f"a squad is one serving at most, which is {most}, and this is {profile.count}."
        return
    if profile.models > 1 and profile.grams > profile.squad_grams:
        kind = "vehicle" if profile.is_vehicle else "squad"
        yield f"a {kind} may weigh {profile.squad_grams} g, and this is {number(profile.grams)} g."
    for squad, part in zip(unit.squads, profile.parts, strict=True):
        if part.is_terrain and profile.fighting.parts:
            yield f"{part.name} is terrain, so it will be set up apart from the vehicle."
        yield from faction_problems(part.label, army)
        yield from _rule_problems(part, (*unit.rules, *squad.rules), army)
        if part.has_squares and part.piece_grams:
            yield from _squares_problems(squad, part)


def faction_problems(label: Label, army: Army) -> Iterator[str]:
    """Why this snack does not belong in this Warmunchies army."""
    if army.faction and label.faction != army.faction:
        theirs, ours = FACTIONS[label.faction].name, FACTIONS[army.faction].name
        yield f"{label.name} belongs to the {theirs}, not the {ours}."
    elif army.unique_faction and not qualifies(label, army.unique_faction):
        unique = UNIQUE_FACTIONS[army.unique_faction]
        yield f"in the {unique.name} every model must be {unique.needs}, and {label.name} is not."


def qualifies(label: Label, unique_faction: str) -> bool:
    parent = UNIQUE_FACTIONS[unique_faction].parent
    return label.faction == parent and maker_of(label) == unique_faction


def unique_faction_open_to(army: Army) -> UniqueFaction | None:
    """The unique faction that this army qualifies for and has not joined."""
    labels = [squad.label for unit in army.units for squad in unit.squads]
    if army.ruleset != "warmunchies" or army.unique_faction or not labels:
        return None
    maker = maker_of(labels[0])
    return (
        UNIQUE_FACTIONS[maker] if maker and all(qualifies(each, maker) for each in labels) else None
    )


def open_rules(label: Label, army: Army) -> tuple[str, ...]:
    """The special rules that a player may choose for this snack in this army."""
    borrowed = UNIQUE_FACTIONS[army.unique_faction].borrows if army.unique_faction else ()
    granted = warmunchies.granted_rules(label, army)
    return tuple(
        rule.id
        for rule in SPECIAL_RULES.values()
        if rule.id not in granted
        and not rule.unique_faction
        and (rule.faction in (None, label.faction) or rule.id in borrowed)
    )


def _rule_problems(part: warmunchies.Part, chosen: Sequence[str], army: Army) -> Iterator[str]:
    allowed = open_rules(part.label, army) + warmunchies.granted_rules(part.label, army)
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


def _squares_problems(squad: Unit, part: warmunchies.Part) -> Iterator[str]:
    if not part.squares:
        yield "Breakaway needs a model of 2 dice or more."
    elif squad.squares and squad.squares > part.squares:
        yield f"a model of {part.model_dice} dice cannot snap into {squad.squares} squares."
