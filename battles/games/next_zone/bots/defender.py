"""The hard bot as the defender: it bars the pair's way, and pins one where it can be hit."""

from collections import Counter
from heapq import nlargest
from random import Random

from battles.engine.grid import Square, king_distance
from battles.games.next_zone import combat
from battles.games.next_zone.bots.evaluation import Evaluator
from battles.games.next_zone.bots.weights import FOR_THE_DEFENDER
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.state import ATTACKER, Action, Move, State, Stay

SHORTLIST = 16  # Each move judged needs the pair's routes worked out anew.


def play(game: NextZone, state: State, rng: Random) -> Action:
    evaluator = Evaluator(game, state, FOR_THE_DEFENDER)
    worths: dict[Action, float] = {}
    for attack in game.attacks(state):
        after = combat.wounded(state, attack.target, combat.damage(state, attack.target))
        worths[attack] = evaluator.worth(after, defender_next=False)
    worths[Stay()] = evaluator.worth(state, defender_next=False)
    for move in _promising_moves(evaluator, state, rng):
        after = state.with_unit(move.unit, at=move.to)
        worths[move] = Evaluator(game, after, evaluator.weights).worth(after, defender_next=False)
    return min(worths, key=worths.__getitem__)


def _promising_moves(evaluator: Evaluator, state: State, rng: Random) -> list[Move]:
    """Those that take an idle unit to a busy tile, with some chance for the rest."""
    heroes = [state.units[hero].at for hero in state.side(ATTACKER)]
    traffic = _traffic(evaluator, heroes)

    def remoteness(at: Square) -> float:
        return evaluator.steps_to_goal[at] + min(king_distance(at, hero) for hero in heroes)

    def appeal(move: Move) -> float:
        origin = state.units[move.unit].at
        closing = remoteness(origin) - remoteness(move.to)
        return traffic[move.to] - traffic[origin] / 2 + closing / 10 + rng.random()

    return nlargest(SHORTLIST, evaluator.game.moves(state), key=appeal)


def _traffic(evaluator: Evaluator, heroes: list[Square]) -> Counter[Square]:
    """The tiles round each hero and along their best route. The way in counts twice."""
    traffic: Counter[Square] = Counter()
    for at in heroes:
        traffic.update(evaluator.tiles.around[at])
        while at not in evaluator.tiles.next_zone:
            at = min(
                evaluator.tiles.steps[at],
                key=lambda to: evaluator.costs[to] + evaluator.extra_steps.get(to, 0),
            )
            traffic[at] += 2 if at in evaluator.tiles.next_zone else 1
    return traffic
