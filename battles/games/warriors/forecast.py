"""What an attack will do, found by playing it."""

from typing import NamedTuple

from battles.engine.grid import Square
from battles.games.warriors.game import Warriors
from battles.games.warriors.referee import attacks_left, spent
from battles.games.warriors.state import Attack, LetGo, Move, Piece, State


class Forecast(NamedTuple):
    eaten: tuple[Piece, ...]  # If no medic is used, where they will stand when it happens.
    savable: frozenset[Square]  # Those of them whose owner will be offered a medic.
    can_finish: bool  # The attacker has enough attacks to eat the target this turn.
    wins: bool  # Whatever Medics are used.


def forecast(game: Warriors, state: State, attack: Attack) -> Forecast:
    if attack.via:
        state = game.after(state, Move(attack.piece, attack.via))
    piece, target = state.at(attack.via or attack.piece), state.at(attack.target)
    hp_left = target.role.hp - target.damage

    after = game.after(state, Attack(piece.square, target.square))
    savable = set()
    while after.doomed:
        savable.add(after.doomed[0])
        after = game.after(after, LetGo())

    return Forecast(
        eaten=tuple(it for it in state.pieces if not after.find(it.square)),
        savable=frozenset(savable),
        can_finish=attacks_left(piece.role, spent(state, piece)) * piece.role.attack >= hp_left,
        wins=not savable and not after.candy(target.seat) and after.candy(piece.seat) > 0,
    )
