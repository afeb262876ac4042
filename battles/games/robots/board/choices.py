"""What the seat in turn can tap."""

from battles.boards.base import Choice
from battles.engine.geometry import inches
from battles.engine.odds.distribution import Odds
from battles.games.robots.bots.easy import back_away, close_in, nearest_rival
from battles.games.robots.game import PizzaRobots
from battles.games.robots.legality import attack_problem
from battles.games.robots.state import Attack, EndTurn, State
from battles.games.robots.table import between_bases


def hit_chance(odds: Odds) -> str:
    return f"{odds.damage.at_least(1):.0%} to hit"


def target_choice(game: PizzaRobots, state: State, target: int) -> Choice:
    """A tap on a rival attacks it or, where the rules say no, selects it and says why."""
    name = game.names[target]
    away = f"{inches(between_bases(state.position(state.seat), state.position(target)))} away"
    if problem := attack_problem(state, game.names, target):
        return Choice(name, pick=str(target), why_not=problem, detail=away)
    odds = game.odds(state, target)
    detail = f"{away}, {hit_chance(odds)}"
    return Choice(f"Attack {name}", Attack(target), detail=detail, odds=odds, primary=True)


def move_choices(game: PizzaRobots, state: State, picked: int | None) -> list[Choice]:
    """Shortcuts for the two moves that players make most, and ending the turn."""
    quarry = nearest_rival(state) if picked is None else picked
    actions = {
        f"Close in on {game.names[quarry]}": close_in(state, quarry),
        "Back away": back_away(state),
        "End turn": EndTurn(),
    }
    return [Choice(label, action) for label, action in actions.items() if action]
