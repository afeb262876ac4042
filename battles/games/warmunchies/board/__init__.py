"""Warmunchies in the browser."""

from collections.abc import Sequence
from typing import Any

from armybuilder.forms.formats import parry_field
from armybuilder.forms.snack_fields import grams_a_die_field
from armybuilder.rules.armies.army import Army
from armybuilder.rules.rulesets.warmunchies.points import POINTS
from battles.boards.diagrams import Diagram
from battles.boards.tabletop.board import TabletopBoard
from battles.boards.tabletop.forms import ArmyForm, TabletopHouseRulesForm
from battles.engine.controls import Selection
from battles.engine.scenes import Scene
from battles.games.warmunchies import RULESET
from battles.games.warmunchies.actions import Action
from battles.games.warmunchies.board import reasons
from battles.games.warmunchies.board.diagrams import diagrams
from battles.games.warmunchies.board.real import RealWarmunchiesBoard
from battles.games.warmunchies.board.reference import reference
from battles.games.warmunchies.board.scene import scene_of
from battles.games.warmunchies.board.selecting import selection_of
from battles.games.warmunchies.game import HouseRules, Warmunchies, as_played
from battles.games.warmunchies.state import State


class HouseRulesForm(TabletopHouseRulesForm):
    field_order = ["mission", "parry", "spices", "grams_per_die"]
    parry = parry_field("warmunchies")
    grams_per_die = grams_a_die_field(
        initial=HouseRules().grams_per_die,
        help_text="The rule is 5. The original game's examples use 1, for buckets of dice.",
    )

    def clean_grams_per_die(self) -> int:
        return self.cleaned_data["grams_per_die"] or HouseRules().grams_per_die


class WarmunchiesArmyForm(ArmyForm):
    ruleset = "warmunchies"


class WarmunchiesBoard(TabletopBoard):
    ruleset = RULESET
    tagline = "Squads of snacks move, shoot and brawl, with a die for every five grams."
    emblem = ("bear", "pretzel", "sandwich_cookie")
    tint = "pink"
    house_rules_form = HouseRulesForm
    entry_form = WarmunchiesArmyForm
    real = RealWarmunchiesBoard()

    def draw(self, game: Warmunchies, state: State) -> Scene:
        return scene_of(game.view(state))

    def select(self, game: Warmunchies, state: State, pick: str, *, exact: bool) -> Selection:
        return selection_of(game.view(state), pick, exact=exact)

    def reason(self, game: Warmunchies, state: State, action: Action) -> str:
        return reasons.reason(game, state, action)

    def entry_problems(self, entry: Army, house_rules: HouseRules) -> Sequence[str]:
        if self.format(house_rules):
            return super().entry_problems(entry, house_rules)
        problems = list(super().entry_problems(as_played(entry, house_rules), house_rules))
        if (built := entry.house_rules.grams_per_die) != house_rules.grams_per_die:
            problems.append(f"It was built for {built} g a die, so its dice differ from its cards.")
        return problems

    def diagrams(self) -> dict[str, Diagram]:
        return diagrams()

    def rulebook(self) -> dict[str, Any]:
        return super().rulebook() | reference() | {"points_version": POINTS.version}


BOARD = WarmunchiesBoard()
