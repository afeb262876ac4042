"""How good a position looks, without playing anything out."""

from battles.engine.grid import Square
from battles.games.warriors.bots.tactics import WORTH
from battles.games.warriors.ending import QUIET_TURNS, verdict
from battles.games.warriors.game import Warriors
from battles.games.warriors.roles import ROLES, Colour
from battles.games.warriors.state import State

VICTORY = 1000.0
ON_THE_BOARD = 0.08  # The share of its worth that a fighter gains by leaving the bag.
A_ROW_FORWARD = 0.12
IN_THE_ENEMY_HALF = 0.3
IMPATIENCE = 15.0  # At the last quiet turn, it will give up more than a piece to play on.


def material(state: State, seat: int) -> float:
    worth = [sum([WORTH[colour] * n for colour, n in bag.items()]) for bag in state.bags]
    for piece in state.pieces:
        worth[piece.seat] += WORTH[piece.colour]
    ours, theirs = worth[seat], worth[1 - seat]
    return ours - theirs + VICTORY * (bool(ours) - bool(theirs))


def posture(game: Warriors, state: State, seat: int) -> float:
    return sum(_footing(game, seat, it.colour, it.square) for it in state.side(seat))


def urgency(game: Warriors, state: State, seat: int) -> float:
    """A side that would not win on the count of quiet turns grows keen to restart it."""
    if not state.quiet_turns or seat in verdict(game.grid, state, game.setup.names).winners:
        return 0
    return -IMPATIENCE * (state.quiet_turns / QUIET_TURNS) ** 3


def _footing(game: Warriors, seat: int, colour: Colour, square: Square) -> float:
    grid = game.grid
    forward = min(grid.depth(square, seat), grid.size * 2 // 3)
    return (
        ON_THE_BOARD * WORTH[colour]
        + A_ROW_FORWARD * forward
        + IN_THE_ENEMY_HALF * grid.in_enemy_half(square, seat)
    )


class Outlook:
    """For the side to move: where each colour would be in danger, and where it would threaten."""

    def __init__(self, game: Warriors, state: State) -> None:
        self.game, self.seat = game, state.seat
        referee, grid = game.referee, game.grid
        free = referee.free(state)
        self.danger = dict.fromkeys(Colour, 0)
        self.menace = dict.fromkeys(Colour, 0)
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
                    self.menace[colour] |= near

    def appeal(self, colour: Colour, square: Square) -> float:
        bit = self.game.grid.bit[square]
        footing = _footing(self.game, self.seat, colour, square)
        if bit & self.danger[colour]:
            return footing - WORTH[colour] / 4
        return footing + bool(bit & self.menace[colour])


def _spare_moves(game: Warriors, attacker: Colour, target: Colour) -> int:
    """How many moves a fresh piece can make and still bring a target down; negative if it can't."""
    role, victim = ROLES[attacker], ROLES[target]
    if not (role.attack and game.referee.can_hurt(role, victim)):
        return -1
    blows = -(-victim.hp // role.attack)
    return min(role.most_moves, role.most_attacks - blows)
