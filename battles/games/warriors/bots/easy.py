"""Eats whatever it can reach, and otherwise marches on with no thought for its safety."""

from random import Random

from battles.games.warriors.bots.tactics import WORTH, fighters_in_bag, strikes
from battles.games.warriors.game import Warriors
from battles.games.warriors.referee import medics
from battles.games.warriors.state import Action, DeployForMe, EndTurn, Move, Place, State

SQUAD = 4  # With fewer fighters than this on the board, it brings on another.


def easy_bot(game: Warriors, state: State, rng: Random) -> Action:
    if state.doomed:
        return medics(state)[0]
    if state.deploying:
        return DeployForMe()
    if open_strikes := list(strikes(game, state, game.referee.playable(state))):
        best = max(open_strikes, key=lambda strike: WORTH[strike.target.colour])
        return rng.choice(list(best.attacks(game)))
    if state.active:
        return EndTurn()
    return (
        _reinforce(game, state, rng)
        or _advance(game, state, rng)
        or rng.choice(list(game.options(state)))
    )


def _reinforce(game: Warriors, state: State, rng: Random) -> Place | None:
    colours = fighters_in_bag(state)
    squares = list(game.grid.squares(game.referee.placing_squares(state)))
    fighters = sum(1 for piece in state.side(state.seat) if piece.role.attack)
    if not (colours and squares) or fighters >= SQUAD:
        return None
    return Place(rng.choice(colours), rng.choice(squares))


def _advance(game: Warriors, state: State, rng: Random) -> Move | None:
    """Move any fighter as near as it can get to something that it can hurt."""
    referee, distance = game.referee, game.grid.distance
    pieces = [piece for piece in state.side(state.seat) if piece.role.attack]
    for piece in rng.sample(pieces, len(pieces)):
        prey = [it for it in state.side(1 - state.seat) if referee.can_hurt(piece.role, it.role)]
        squares = [square for square, _ in referee.destinations(state, piece)]
        if prey and squares:
            goal = min(prey, key=lambda it: distance(piece.square, it.square)).square
            rng.shuffle(squares)
            return Move(piece.square, min(squares, key=lambda square: distance(square, goal)))
    return None
