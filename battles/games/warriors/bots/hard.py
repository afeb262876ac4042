"""Weighs its likeliest turns by playing out the exchange of pieces that each one invites.

The work is bounded by counts, never by the clock.
"""

from collections.abc import Iterator
from heapq import nlargest
from math import inf
from operator import itemgetter
from random import Random

from battles.engine.grid import Square
from battles.games.warriors.bots.evaluation import (
    STEPS_THAT_COUNT,
    ThreatMap,
    impatience,
    material,
    positions,
    steps_closer,
)
from battles.games.warriors.bots.tactics import WORTH, Strike, fighters_in_bag, strikes
from battles.games.warriors.game import Warriors
from battles.games.warriors.referee import medics, repeat_blows
from battles.games.warriors.state import (
    Action,
    DeployForMe,
    EndTurn,
    LetGo,
    Move,
    Piece,
    Place,
    State,
)

QUIET_CANDIDATES = 10
STRIKE_CANDIDATES = 5
STANDS_A_STRIKE = 3
REPLIES = (3, 2, 1)  # How many strikes are tried at each later turn of an exchange.
THREAT = 1.35  # What it is worth to threaten a piece. Two at once is as good as it gets.


def hard_bot(game: Warriors, state: State, rng: Random) -> Action:
    if state.deploying:
        return DeployForMe()
    seat = state.at(state.doomed[0]).seat if state.doomed else state.seat
    keenness = impatience(game, state, seat)
    best, best_score = None, -inf
    for action in _candidates(game, state, keenness, rng):
        after = _turn_with(game, state, action)
        bonus = positions(game, after, seat) + _threats(game, after, seat)
        bonus += keenness * _progress(game, state, action, after)
        if after.seat == seat:
            score = bonus + _exchange(game, after, REPLIES, best_score - bonus, inf)
        else:
            score = bonus - _exchange(game, after, REPLIES, -inf, bonus - best_score)
        if score > best_score + 1e-9:
            best, best_score = action, score
    return best or rng.choice(list(game.options(state)))


def _progress(game: Warriors, state: State, action: Action, after: State) -> int:
    """How far a turn goes to end a lull, in steps toward the enemy."""
    if after.last_stir == state.turn:
        return STEPS_THAT_COUNT + 1
    if isinstance(action, Move):
        return steps_closer(game, state, state.at(action.piece), action.to)
    return 0


def _candidates(game: Warriors, state: State, keenness: float, rng: Random) -> Iterator[Action]:
    if state.doomed:
        yield from (medics(state)[0], LetGo())
        return
    for strike in _best_strikes(game, state, STRIKE_CANDIDATES):
        attacks = list(strike.attacks(game))
        yield from rng.sample(attacks, min(STANDS_A_STRIKE, len(attacks)))
    if state.active:
        yield EndTurn()
    quiet = nlargest(QUIET_CANDIDATES, _quiet_turns(game, state, keenness, rng), key=itemgetter(0))
    yield from (action for _, action in quiet)


def _quiet_turns(
    game: Warriors, state: State, keenness: float, rng: Random
) -> Iterator[tuple[float, Action]]:
    """The best-looking moves of each piece and place for each colour, judged at a glance."""
    threats = ThreatMap(game, state)

    def appeal(piece: Piece, to: Square) -> float:
        closer = steps_closer(game, state, piece, to) if keenness else 0
        return threats.appeal(piece.colour, to) + keenness * closer

    for piece in game.referee.playable(state):
        now = threats.appeal(piece.colour, piece.square)
        moves = [
            (appeal(piece, to) - now + rng.random() / 50, to)
            for to, _ in game.referee.destinations(state, piece)
        ]
        for gain, to in nlargest(4 if state.active else 2, moves):
            yield gain, Move(piece.square, to)
    placing_squares = (
        [] if state.active else list(game.grid.squares(game.referee.placing_squares(state)))
    )
    for colour in fighters_in_bag(state) if placing_squares else ():
        gain, to = max(
            (threats.appeal(colour, to) + rng.random() / 50, to) for to in placing_squares
        )
        yield gain, Place(colour, to)


def _best_strikes(game: Warriors, state: State, count: int) -> list[Strike]:
    def gain(strike: Strike) -> float:
        # The attacker may be eaten in return, and next to a Berzerker it certainly is.
        risk = 1 if strike.target.role.explodes else 0.1
        return WORTH[strike.target.colour] - risk * WORTH[strike.piece.colour]

    return nlargest(count, strikes(game, state, game.referee.playable(state)), key=gain)


def _turn_with(game: Warriors, state: State, action: Action) -> State:
    """Play an action, and the rest of its turn by rule of thumb."""
    turn, state = state.turn, game.after(state, action)
    while state.turn == turn:
        if state.doomed:
            state = game.after(state, _likely_answer(state))
        elif not isinstance(action, Move) and (follow_up := _best_strikes(game, state, 1)):
            state = game.after(state, next(follow_up[0].attacks(game)))
        else:
            state = game.after(state, EndTurn())
    return state


def _likely_answer(state: State) -> Action:
    """Use a medic, unless the piece would fall again or its blast would take the attacker."""
    victim = state.at(state.doomed[0])
    wasted = repeat_blows(state) or (victim.role.explodes and victim.damage)
    return LetGo() if wasted else medics(state)[0]


def _exchange(
    game: Warriors, state: State, replies: tuple[int, ...], floor: float, ceiling: float
) -> float:
    """The material of the side to move once both have struck for as long as it pays."""
    best = material(state, state.seat)
    if not replies or best >= ceiling:
        return best
    for strike in _best_strikes(game, state, replies[0]):
        after = _turn_with(game, state, next(strike.attacks(game)))
        best = max(best, -_exchange(game, after, replies[1:], -ceiling, -max(floor, best)))
        if best >= ceiling:
            break
    return best


def _threats(game: Warriors, state: State, seat: int) -> float:
    targets = {it.target for it in strikes(game, state, state.side(seat))}
    return THREAT * min(2, sum(not it.role.explodes for it in targets))
