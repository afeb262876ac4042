"""A player who weighs every turn against the other side's answer."""

from random import Random

from battles.games.next_zone.bots import defender, pair
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.state import DEFENDER, Action, State


def play(game: NextZone, state: State, rng: Random) -> Action:
    side = defender.play if state.seat == DEFENDER else pair.play
    return side(game, state, rng)
