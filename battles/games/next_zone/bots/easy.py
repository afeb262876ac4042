"""A beginner: hits what is in reach, heals when it can, and never uses an item."""

from collections.abc import Iterable
from random import Random

from battles.engine.grid import Square
from battles.games.next_zone.bots.routes import steps_to
from battles.games.next_zone.combat import exposed_tiles
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.pickups import pickup_at
from battles.games.next_zone.state import ATTACKER, HEALER, Action, Heal, Move, State, Stay
from battles.games.next_zone.tiles import Tile


def play(game: NextZone, state: State, rng: Random) -> Action:
    moves = list(game.moves(state))
    rng.shuffle(moves)
    if state.seat == HEALER:
        return _healer(game, state, moves)
    zone = game.tiles.next_zone
    outside = state.seat == ATTACKER and state.units[ATTACKER].at not in zone
    if outside and (ways_in := [move for move in moves if move.to in zone]):
        return ways_in[0]
    if attacks := game.attacks(state):
        return min(attacks, key=lambda attack: state.units[attack.target].hp)
    if state.seat == ATTACKER:
        return _toward(game, zone, moves) if outside else Stay()
    return _toward(game, (state.units[hero].at for hero in state.side(ATTACKER)), moves)


def _healer(game: NextZone, state: State, moves: list[Move]) -> Action:
    """Follows the attacker, out of harm's way and by the green tiles, until it is time to run."""
    attacker, tiles = state.units[ATTACKER], game.tiles
    if attacker.hp and attacker.at in tiles.next_zone:
        return _toward(game, tiles.next_zone, moves)
    if not game.refusal(state, Heal()):
        return Heal()
    exposed = exposed_tiles(tiles, state, HEALER)
    safe = [move for move in moves if move.to not in exposed]
    wanted = (Tile.GREEN,) if state.resources else (Tile.GREEN, Tile.BLUE)
    finds = [move for move in safe if pickup_at(tiles, state, move.to) in wanted]
    return _toward(game, [attacker.at if attacker.hp else tiles.starts[ATTACKER]], finds or safe)


def _toward(game: NextZone, goals: Iterable[Square], moves: list[Move]) -> Action:
    steps = steps_to(game.tiles, frozenset(goals))
    return min(moves, key=lambda move: steps[move.to], default=Stay())
