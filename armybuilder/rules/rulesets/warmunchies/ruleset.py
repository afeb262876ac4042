"""Warmunchies, as the army builder sees it."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from armybuilder.rules.armies.army import DEFAULT_LIMITS, Army, HouseRules, Unit
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.pieces import is_poured, serving_grams
from armybuilder.rules.rulesets.base import ArmyRuleset
from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.rulesets.panels import Line, Panel
from armybuilder.rules.rulesets.warmunchies import cards, options, problems
from armybuilder.rules.rulesets.warmunchies.costings import GRAMS, costing_for
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS, UNIQUE_FACTIONS
from armybuilder.rules.rulesets.warmunchies.pools import RANGE_STEP
from armybuilder.rules.rulesets.warmunchies.profiles import Part, UnitProfile, profile_unit
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from armybuilder.rules.rulesets.warmunchies.suggestions import suggestions_for
from armybuilder.rules.wording import counted, dice


class WarmunchiesRuleset(ArmyRuleset[UnitProfile]):
    card_layout = cards.LAYOUT
    count_name = "Models"
    army_options = ("faction", "grams_per_die")
    range_bands = (
        f"Under {RANGE_STEP}″: melee",
        *(f"{n * RANGE_STEP}–{(n + 1) * RANGE_STEP}″: −{dice(n)} each" for n in (1, 2, 3)),
    )

    def costing_for(self, army: Army) -> Costing[UnitProfile]:
        return costing_for(army)

    def profile(self, unit: Unit, army: Army) -> UnitProfile:
        return profile_unit(unit, army)

    def preview(self, label: Label, army: Army) -> list[str]:
        profile = self.profile(Unit(count=1, snack=label), army)
        model = profile.parts[0]
        pieces = counted(model.pieces_per_model, "piece")
        return [
            dice(model.model_dice),
            profile.costing.preview(profile, label),
            f"range under {model.shooting_range}″" if model.shooting_range else "melee only",
            f"{'1 glass' if is_poured(label) else pieces} a model",
        ]

    def stats_as_data(self, profile: UnitProfile) -> dict[str, Any]:
        stats = {**_part_as_data(profile.parts[0]), "dice": profile.dice}
        if profile.is_vehicle:
            stats["parts"] = [_part_as_data(part) for part in profile.parts]
        return stats

    def panels(self, unit: Unit, profile: UnitProfile, army: Army) -> list[Panel]:
        return cards.panels(unit, profile, army)

    def card_notes(self, profile: UnitProfile) -> Iterable[str]:
        return cards.card_notes(profile)

    def abilities(self) -> Iterable[Line]:
        return map(cards.rule_line, SPECIAL_RULES)

    def describe(self, army: Army) -> Sequence[str]:
        if army.unique_faction:
            words = [UNIQUE_FACTIONS[army.unique_faction].name]
        else:
            words = [FACTIONS[army.faction].name if army.faction else "Mixed bag"]
        if army.house_rules.grams_per_die != HouseRules().grams_per_die:
            words.append(f"a die for {army.house_rules.grams_per_die} g")
        return words

    def new_squad(self, label: Label, army: Army) -> Unit:
        squad = Unit(count=1, snack=label, rules=suggestions_for(label).given)
        model_grams = self.profile(squad, army).parts[0].model_grams
        in_a_serving = (serving_grams(label) or 0) // (model_grams or 1)
        return replace(squad, count=max(1, min(in_a_serving, self.largest_count(squad, army))))

    def largest_count(self, squad: Unit, army: Army) -> int:
        profile = self.profile(squad, army)
        return max(1, profile.squad_grams // profile.parts[0].model_grams) if profile.priced else 1

    def pieces_each(self, squad: Unit, army: Army) -> int:
        return self.profile(squad, army).parts[0].pieces_per_model or 1

    def squad_options(self, squad: Unit, army: Army) -> dict[str, Any]:
        return options.squad_options(squad, army)

    def squads_to_fill_with(self, squad: Unit) -> Sequence[Unit]:
        rules = tuple(id for id in squad.rules if not SPECIAL_RULES[id].is_terrain)
        fighting = replace(squad, rules=rules)
        return [fighting, replace(fighting, squares=None), replace(squad, squares=None, rules=())]

    def unit_problems(self, unit: Unit, profile: UnitProfile, army: Army) -> Iterable[str]:
        return problems.unit_problems(unit, profile, army)

    def army_problems(self, army: Army, profiles: Sequence[UnitProfile]) -> Iterable[str]:
        return problems.army_problems(army, profiles)

    def advice(self, army: Army) -> str:
        if unique := options.unique_faction_open_to(army):
            return (
                f"Every model is {unique.needs}, "
                f"so you may choose the {unique.name} as your faction."
            )
        return ""


def _part_as_data(part: Part) -> dict[str, Any]:
    return {"dice": part.dice, "pieces_per_model": part.pieces_per_model, "sections": part.sections}


WARMUNCHIES = WarmunchiesRuleset(
    "warmunchies", "Warmunchies", GRAMS.unit, DEFAULT_LIMITS["warmunchies"]
)
