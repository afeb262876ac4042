"""The maps, read from the text files in `maps/`.

A cell is a tile's letter, then who starts there, if anyone: the Attacker, the Healer, the
Champion, or a guard by number.
"""

from enum import StrEnum
from functools import cache
from importlib.resources import files

from battles.engine.grid import Square, neighbours

STARTERS = "AHC12345678"  # In the order of `State.units`.


class Tile(StrEnum):
    FLOOR = "."
    WALL = "#"
    SAFE = "s"
    NEXT = "n"
    BLUE = "b"
    GREEN = "g"


class TileMap:
    def __init__(self, text: str) -> None:
        self.text = text
        rows = [line.split() for line in text.strip().splitlines()]
        cells = {Square(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
        starts = {cell[1:]: square for square, cell in cells.items()}

        self.width, self.height = len(rows[0]), len(rows)
        self.tiles = {square: Tile(cell[0]) for square, cell in cells.items()}
        self.starts = tuple(starts[starter] for starter in STARTERS if starter in starts)
        self.of_kind = {
            kind: frozenset(square for square, tile in self.tiles.items() if tile is kind)
            for kind in Tile
        }
        self.safe_zone, self.next_zone = self.of_kind[Tile.SAFE], self.of_kind[Tile.NEXT]
        self.steps = self._neighbours(diagonals=False)
        self.around = self._neighbours(diagonals=True)

    def _neighbours(self, *, diagonals: bool) -> dict[Square, list[Square]]:
        return {
            square: [
                neighbour
                for neighbour in neighbours(square, self.width, self.height, diagonals=diagonals)
                if self.tiles[neighbour] is not Tile.WALL
            ]
            for square in self.tiles
        }


@cache  # The bots keep routes for each map, so battles on the same one share it.
def read_map(text: str) -> TileMap:
    return TileMap(text)


MAP_NAMES = {"field": "The open field", "maze": "The maze"}
MAPS = {
    name: read_map(files(__package__).joinpath(f"maps/{name}.txt").read_text())
    for name in MAP_NAMES
}
