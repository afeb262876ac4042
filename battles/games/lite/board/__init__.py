"""Warmunchies Lite in the browser."""

from typing import Any

from django import forms

from armybuilder.rules.labels.nutrients import NUTRIENTS
from armybuilder.rules.rulesets.lite.profiles import LABEL_STATS
from armybuilder.rules.rulesets.lite.spells import SPELLS
from battles.boards.tabletop.board import TabletopBoard
from battles.boards.tabletop.forms import ArmyForm, TabletopHouseRulesForm
from battles.engine.battlefield.verdict import LAST_ROUND
from battles.games.lite import RULESET
from battles.games.lite.board.squads import badge_of
from battles.games.lite.effects import CHANGES
from battles.games.lite.profiles import MOST_DICE

SEATS = (0, 1)


class LiteHouseRulesForm(TabletopHouseRulesForm):
    generous_spells = forms.BooleanField(
        required=False,
        help_text="A die that equals a spell's strength succeeds too, so even 1 can be cast.",
    )


class LiteArmyForm(ArmyForm):
    ruleset = "lite"


class LiteBoard(TabletopBoard):
    ruleset = RULESET
    tagline = "Every line of the label is a stat, and every vitamin is a spell."
    emblem = ("carrot", "energy_bar", "grapes")
    tint = "green"
    house_rules_form = LiteHouseRulesForm
    entry_form = LiteArmyForm

    def rulebook(self) -> dict[str, Any]:
        return {
            "stats": [(stat, NUTRIENTS[stat.nutrient]) for stat in LABEL_STATS],
            "spells": [
                (s, badge_of(s.id, 1) if s.id in CHANGES else None) for s in SPELLS.values()
            ],
            "last_round": LAST_ROUND,
            "most_dice": MOST_DICE,
        }


BOARD = LiteBoard()
