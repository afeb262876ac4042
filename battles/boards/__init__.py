"""What every game's board builds on, and finding the board of a game."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from battles.boards.base import Board
from battles.games import RULESETS


class _Boards(Mapping[str, Board]):
    """A game's board is `BOARD`, in the `board` package beside its rules."""

    def __getitem__(self, game_id: str) -> Board:
        board: Board = import_module(f"{RULESETS[game_id].package}.board").BOARD
        return board

    def __iter__(self) -> Iterator[str]:
        return iter(RULESETS)

    def __len__(self) -> int:
        return len(RULESETS)


BOARDS = _Boards()
