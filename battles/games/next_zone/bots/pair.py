"""The hard bot as the attacker or the healer.

The healer plays between the attacker and the defender, so the attacker judges a turn by the
healer's best answer to it, for every roll that the healer could make.
"""

from collections.abc import Iterator
from heapq import nlargest
from random import Random
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from battles.engine.dice import ScriptedDice
from battles.games.next_zone import combat, items
from battles.games.next_zone.bots.evaluation import FACES, VICTORY, Evaluator
from battles.games.next_zone.bots.weights import FOR_THE_PAIR
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.pickups import RESOURCE_CARDS, replenished
from battles.games.next_zone.state import ATTACKER, HEALER, Action, Heal, Move, State, Stay, Use
from battles.games.next_zone.tiles import Tile

SHORTLIST = 4  # Of the attacker's turns, how many are worth the healer's answer.
LOW_ROLL = 2
USUAL_CARD = round(fmean(RESOURCE_CARDS))


class Plan(NamedTuple):
    worth: float
    action: Action
    after: State
    evaluator: Evaluator


def play(game: NextZone, state: State, rng: Random) -> Action:
    best = _best_plan(game, state, rng)
    worths: dict[Action, float] = {best.action: best.worth}
    if best.worth < VICTORY:
        for use in map(Use, state.inventory):
            if not game.refusal(state, use) and not _is_waste(state, use):
                worths[use] = _worth_with_item(game, state, use.item, rng)
    return max(worths, key=worths.__getitem__)


def _is_waste(state: State, use: Use) -> bool:
    """Judging a new roll takes six times the work, so it is kept for low ones."""
    return use.item == "fortune_cookie" and state.roll > LOW_ROLL


def _worth_with_item(game: NextZone, state: State, item: str, rng: Random) -> float:
    """Averaged over the faces of a die, for the item that rolls one."""
    results = dict.fromkeys(items.use(state, item, ScriptedDice([face]))[0] for face in FACES)
    return fmean(_best_plan(game, result, rng).worth for result in results)


def _best_plan(game: NextZone, state: State, rng: Random) -> Plan:
    plans = list(_plans(Evaluator(game, state, FOR_THE_PAIR), state))
    rng.shuffle(plans)
    shortlist = nlargest(SHORTLIST, plans, key=lambda plan: plan.worth)
    if state.seat == ATTACKER and state.units[HEALER].hp and shortlist[0].worth < VICTORY:
        shortlist = [plan._replace(worth=_after_the_healer(plan)) for plan in shortlist]
    return max(shortlist, key=lambda plan: plan.worth)


def _plans(evaluator: Evaluator, state: State) -> Iterator[Plan]:
    """Every way to spend the roll."""
    game = evaluator.game
    spent = replace(state, extra_damage=0, slippery=False)
    yield _plan(evaluator, Stay(), spent)
    for attack in game.attacks(state):
        after = combat.wounded(spent, attack.target, combat.damage(state, attack.target))
        yield _plan(Evaluator(game, after, evaluator.weights), attack, after)
    if not game.refusal(state, Heal()):
        yield _plan(evaluator, Heal(), combat.healed(game.house, spent))
    for move in game.moves(state):
        yield _moving(evaluator, spent, move)


def _plan(evaluator: Evaluator, action: Action, after: State) -> Plan:
    return Plan(evaluator.worth(after, defender_next=True), action, after, evaluator)


def _moving(evaluator: Evaluator, state: State, move: Move) -> Plan:
    after = state.with_unit(move.unit, at=move.to)
    if move.unit == HEALER and evaluator.tiles.tiles[move.to] is Tile.BLUE:
        after = replenished(evaluator.game.house, after, USUAL_CARD)
    return _plan(evaluator, move, after)


def _after_the_healer(plan: Plan) -> float:
    evaluator, game = plan.evaluator, plan.evaluator.game
    state = replace(plan.after, seat=HEALER)
    answers = [(0, plan.worth)]  # Each with the least roll that allows it.
    for to, steps in game.paths(state, HEALER).reach(max(FACES)).items():
        answers.append((steps, _moving(evaluator, state, Move(HEALER, to)).worth))
    can_heal = not game.refusal(state, Heal())

    def best_answer(roll: int) -> float:
        best = max(worth for steps, worth in answers if steps <= roll)
        if not can_heal:
            return best
        healed = combat.healed(game.house, replace(state, roll=roll))
        return max(best, evaluator.worth(healed, defender_next=True))

    return fmean(map(best_answer, FACES))
