"""Warmunchies Lite in the browser."""

from typing import Any

from django import forms

from armybuilder.forms.formats import parry_field
from armybuilder.rules.labels.nutrients import NUTRIENTS
from armybuilder.rules.rulesets.lite.points import POINTS
from armybuilder.rules.rulesets.lite.profiles import LABEL_STATS, MARCH
from armybuilder.rules.rulesets.lite.spells import SPELLS
from battles.boards.diagrams import Diagram
from battles.boards.tabletop.board import TabletopBoard
from battles.boards.tabletop.forms import ArmyForm, TabletopHouseRulesForm
from battles.engine.battlefield.verdict import LAST_ROUND
from battles.engine.controls import Selection
from battles.engine.scenes import Scene
from battles.games.lite import RULESET
from battles.games.lite.actions import Action
from battles.games.lite.board import reasons
from battles.games.lite.board.diagrams import diagrams
from battles.games.lite.board.orders import selection_of
from battles.games.lite.board.real import RealLiteBoard
from battles.games.lite.board.scene import badge_of, scene_of
from battles.games.lite.effects import CHANGES
from battles.games.lite.game import Lite
from battles.games.lite.profiles import MOST_DICE
from battles.games.lite.spell_summaries import SUMMARIES
from battles.games.lite.state import State


class LiteHouseRulesForm(TabletopHouseRulesForm):
    parry = parry_field("lite")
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
    real = RealLiteBoard()

    def draw(self, game: Lite, state: State) -> Scene:
        return scene_of(game.field(state), state)

    def select(self, game: Lite, state: State, pick: str, *, exact: bool) -> Selection:
        return selection_of(game.field(state), state, pick, exact=exact)

    def reason(self, game: Lite, state: State, action: Action) -> str:
        return reasons.reason(action)

    def diagrams(self) -> dict[str, Diagram]:
        return diagrams()

    def rulebook(self) -> dict[str, Any]:
        return super().rulebook() | {
            "points_version": POINTS.version,
            "march": MARCH,
            "stats": [(stat, NUTRIENTS[stat.nutrient]) for stat in LABEL_STATS],
            "spells": [
                (spell, SUMMARIES[id], badge_of(id, 1) if id in CHANGES else None)
                for id, spell in SPELLS.items()
            ],
            "last_round": LAST_ROUND,
            "most_dice": MOST_DICE,
        }


BOARD = LiteBoard()
