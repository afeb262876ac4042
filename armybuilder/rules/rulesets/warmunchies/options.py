"""What a player may choose for a Warmunchies squad or army."""

from typing import Any

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.armies.labels import labels_in
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.makers import maker_of
from armybuilder.rules.rulesets.warmunchies.factions import UNIQUE_FACTIONS, UniqueFaction
from armybuilder.rules.rulesets.warmunchies.profiles import (
    DEFAULT_SQUARES,
    MAX_SQUARES,
    MIN_SQUARES,
    granted_rules,
    has_squares,
    profile_unit,
)
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from armybuilder.rules.rulesets.warmunchies.suggestions import customary_rules


def qualifies(label: Label, unique_faction: str) -> bool:
    parent = UNIQUE_FACTIONS[unique_faction].parent
    return label.faction == parent and maker_of(label) == unique_faction


def unique_faction_open_to(army: Army) -> UniqueFaction | None:
    """The unique faction that this army qualifies for and has not joined."""
    labels = labels_in(army)
    if army.unique_faction or not labels:
        return None
    maker = maker_of(labels[0])
    return (
        UNIQUE_FACTIONS[maker] if maker and all(qualifies(each, maker) for each in labels) else None
    )


def open_rules(label: Label, army: Army) -> tuple[str, ...]:
    """The special rules that a player may choose for this snack in this army."""
    borrowed = UNIQUE_FACTIONS[army.unique_faction].borrows if army.unique_faction else ()
    granted = granted_rules(label, army)
    return tuple(
        rule.id
        for rule in SPECIAL_RULES.values()
        if rule.id not in granted
        and not rule.unique_faction
        and (rule.faction in (None, label.faction) or rule.id in borrowed)
    )


def squad_options(squad: Unit, army: Army) -> dict[str, Any]:
    # A rule that it has and should not is listed too, so that it can be unticked.
    listed_ids = {*open_rules(squad.label, army), *squad.rules}
    listed = [rule for rule in SPECIAL_RULES.values() if rule.id in listed_ids]
    customary = customary_rules(squad.label, army)
    most = _most_squares(squad, army) if has_squares(listed_ids) else 0
    squares = squad.squares or min(DEFAULT_SQUARES, most)  # As stored, even if it is too many.
    return {
        "rule_groups": [
            ("Suggested or optional", [rule for rule in listed if rule.id in customary]),
            ("By agreement", [rule for rule in listed if rule.id not in customary]),
        ],
        "squares": squares,
        "most_squares": most,
        "square_choices": sorted({*range(MIN_SQUARES, most + 1), squares}) if most else [],
    }


def _most_squares(squad: Unit, army: Army) -> int:
    """0 if a model is too small to snap."""
    model_dice = profile_unit(squad, army).parts[0].model_dice
    return min(MAX_SQUARES, model_dice) if model_dice >= MIN_SQUARES else 0
