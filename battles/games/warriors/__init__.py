"""M&M Warriors: two bags of candy on a grid, with a role for each colour."""

from battles.engine.contract import Ruleset, random_bot
from battles.games.warriors.bots.easy import easy_bot
from battles.games.warriors.bots.hard import hard_bot
from battles.games.warriors.game import Warriors

RULESET = Ruleset(
    id="warriors",
    name="M&M Warriors",
    game=Warriors,
    bots={"random": random_bot, "easy": easy_bot, "hard": hard_bot},
)
