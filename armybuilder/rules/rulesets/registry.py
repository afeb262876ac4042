"""The army rulesets, in the order that pages list them."""

from typing import Any

from armybuilder.rules.armies.army import Army
from armybuilder.rules.rulesets.base import ArmyRuleset
from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.rulesets.lite.ruleset import LITE
from armybuilder.rules.rulesets.warmunchies.ruleset import WARMUNCHIES

ARMY_RULESETS: dict[str, ArmyRuleset[Any]] = {each.id: each for each in (WARMUNCHIES, LITE)}


def ruleset_of(army: Army) -> ArmyRuleset[Any]:
    return ARMY_RULESETS[army.ruleset]


def costing_of(army: Army) -> Costing[Any]:
    return ruleset_of(army).costing_for(army)
