"""The pictures of the rulebook."""

from functools import cache

from battles.boards.diagrams import Diagram, corner
from battles.engine.contract import Setup
from battles.engine.grid import Square
from battles.games.warriors.board import controls, scene
from battles.games.warriors.game import Warriors
from battles.games.warriors.roles import ROLES
from battles.games.warriors.state import Bag, HouseRules, Piece, State

_COLOURS = {role.id: colour for colour, role in ROLES.items()}


@cache
def diagrams() -> dict[str, Diagram]:
    return {"move": _move(), "blast": _blast()}


def _position(*pieces: tuple[int, str, int, int]) -> tuple[Warriors, State]:
    """Each piece is its seat, its role, its column and its row. Seat 0 is to play."""
    game = Warriors(Setup(HouseRules(), (Bag(), Bag()), ("Red", "Blue")))
    placed = tuple(Piece(Square(x, y), seat, _COLOURS[role]) for seat, role, x, y in pieces)
    empty = dict.fromkeys(ROLES, 0)
    return game, State(placed, (empty, empty), 0, 1).numbered()


def _move() -> Diagram:
    game, state = _position((0, "soldier", 2, 2), (1, "soldier", 4, 1), (1, "tank", 6, 3))
    return Diagram(
        "Two actions",
        "The Soldier on C3 can take two steps, to any dot. Or it can take one step and attack "
        "the Soldier on E2. The Tank is too far away.",
        "A Soldier on C3 has dots on the free squares within two steps. An enemy on E2 is lit red.",
        corner(scene.draw(game, state), 7, 5),
        controls.select(game, state, state.pieces[0].id),
    )


def _blast() -> Diagram:
    game, state = _position(
        (0, "soldier", 1, 2),
        (1, "berzerker", 2, 2),
        (1, "berzerker", 3, 1),
        (1, "tank", 4, 0),
        (1, "ninja", 3, 3),
        (1, "soldier", 5, 3),
    )
    attacker, target, *_ = state.pieces
    return Diagram(
        "A Berzerker's blast",
        "The Soldier on B3 knocks out the Berzerker on C3. The blast takes the Soldier and the "
        "Ninja, and sets off the Berzerker on D2, which takes the Tank. Only F4 is left.",
        "The squares round two neighbouring Berzerkers are shaded. Five of six pieces are in them.",
        corner(scene.draw(game, state), 7, 5),
        controls.select(game, state, f"{attacker.id}>{target.id}"),
    )
