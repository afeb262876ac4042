"""Each game's face in the browser: its set-up forms, its drawn board and its paper."""

from battles.boards.base import Board
from battles.games.lite import board as lite
from battles.games.next_zone import board as next_zone
from battles.games.robots import board as robots
from battles.games.warmunchies import board as warmunchies
from battles.games.warriors import board as warriors

BOARDS: dict[str, Board] = {
    game.BOARD.ruleset.id: game.BOARD for game in (warmunchies, lite, warriors, robots, next_zone)
}
