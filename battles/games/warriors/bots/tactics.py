"""What both bots know: what pieces are worth, and who can eat whom this turn."""

from collections.abc import Iterator
from typing import NamedTuple

from battles.games.warriors.game import Warriors
from battles.games.warriors.grid import SquareSet
from battles.games.warriors.referee import attacks_left, has_room_for_target, moves_left, spent
from battles.games.warriors.roles import MEDIC, Colour
from battles.games.warriors.state import Attack, Piece, State

WORTH = {
    Colour.BROWN: 11.0,
    Colour.YELLOW: 8.0,
    Colour.RED: 11.0,
    Colour.ORANGE: 12.0,
    Colour.BLUE: 9.0,
    Colour.GREEN: 13.0,
}


class Strike(NamedTuple):
    """A piece can walk up to a target and bring it down this turn."""

    piece: Piece
    target: Piece
    stands: SquareSet  # The squares to do it from that take the fewest moves.

    def attacks(self, game: Warriors) -> Iterator[Attack]:
        here = self.piece.square
        for stand in game.grid.squares(self.stands):
            yield Attack(here, self.target.square, None if stand == here else stand)


def strikes(game: Warriors, state: State, pieces: list[Piece]) -> Iterator[Strike]:
    """Every strike open to these pieces, all of one side."""
    if not pieces:
        return
    referee, grid = game.referee, game.grid
    free = referee.free(state)
    enemies = [(enemy, grid.bit[enemy.square]) for enemy in state.side(1 - pieces[0].seat)]
    any_enemy = sum([bit for _, bit in enemies])
    for piece in pieces:
        role, done = piece.role, spent(state, piece)
        blows = attacks_left(role, done)
        if not blows:
            continue
        unseen = any_enemy
        rings = referee.rings(piece, min(moves_left(role, done), blows - 1), free)
        for moves, ring in enumerate(rings):
            met = grid.spread(ring) & unseen
            unseen ^= met
            for enemy, bit in enemies if met else ():
                if (
                    bit & met
                    and (blows - moves) * role.attack >= enemy.role.hp - enemy.damage
                    and referee.can_hurt(role, enemy.role)
                    and has_room_for_target(role, done, enemy.square)
                ):
                    yield Strike(piece, enemy, ring & grid.spread(bit))


def fighters_in_bag(state: State) -> list[Colour]:
    """Medics work as well from the bag, where nothing can eat them."""
    bag = state.bags[state.seat]
    return [colour for colour in Colour if bag[colour] and colour is not MEDIC]
