"""The pictures of the rulebook."""

from functools import cache

from armybuilder.rules.armies.army import Army
from battles.boards.diagrams import Diagram
from battles.boards.tabletop.diagrams import at, small_table, squad
from battles.engine.battlefield.table import Table
from battles.engine.battlefield.terrain import Terrain
from battles.engine.contract import Setup
from battles.engine.controls import Selection
from battles.engine.dice import ScriptedDice
from battles.engine.geometry import Point
from battles.games.lite.actions import Attack
from battles.games.lite.board.orders import selection_of
from battles.games.lite.board.scene import scene_of
from battles.games.lite.game import Lite
from battles.games.lite.state import HouseRules, Squad, State


@cache
def diagrams() -> dict[str, Diagram]:
    return {"reach": _reach(), "attack": _attack()}


def _position(table: Table, *places: Point) -> tuple[Lite, State]:
    units = squad("Twists", 1, "Twizzlers strawberry twist"), squad("Figs", 2, "Fig bar")
    armies = tuple(Army(ruleset="lite", units=(unit,)) for unit in units)
    game = Lite(Setup(HouseRules(), armies, ("Red", "Blue")))
    squads = tuple(Squad(seat, 0, to, game.armies[seat][0].hp) for seat, to in enumerate(places))
    return game, State(table, squads, first=0, seat=0, round=1)


def _reach() -> Diagram:
    game, state = _position(small_table(16, 9, Terrain("lake", at(6, 6.5))), at(2, 4), at(14.5, 4))
    field = game.field(state)
    return Diagram(
        "Speed and range",
        "Salt sets how far the Twists move, in green, and carbohydrate how far they attack, "
        "the dashed line. Each inch of pancake costs two.",
        "A squad stands in a green area that a pancake cuts short. A dashed circle is its range.",
        scene_of(field, state),
        selection_of(field, state, "", exact=True),
    )


def _attack() -> Diagram:
    game, state = _position(
        small_table(10, 5, Terrain("hill", at(5, 2.5))), at(1.4, 2.3), at(8.6, 2.3)
    )
    _, events = game.apply(state, Attack(0, 1), ScriptedDice([6, 5, 5, 4, 4, 2, 4, 1]))
    return Diagram(
        "An attack through cover",
        "The burger is in the way, so the Twists need 5s, and three dice hit. "
        "The Figs block one with a 4, and lose 2 hp.",
        "Twists attack fig bars across a burger.",
        scene_of(game.field(state), state),
        Selection(marks=[event.mark for event in events if event.mark]),
        [event for event in events if event.pools],
    )
