"""The pictures of the rulebook."""

from functools import cache

from battles.boards.diagrams import Diagram, corner
from battles.engine.contract import Setup
from battles.engine.controls import NOTHING_PICKED, Selection
from battles.engine.dice import ScriptedDice
from battles.engine.geometry import INCH, Point
from battles.games.robots.board import controls, scene
from battles.games.robots.game import PizzaRobots
from battles.games.robots.state import Attack, HouseRules, Robot, State
from battles.games.robots.stats import Design, Stats
from battles.games.robots.table import Item

_DESIGNS = Design("Ace", "bear"), Design("Bolt", "cookie"), Design("Cog", "fish")
_STATS = Stats(armor=15, firepower=13, speed=7)


@cache
def diagrams() -> dict[str, Diagram]:
    return {"sight": _sight(), "attack": _attack()}


def _position(items: tuple[Item, ...], *places: Point) -> tuple[PizzaRobots, State]:
    designs = _DESIGNS[: len(places)]
    game = PizzaRobots(Setup(HouseRules(), designs, tuple(design.name for design in designs)))
    robots = tuple(Robot(_STATS, _STATS.armor, place) for place in places)
    return game, State(items, robots, tuple(range(len(robots))), 0, 1, _STATS.actions)


def _sight() -> Diagram:
    pint = Item("pint", Point(560, 530))
    game, state = _position((pint,), Point(150, 380), Point(850, 130), Point(880, 640))
    return Diagram(
        "Moving and seeing",
        "One move takes the bear anywhere in the green. It can shoot as far as the dashed line, "
        "so the cookie is a target. The fish is as near, but the pint hides it.",
        "A bear's range is a dashed outline. A cookie is inside it. "
        "A pint cuts a wedge out of it, and a fish stands in that wedge.",
        corner(scene.draw(game, state), 11 * INCH, 8 * INCH),
        controls.select(game, state, NOTHING_PICKED, exact=True),
    )


def _attack() -> Diagram:
    game, state = _position((), Point(150, 140), Point(750, 140))
    after, events = game.apply(state, Attack(1), ScriptedDice([9, 4]))
    return Diagram(
        "A shot",
        "Ace rolls 9 on the d20. That is under its Firepower of 13, so it hits. "
        "The d6 shows 4, and Bolt's Armor falls from 15 to 11.",
        "A bear with 15 Armor shoots a cookie, which has 11 left.",
        corner(scene.draw(game, after), 9 * INCH, 3 * INCH),
        Selection(marks=[event.mark for event in events if event.mark]),
        [event for event in events if event.pools],
    )
