"""What a battle stores: its set-up, its states and its actions."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from battles.engine.grid import Square
from battles.games.warriors.roles import ROLES, Colour, Role

BOARD_SIZES = range(10, 21)
FUN_SIZE = 18
FULL_BAG = 55
STARTING_PIECES = 3
BAG_SIZES = range(STARTING_PIECES, 201)


class HouseRules(Struct, frozen=True):
    board_size: int = BOARD_SIZES.start
    bag_size: int = FUN_SIZE  # Of random bags, where nobody has typed one in.
    diagonals: bool = True
    soft_tanks: bool = False


class Bag(Struct, frozen=True):
    """What a seat brings. With no counts, it is filled at random when the battle starts."""

    name: str = ""
    counts: dict[Colour, int] | None = None
    twin: bool = False  # In place of counts: whatever the other bag holds.

    @property
    def size(self) -> int | None:
        return None if self.counts is None else sum(self.counts.values())


class Piece(Struct, frozen=True, array_like=True):
    square: Square
    seat: int
    colour: Colour
    damage: int = 0
    # How many of its colour the bag held as it was taken out, which tells it from the others.
    number: int = 0

    @property
    def id(self) -> str:
        return f"{self.colour}-{self.seat}-{self.number}"

    @property
    def role(self) -> Role:
        return ROLES[self.colour]

    def describe(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]}'s {self.role.name}"


def bag_id(seat: int, colour: Colour) -> str:
    """The id in a scene of all the pieces of one colour in a bag."""
    return f"{colour}-{seat}-bag"


class Activation(Struct, frozen=True):
    """What the piece being played has done so far this turn."""

    square: Square
    moves: int = 0
    attacks: int = 0
    targets: tuple[Square, ...] = ()


class State(Struct, frozen=True, omit_defaults=True):
    pieces: tuple[Piece, ...]
    bags: tuple[dict[Colour, int], ...]
    seat: int  # Whose turn it is.
    turn: int = 0  # Each player's turn counts as one; 0 is deployment.
    last_stir: int = 0  # The last turn in which anything was eaten or placed.
    active: Activation | None = None
    doomed: tuple[Square, ...] = ()  # About to be eaten. The first one's owner may use a medic.
    spared: tuple[Square, ...] = ()  # Already saved from the chain of blasts under way.
    fallen: tuple[Piece, ...] = ()  # Eaten off the board, until a whole turn eats none.
    last_fall: int = 0  # The turn in which the latest of those was eaten.

    @property
    def deploying(self) -> bool:
        return self.turn == 0

    @property
    def round(self) -> int:
        return (self.turn + 1) // 2

    @property
    def quiet_turns(self) -> int:
        return max(0, self.turn - 1 - self.last_stir)

    def numbered(self) -> "State":
        """The first release stored no numbers. These are above any that the bag can still give."""
        if not self.pieces or self.pieces[0].number:
            return self
        counts = [Counter(bag) for bag in self.bags]
        pieces = []
        for piece in reversed(self.pieces):
            counts[piece.seat][piece.colour] += 1
            pieces.append(replace(piece, number=counts[piece.seat][piece.colour]))
        return replace(self, pieces=tuple(reversed(pieces)))

    def find(self, square: Square) -> Piece | None:
        for piece in self.pieces:
            if piece.square == square:
                return piece
        return None

    def at(self, square: Square) -> Piece:
        """The piece on a square that is known to hold one."""
        piece = self.find(square)
        assert piece, square
        return piece

    def side(self, seat: int) -> list[Piece]:
        return [piece for piece in self.pieces if piece.seat == seat]

    def candy(self, seat: int) -> int:
        return len(self.side(seat)) + sum(self.bags[seat].values())


class Place(Struct, frozen=True, tag="place"):
    colour: Colour
    to: Square


class DeployForMe(Struct, frozen=True, tag="deploy_for_me"):
    """Place the rest of one's starting pieces."""


class Move(Struct, frozen=True, tag="move"):
    """Walk by the shortest way, spending as many actions as that takes."""

    piece: Square
    to: Square


class Attack(Struct, frozen=True, tag="attack", omit_defaults=True):
    piece: Square
    target: Square
    via: Square | None = None  # Move here first.


class EndTurn(Struct, frozen=True, tag="end_turn"):
    """Stop after acting, or pass when nothing is legal."""


class Save(Struct, frozen=True, tag="save"):
    medic: Square | None = None  # None is a medic from the bag.


class LetGo(Struct, frozen=True, tag="let_go"):
    """Decline to use a medic."""


Action = Place | DeployForMe | Move | Attack | EndTurn | Save | LetGo
