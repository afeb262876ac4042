"""Next Zone in the browser and on paper."""

from typing import Any

from django.http import HttpRequest

from battles.boards.base import Board
from battles.boards.diagrams import Diagram
from battles.engine.controls import Selection
from battles.engine.scenes import Scene
from battles.games.next_zone import RULESET
from battles.games.next_zone.board import controls, reasons, scene
from battles.games.next_zone.board.diagrams import diagrams
from battles.games.next_zone.board.forms import HouseRulesForm, SeatForm
from battles.games.next_zone.board.paper import kit, reference
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.state import ROLES, Action, State


class NextZoneBoard(Board):
    ruleset = RULESET
    tagline = "For three: an attacker and a healer fight across the map, and one player holds it."
    emblem = ("dinosaur", "lollipop", "marshmallow")
    tint = "blue"
    house_rules_form = HouseRulesForm
    entry_form = SeatForm
    roles = ROLES
    serves_meals = False
    has_kit = True

    def draw(self, game: NextZone, state: State) -> Scene:
        return scene.draw(game, state)

    def select(self, game: NextZone, state: State, pick: str, *, exact: bool) -> Selection:
        return controls.select(game, state, pick, exact=exact)

    def reason(self, game: NextZone, state: State, action: Action) -> str:
        return reasons.reason(game, state, action)

    def describe_entry(self, entry: None) -> str:
        return ""

    def diagrams(self) -> dict[str, Diagram]:
        return diagrams()

    def rulebook(self) -> dict[str, Any]:
        return reference()

    def kit(self, request: HttpRequest) -> dict[str, Any]:
        return reference() | kit(request.GET.get("map", ""))


BOARD = NextZoneBoard()
