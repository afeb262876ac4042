"""Warmunchies: squads of snacks move, shoot and assault, with a die for every five grams."""

from battles.engine.contract import Ruleset, random_bot
from battles.games.warmunchies.bots.easy import easy_bot
from battles.games.warmunchies.bots.hard import hard_bot
from battles.games.warmunchies.game import Warmunchies
from battles.games.warmunchies.real.game import RealWarmunchies

RULESET = Ruleset(
    "warmunchies",
    "Warmunchies",
    Warmunchies,
    {"random": random_bot, "easy": easy_bot, "hard": hard_bot},
    real_game=RealWarmunchies,
)
