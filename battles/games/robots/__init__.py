"""Pizza Robots: one robot each, fighting among the glasses on a restaurant table."""

from battles.engine.contract import Ruleset, random_bot
from battles.games.robots.bots.easy import easy_bot
from battles.games.robots.bots.hard import hard_bot
from battles.games.robots.game import PizzaRobots
from battles.games.robots.real import RealRobots

RULESET = Ruleset(
    id="robots",
    name="Pizza Robots",
    game=PizzaRobots,
    bots={"random": random_bot, "easy": easy_bot, "hard": hard_bot},
    real_game=RealRobots,
)
