"""Each game's face in the browser: its set-up forms, its drawn board and its paper."""

from battles.boards import lite, next_zone, robots, warmunchies, warriors
from battles.boards.base import Board

BOARDS: dict[str, Board] = {
    game.BOARD.ruleset.id: game.BOARD for game in (warmunchies, lite, warriors, robots, next_zone)
}
