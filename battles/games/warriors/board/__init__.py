"""M&M Warriors in the browser and on paper."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest

from armybuilder.rules.labels.label import Label
from battles.boards.base import Board
from battles.boards.diagrams import Diagram
from battles.engine.controls import Selection
from battles.engine.scenes import Scene
from battles.games.warriors import RULESET
from battles.games.warriors.bags import list_colours
from battles.games.warriors.board import controls, reasons, scene
from battles.games.warriors.board.diagrams import diagrams
from battles.games.warriors.board.forms import BagForm, HouseRulesForm
from battles.games.warriors.board.kit import kit_context
from battles.games.warriors.board.reference import reference
from battles.games.warriors.game import Warriors
from battles.games.warriors.state import Action, Bag, State


class WarriorsBoard(Board):
    ruleset = RULESET
    tagline = "Two bags of candy, six colours, six roles. Eat theirs before they eat yours."
    emblem = ("button", "bean", "button")
    tint = "yellow"
    house_rules_form = HouseRulesForm
    entry_form = BagForm
    has_kit = True

    def draw(self, game: Warriors, state: State) -> Scene:
        return scene.draw(game, state)

    def select(self, game: Warriors, state: State, pick: str, *, exact: bool) -> Selection:
        return controls.select(game, state, pick)

    def reason(self, game: Warriors, state: State, action: Action) -> str:
        return reasons.reason(game, state, action)

    def describe_entry(self, entry: Bag) -> str:
        if entry.counts is None:
            return "Twin bag: the same colours as the other" if entry.twin else "A random bag"
        return f"{entry.name or 'A bag'}, {entry.size} pieces: {list_colours(entry.counts)}"

    def entry_advice(self, seated: Sequence[tuple[str, Bag]]) -> str:
        for name, bag in seated:
            if bag.size is not None:
                return (
                    f"{name}’s bag holds {bag.size} pieces, and yours must hold the same number. "
                    f"Count out {bag.size}, or take random colours, which always match."
                )
        return "Both bags hold the same number. If you count a real bag, the other will match it."

    def snacks(self, entry: Bag) -> Sequence[Label]:
        """Any candy can play, so nothing is known of it."""
        return [Label(name="The candy in the bags")]

    def entry_to_save(self, game: Warriors, state: State, seat: int) -> tuple[str, Bag] | None:
        """A bag that was counted but not named."""
        bag = game.setup.entries[seat]
        if bag.counts is None or bag.name:
            return None
        name = f"Bag of {bag.size}"
        return name, Bag(name, bag.counts)

    def diagrams(self) -> dict[str, Diagram]:
        return diagrams()

    def rulebook(self) -> dict[str, Any]:
        return reference()

    def kit(self, request: HttpRequest) -> dict[str, Any]:
        return reference() | kit_context(request)


BOARD = WarriorsBoard()
