"""A state, laid out for the drawing. One unit of the drawing is one square, centred on its x, y."""

from typing import NamedTuple

from battles.boards.base import Choice, Scene, View
from battles.engine.grid import Square
from battles.games.warriors.board.controls import Controls, controls
from battles.games.warriors.ending import QUIET_TURNS, invaders
from battles.games.warriors.game import Warriors
from battles.games.warriors.roles import ROLES, Colour
from battles.games.warriors.state import BOARD_SIZES, Move, Piece, Place, State

LULL_WARNING = 10  # After this many quiet turns, the count is shown.

# In squares of the smallest board. On a larger one they scale, to stay the same size on screen.
MARGIN = 0.42
TRAY_HEIGHT = 1.3
SLOT_WIDTH = 1.47
FIRST_SLOT = 1.6


class DrawnPiece(NamedTuple):
    piece: Piece
    label: str
    choice: Choice | None
    drag: Move | Place | None
    selected: bool
    doomed: bool


class Slot(NamedTuple):
    """One colour of a bag."""

    colour: Colour
    pieces: int
    label: str
    x: str
    choice: Choice | None
    drag: Move | Place | None
    selected: bool


class Tray(NamedTuple):
    """A seat's bag, poured out along its edge of the board."""

    seat: int
    y: str
    slots: list[Slot]


class Side(NamedTuple):
    name: str
    on_board: int
    in_bag: int
    invaders: int


def draw(game: Warriors, state: State, view: View) -> Scene:
    offered = controls(game, state, view.pick) if view.deciding else Controls()
    size, names = game.grid.size, game.setup.names
    scale = size / BOARD_SIZES.start
    side, end = 0.5 + MARGIN * scale, 0.5 + (MARGIN + TRAY_HEIGHT) * scale
    box = -side, -end, size - 1 + 2 * side, size - 1 + 2 * end
    context = {
        "size": size,
        "scale": scale,
        "view_box": " ".join(f"{number:g}" for number in box),
        "frame": dict(zip(("x", "y", "width", "height"), (f"{it:g}" for it in box), strict=True)),
        "labels": _labels(size, scale),
        "trays": [_tray(game, state, seat, scale, offered) for seat in (1, 0)],
        "pieces": [_drawn(piece, names, state, offered) for piece in state.pieces],
        "crumbs": [piece for piece in state.fallen if not state.find(piece.square)],
        "offered": offered,
        "marks": offered.plan or view.marks,
        "roles": ROLES,
        "sides": [_side(game, state, seat) for seat in (0, 1)],
    }
    standings = [f"{state.candy(seat)} candy" for seat in (0, 1)]
    return Scene(context, offered.buttons, offered.hint, _status(state), standings)


def _status(state: State) -> str:
    if state.deploying:
        return "Deployment"
    if state.quiet_turns < LULL_WARNING:
        return f"Round {state.round}"
    return f"Round {state.round} · {state.quiet_turns} of {QUIET_TURNS} quiet turns"


def _side(game: Warriors, state: State, seat: int) -> Side:
    in_bag, advanced = sum(state.bags[seat].values()), invaders(game.grid, state, seat)
    return Side(game.setup.names[seat], len(state.side(seat)), in_bag, advanced)


def _labels(size: int, scale: float) -> list[tuple[str, str, str]]:
    """Column letters above and below, and row numbers on the left: each with its x and y."""
    near = -0.5 - MARGIN * scale / 2
    edges = f"{near:g}", f"{size - 1 - near:g}"
    letters = [(Square(x, 0).name[0], str(x), y) for x in range(size) for y in edges]
    return letters + [(str(y + 1), edges[0], str(y)) for y in range(size)]


def _drawn(piece: Piece, names: tuple[str, ...], state: State, offered: Controls) -> DrawnPiece:
    square = piece.square
    return DrawnPiece(
        piece,
        piece.describe(names),
        offered.pieces.get(square),
        offered.drags.get(square),
        selected=square == (offered.selected or (state.active and state.active.square)),
        doomed=square in state.doomed,
    )


def _tray(game: Warriors, state: State, seat: int, scale: float, offered: Controls) -> Tray:
    own = offered if offered.seat == seat else Controls()
    beyond = 0.5 + (MARGIN + TRAY_HEIGHT / 2 - 0.06) * scale
    slots = [
        Slot(
            colour,
            count,
            f"{ROLES[colour].name}, {count} in {game.setup.names[seat]}'s bag",
            f"{(FIRST_SLOT + place * SLOT_WIDTH) * scale - 0.5:g}",
            own.bag.get(colour),
            own.drags.get(colour),
            own.selected == colour,
        )
        for place, (colour, count) in enumerate((it, state.bags[seat][it]) for it in Colour)
    ]
    return Tray(seat, f"{-beyond if seat else game.grid.size - 1 + beyond:g}", slots)
