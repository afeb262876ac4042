"""What every game's board builds on, and finding the board of a game."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from battles.boards.base import Board
from battles.boards.real import RealBoard
from battles.engine.contract import AnyGame
from battles.games import RULESETS


class _Boards(Mapping[str, Board]):
    """A game's board is `BOARD`, in the `board` package beside its rules."""

    def __getitem__(self, game_id: str) -> Board:
        return _board_in(RULESETS[game_id].package)

    def __iter__(self) -> Iterator[str]:
        return iter(RULESETS)

    def __len__(self) -> int:
        return len(RULESETS)


@cache
def _board_in(package: str) -> Board:
    board: Board = import_module(f"{package}.board").BOARD
    return board


BOARDS = _Boards()


def board_of(game_id: str, game: AnyGame) -> Board | RealBoard:
    """Whichever draws this battle, and says what can be tapped."""
    board = BOARDS[game_id]
    return board.real if board.real and game.setup.table == "real" else board
