"""Pizza Robots in the browser and on paper."""

from typing import Any

from django.http import HttpRequest
from msgspec.structs import replace

from armybuilder.players.identity import current_player
from battles.boards.base import Board
from battles.boards.diagrams import Diagram
from battles.engine.contract import AnyGame
from battles.engine.controls import Selection
from battles.engine.real.game import RealState
from battles.engine.scenes import Scene
from battles.games.robots import RULESET
from battles.games.robots.board import controls, reasons, scene
from battles.games.robots.board.diagrams import diagrams
from battles.games.robots.board.forms import HouseRulesForm, RobotForm, saved_robots
from battles.games.robots.board.real import RealRobotsBoard
from battles.games.robots.combat import Gun, damage_odds
from battles.games.robots.game import PizzaRobots
from battles.games.robots.state import Action, State
from battles.games.robots.stats import FIREPOWERS, MAX_ARMOR, Design

_SHEETS_A_PAGE = 6


class RobotsBoard(Board):
    ruleset = RULESET
    tagline = "Roll up a robot and fight among the glasses until the pizza comes."
    emblem = ("glass", "tortilla", "can")
    tint = "orange"
    house_rules_form = HouseRulesForm
    entry_form = RobotForm
    serves_meals = False
    has_kit = True
    real = RealRobotsBoard()

    def draw(self, game: PizzaRobots, state: State) -> Scene:
        return scene.draw(game, state)

    def select(self, game: PizzaRobots, state: State, pick: str, *, exact: bool) -> Selection:
        return controls.select(game, state, pick, exact=exact)

    def reason(self, game: PizzaRobots, state: State, action: Action) -> str:
        return reasons.reason(game, state, action)

    def describe_entry(self, entry: Design) -> str:
        return f"{entry.name}, {'saved with ' + str(entry.stats) if entry.stats else 'a new robot'}"

    def entry_to_save(self, game: AnyGame, state: Any, seat: int) -> tuple[str, Design]:
        robots = (state.game if isinstance(state, RealState) else state).robots
        design = game.setup.entries[seat]
        return design.name, replace(design, stats=robots[seat].stats)

    def diagrams(self) -> dict[str, Diagram]:
        return diagrams()

    def rulebook(self) -> dict[str, Any]:
        odds = {power: damage_odds(Gun(power, critical_hits=True)) for power in FIREPOWERS}
        return {
            "guns": [(power, damage.at_least(1), damage.mean) for power, damage in odds.items()]
        }

    def kit(self, request: HttpRequest) -> dict[str, Any]:
        """The player's saved robots, then blank sheets: at least two, and to the end of a page."""
        sheets: list[Design | None] = [*saved_robots(current_player(request)).values(), None, None]
        sheets += [None] * (-len(sheets) % _SHEETS_A_PAGE)
        starts = range(0, len(sheets), _SHEETS_A_PAGE)
        return {
            "pages": [sheets[start : start + _SHEETS_A_PAGE] for start in starts],
            "armor_boxes": range(1, MAX_ARMOR + 1),
        }


BOARD = RobotsBoard()
