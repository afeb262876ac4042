"""The same snacks under the other ruleset."""

from typing import Any

from msgspec.structs import replace

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.armies.units import loose_squads
from armybuilder.rules.armies.validation import check_unit_count
from armybuilder.rules.labels.pieces import missing_from
from armybuilder.rules.rulesets.base import ArmyRuleset
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from armybuilder.rules.rulesets.squads import in_squads, new_squad, pieces_each


def other_ruleset(army: Army) -> ArmyRuleset[Any]:
    return next(each for each in ARMY_RULESETS.values() if each.id != army.ruleset)


def convert(army: Army) -> Army:
    """Regroups the pieces into legal squads, with the default limit and the suggested rules."""
    target = Army(name=army.name, ruleset=other_ruleset(army).id, units=())
    units: list[Unit] = []
    for squad in (squad for unit in army.units for squad in loose_squads(unit)):
        fresh = replace(new_squad(squad.label, target), name=squad.name)
        count = max(1, squad.count * pieces_each(squad, army) // pieces_each(fresh, target))
        unpriced = missing_from(squad.label)
        units += [replace(fresh, count=count)] if unpriced else in_squads(fresh, count, target)
        check_unit_count(len(units))
    return replace(target, units=tuple(units))
