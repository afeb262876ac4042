"""Warmunchies Lite, as the army builder sees it."""

from collections.abc import Iterable
from typing import Any

import msgspec

from armybuilder.rules.armies.army import DEFAULT_LIMITS, Army, Unit
from armybuilder.rules.labels.label import Label
from armybuilder.rules.limits import MAX_COUNT
from armybuilder.rules.rulesets.base import ArmyRuleset
from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.rulesets.lite import cards
from armybuilder.rules.rulesets.lite.costings import CALORIES, costing_for
from armybuilder.rules.rulesets.lite.profiles import Piece, UnitProfile, piece_of, profile_unit
from armybuilder.rules.rulesets.lite.spells import SPELLS
from armybuilder.rules.rulesets.panels import Line, Panel
from armybuilder.rules.wording import counted


class LiteRuleset(ArmyRuleset[UnitProfile]):
    card_layout = cards.LAYOUT
    count_name = "Pieces"
    needed_nutrients = {"kcal": "Lite prices a piece by its calories."}
    why_no_vehicles = "Lite has no vehicles"

    def costing_for(self, army: Army) -> Costing[UnitProfile]:
        return costing_for(army)

    def profile(self, unit: Unit, army: Army) -> UnitProfile:
        return profile_unit(unit, costing_for(army))

    def preview(self, label: Label, army: Army) -> list[str]:
        one = self.profile(Unit(count=1, snack=label), army)
        if not one.piece:
            return []
        if one.costing is CALORIES:  # A serving of one piece would show its discount.
            return _main_figures(one.piece, f"costs {CALORIES.with_unit(one.piece.cost)}")
        return _main_figures(one.piece, one.costing.preview(one, label))

    def stats_as_data(self, profile: UnitProfile) -> dict[str, Any]:
        return {"piece": msgspec.to_builtins(profile.piece)}

    def panels(self, unit: Unit, profile: UnitProfile, army: Army) -> list[Panel]:
        return [cards.panel(profile)]

    def card_notes(self, profile: UnitProfile) -> Iterable[str]:
        return cards.card_notes(profile)

    def abilities(self) -> Iterable[Line]:
        return map(cards.spell_line, SPELLS)

    def new_squad(self, label: Label, army: Army) -> Unit:
        return Unit(count=self.largest_count(Unit(count=1, snack=label), army), snack=label)

    def largest_count(self, squad: Unit, army: Army) -> int:
        piece = piece_of(squad.label)
        return min(piece.squad_size, MAX_COUNT) if piece else 1

    def unit_problems(self, unit: Unit, profile: UnitProfile, army: Army) -> Iterable[str]:
        if profile.piece and profile.count > (most := profile.piece.squad_size):
            yield f"a squad is one serving at most, which is {most}, and this is {profile.count}."


def _main_figures(piece: Piece, cost: str) -> list[str]:
    bonus = f"+{piece.attack_bonus}" if piece.attack_bonus else ""
    return [
        f"{piece.hp} hp",
        cost,
        f"move {piece.move}″",
        f"range {piece.range}″",
        f"attack {piece.attack_dice}{bonus}",
        f"defence {piece.defence_dice}",
        f"squad of {piece.squad_size}",
        *_best_spells(piece),
    ]


def _best_spells(piece: Piece) -> list[str]:
    strongest = sorted(piece.spells, key=piece.spells.__getitem__, reverse=True)
    named = [f"{SPELLS[id].name} {piece.spells[id]}%" for id in strongest[:2]]
    return named + [counted(len(strongest) - 2, "more spell")] * (len(strongest) > 2)


LITE = LiteRuleset("lite", "Warmunchies Lite", CALORIES.unit, DEFAULT_LIMITS["lite"])
