"""Why a hinted action is a good one, where its odds alone do not say."""

from random import Random

from battles.engine.dice import QuickDice
from battles.engine.geometry import Point
from battles.games.robots.game import PizzaRobots
from battles.games.robots.state import Action, Attack, EndTurn, Move, Place, State
from battles.games.robots.table import has_shot


def reason(game: PizzaRobots, state: State, action: Action) -> str:
    match action:
        case Place():
            return "Start where no robot on the table can shoot yours without moving."
        case Attack(target):
            return f"{game.names[target]} is in range, with {state.robots[target].armor} Armor."
        case Move() if _is_exposed(state, state.position(state.seat)):
            after, _ = game.apply(state, action, QuickDice(Random(0)))
            if not _is_exposed(state, after.position(state.seat)):
                return "There, nobody can shoot your robot without spending an action to move."
        case EndTurn():
            return "No move looks better than waiting here."
    return ""


def _is_exposed(state: State, place: Point) -> bool:
    return any(has_shot(state.items, rival, place) for rival in state.rivals(state.seat).values())
