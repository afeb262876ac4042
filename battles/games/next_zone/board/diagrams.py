"""The pictures of the rulebook."""

from functools import cache

from msgspec.structs import replace

from battles.boards.diagrams import Diagram, corner
from battles.engine.contract import Setup
from battles.engine.controls import NOTHING_PICKED
from battles.engine.grid import Square
from battles.games.next_zone.board import controls, scene
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.state import ATTACKER, HEALER, HouseRules, State

_GUARD = 3


@cache
def diagrams() -> dict[str, Diagram]:
    return {"move": _move(), "attack": _attack()}


def _position(roll: int, places: dict[int, Square]) -> tuple[NextZone, State]:
    """The attacker has rolled. The units that are not placed wait out of the picture."""
    game = NextZone(Setup(HouseRules(), (None,) * 3, ("Attacker", "Healer", "Defender")))
    state = replace(game.opening(), seat=ATTACKER, roll=roll)
    for unit in range(len(state.units)):
        state = state.with_unit(unit, at=places.get(unit, Square(unit, 10)))
    return game, state


def _move() -> Diagram:
    game, state = _position(3, {ATTACKER: Square(1, 3), _GUARD: Square(4, 2)})
    return Diagram(
        "A roll of 3, spent on a move",
        "The attacker can go to any dot: up to three tiles, never diagonally or through a wall. "
        "It must stop on entering D4, beside the guard, so it cannot reach E4.",
        "The attacker is on B4 and a guard on E3. Dots mark the tiles in reach, and E4 has none.",
        corner(scene.draw(game, state), 8, 7),
        controls.select(game, state, NOTHING_PICKED, exact=True),
    )


def _attack() -> Diagram:
    places = {ATTACKER: Square(3, 2), HEALER: Square(2, 3), _GUARD: Square(4, 1)}
    game, state = _position(4, places)
    selection = controls.select(game, state, NOTHING_PICKED, exact=True)
    return Diagram(
        "A roll of 4, spent on an attack",
        "The guard is within one tile, since diagonals count, so it would lose 4 hit points. "
        "The healer keeps within one tile of the attacker, ready to heal.",
        "The attacker on D3 has a guard, lit red, on E2, and the healer on C4.",
        corner(scene.draw(game, state), 8, 4),
        replace(selection, spots=[]),
    )
