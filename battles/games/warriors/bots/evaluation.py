"""How good a position looks, without playing anything out."""

from battles.engine.grid import Square
from battles.games.warriors.bots.tactics import WORTH
from battles.games.warriors.ending import QUIET_TURNS, verdict
from battles.games.warriors.game import Warriors
from battles.games.warriors.roles import ROLES, Colour
from battles.games.warriors.state import Piece, State

VICTORY = 1000.0
ON_THE_BOARD = 0.08  # The share of its worth that a fighter gains by leaving the bag.
A_ROW_FORWARD = 0.12
IN_THE_ENEMY_HALF = 0.3
# What a step toward the enemy comes to be worth by the last quiet turn. The side that the count
# would not favour has nothing to lose, and in the end walks into a fight.
IMPATIENCE = 60.0
IMPATIENCE_WHEN_AHEAD = 6.0
STEPS_THAT_COUNT = 2  # Of one move. Eating or placing a piece counts for one more than this.


def material(state: State, seat: int) -> float:
    worth = [sum([WORTH[colour] * n for colour, n in bag.items()]) for bag in state.bags]
    for piece in state.pieces:
        worth[piece.seat] += WORTH[piece.colour]
    ours, theirs = worth[seat], worth[1 - seat]
    return ours - theirs + VICTORY * (bool(ours) - bool(theirs))


def positions(game: Warriors, state: State, seat: int) -> float:
    return sum(_square_worth(game, seat, it.colour, it.square) for it in state.side(seat))


def impatience(game: Warriors, state: State, seat: int) -> float:
    """What a step toward the enemy is worth now. It grows for as long as nothing happens."""
    ahead = seat in verdict(game.grid, state, game.setup.names).winners
    return (IMPATIENCE_WHEN_AHEAD if ahead else IMPATIENCE) * (state.quiet_turns / QUIET_TURNS) ** 2


def steps_closer(game: Warriors, state: State, piece: Piece, to: Square) -> int:
    """How much nearer a move takes a piece to an enemy that it can fight, or be hit by."""
    enemies = state.side(1 - piece.seat)
    prey = [it for it in enemies if game.referee.can_hurt(piece.role, it.role)] or enemies
    before, after = (
        min((game.grid.distance(square, it.square) for it in prey), default=0)
        for square in (piece.square, to)
    )
    return min(before - after, STEPS_THAT_COUNT)


def _square_worth(game: Warriors, seat: int, colour: Colour, square: Square) -> float:
    grid = game.grid
    forward = min(grid.depth(square, seat), grid.size * 2 // 3)
    return (
        ON_THE_BOARD * WORTH[colour]
        + A_ROW_FORWARD * forward
        + IN_THE_ENEMY_HALF * grid.in_enemy_half(square, seat)
    )


class ThreatMap:
    """For the side to move: where each colour would be in danger, and where it would threaten."""

    def __init__(self, game: Warriors, state: State) -> None:
        self.game, self.seat = game, state.seat
        referee, grid = game.referee, game.grid
        free = referee.free(state)
        self.danger = dict.fromkeys(Colour, 0)
        self.threatening = dict.fromkeys(Colour, 0)
        for enemy in state.side(1 - state.seat):
            rings = referee.rings(enemy, enemy.role.most_moves, free)
            for colour, role in ROLES.items():
                if (moves := _spare_moves(game, enemy.colour, colour)) >= 0:
                    self.danger[colour] |= grid.spread(sum(rings[: moves + 1]))
                moves = _spare_moves(game, colour, enemy.colour)
                if moves >= 0 and not enemy.role.explodes:
                    near = grid.bit[enemy.square]
                    for _ in range(moves * role.stride + 1):
                        near = grid.spread(near) & free
                    self.threatening[colour] |= near

    def appeal(self, colour: Colour, square: Square) -> float:
        bit = self.game.grid.bit[square]
        worth = _square_worth(self.game, self.seat, colour, square)
        if bit & self.danger[colour]:
            return worth - WORTH[colour] / 4
        return worth + bool(bit & self.threatening[colour])


def _spare_moves(game: Warriors, attacker: Colour, target: Colour) -> int:
    """How many moves a fresh piece can make and still bring a target down; negative if it can't."""
    role, victim = ROLES[attacker], ROLES[target]
    if not (role.attack and game.referee.can_hurt(role, victim)):
        return -1
    blows = -(-victim.hp // role.attack)
    return min(role.most_moves, role.most_attacks - blows)
