"""A map as the rulebook and the kit draw it. A tile is one unit wide, and centred on its square."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from statistics import fmean

from battles.engine.grid import Square
from battles.games.next_zone.tiles import Tile, TileMap

SIDE, TOP, BOTTOM = 0.42, 0.62, 0.42  # The frame round the tiles.


def position(square: Square) -> str:
    return f"{square.x} {square.y}"


def outline(squares: Iterable[Square]) -> str:
    """A path that covers the tiles."""
    return "".join(f"M{x - 0.5} {y - 0.5}h1v1h-1z" for x, y in squares)


@dataclass(frozen=True)
class Terrain:
    """What never changes on a map."""

    view_box: str
    ground: str
    shaded: str
    features: list[tuple[str, str]]  # Each tile that is not plain floor: its kind and position.
    coordinates: list[tuple[str, str]]
    next_sign: str
    safe_sign: str


@cache
def terrain(tiles: TileMap) -> Terrain:
    width, height = tiles.width, tiles.height
    corner_and_width = f"{-0.5 - SIDE:g} {-0.5 - TOP:g} {width + 2 * SIDE:g}"
    return Terrain(
        view_box=f"{corner_and_width} {height + TOP + BOTTOM:g}",
        ground=f"M-.5-.5h{width}v{height}h-{width}z",
        shaded=outline(square for square in tiles.tiles if sum(square) % 2),
        features=[
            (tile.name.lower(), position(square))
            for square, tile in tiles.tiles.items()
            if tile is not Tile.FLOOR
        ],
        coordinates=[
            *((Square(x, 0).name[0], f"{x} {height - 0.5 + BOTTOM / 2:g}") for x in range(width)),
            *((str(y + 1), f"{-0.5 - SIDE / 2:g} {y}") for y in range(height)),
        ],
        next_sign=f"{fmean(x for x, _ in tiles.next_zone):g} {-0.5 - TOP / 2:g}",
        safe_sign=f"{fmean(x for x, _ in tiles.safe_zone):g} {height - 1}",
    )
