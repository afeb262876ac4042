"""A beginner: hits what is in reach, heals when it helps, and otherwise walks straight on."""

from random import Random

from battles.games.next_zone.bots.routes import steps_to
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.state import ATTACKER, DEFENDER, Action, Heal, Move, State, Stay


def play(game: NextZone, state: State, rng: Random) -> Action:
    attacks = game.attacks(state)
    if state.seat != DEFENDER and (move := _entry(game, state)):
        return move
    if attacks:
        return min(attacks, key=lambda attack: state.units[attack.target].hp)
    if not game.refusal(state, Heal()):
        return Heal()
    return _advance(game, state, rng)


def _entry(game: NextZone, state: State) -> Move | None:
    """A move into the next zone, for a hero who is still outside it."""
    zone = game.tiles.next_zone
    if state.units[state.seat].at in zone:
        return None
    return next((move for move in game.moves(state) if move.to in zone), None)


def _advance(game: NextZone, state: State, rng: Random) -> Action:
    """The pair make for the back of the next zone, and the defender for the nearest of them."""
    if state.seat == DEFENDER:
        goals = [state.units[hero].at for hero in state.side(ATTACKER)]
    else:
        goals = [game.tiles.starts[DEFENDER]]
    steps = steps_to(game.tiles, frozenset(goals))
    moves = list(game.moves(state))
    rng.shuffle(moves)
    return min(moves, key=lambda move: steps[move.to], default=Stay())
