"""The `easy` bot."""

from random import Random

from battles.games.robots.game import PizzaRobots
from battles.games.robots.shortcuts import close_in, nearest_rival
from battles.games.robots.state import Action, Attack, EndTurn, Place, State


def easy_bot(game: PizzaRobots, state: State, rng: Random) -> Action:
    """Shoots the weakest robot in its sights, or else walks at the nearest."""
    if state.placing:
        return Place(rng.choice(list(game.free_places(state))))
    if targets := state.targets():
        return Attack(min(targets, key=lambda seat: state.robots[seat].armor))
    return close_in(state, nearest_rival(state)) or EndTurn()
