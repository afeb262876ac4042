"""The same snacks under the other ruleset."""

from typing import Any

from msgspec.structs import replace

from armybuilder.rules.armies.army import Army, RulesetId, Unit
from armybuilder.rules.armies.formats import Format, built_in_formats, empty_army, format_of
from armybuilder.rules.armies.units import loose_squads
from armybuilder.rules.armies.validation import check_unit_count
from armybuilder.rules.labels.pieces import missing_from
from armybuilder.rules.rulesets.base import ArmyRuleset
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from armybuilder.rules.rulesets.squads import in_squads, new_squad, pieces_each


def other_ruleset(army: Army) -> ArmyRuleset[Any]:
    return next(each for each in ARMY_RULESETS.values() if each.id != army.ruleset)


def convert(army: Army) -> Army:
    """Regroups the pieces into legal squads, with the suggested rules."""
    target = replace(empty_army(_format_in(other_ruleset(army).id, army)), name=army.name)
    target = replace(target, currency=army.currency)
    units: list[Unit] = []
    for squad in (squad for unit in army.units for squad in loose_squads(unit)):
        fresh = replace(new_squad(squad.label, target), name=squad.name)
        count = max(1, squad.count * pieces_each(squad, army) // pieces_each(fresh, target))
        unpriced = missing_from(squad.label)
        units += [replace(fresh, count=count)] if unpriced else in_squads(fresh, count, target)
        check_unit_count(len(units))
    return replace(target, units=tuple(units))


def _format_in(ruleset: RulesetId, army: Army) -> Format:
    """A built-in format's namesake. A costing that the player chose goes along, with its limit."""
    format, theirs = format_of(army), built_in_formats(ruleset)
    ids = (id for id, each in built_in_formats(army.ruleset).items() if each == format)
    if (id := next(ids, None)) or not army.costing:
        return theirs[id or "original"]
    rules = replace(format.house_rules, grams_per_die=theirs["original"].house_rules.grams_per_die)
    return replace(format, ruleset=ruleset, house_rules=rules)
