"""Crumb Race: a game that exists only here, to show all that a new one needs."""

from battles.engine.contract import Ruleset, random_bot
from tests.battles.sixth_game.game import Race

RULESET = Ruleset("race", "Crumb Race", Race, dict.fromkeys(("random", "easy", "hard"), random_bot))
