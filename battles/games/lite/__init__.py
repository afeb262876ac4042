"""Warmunchies Lite, in which every stat and spell is a line of the nutrition label."""

from battles.engine.contract import Ruleset, random_bot
from battles.games.lite.bots.easy import easy_bot
from battles.games.lite.bots.hard import hard_bot
from battles.games.lite.game import Lite
from battles.games.lite.real.game import RealLite

RULESET = Ruleset(
    "lite",
    "Warmunchies Lite",
    Lite,
    {"random": random_bot, "easy": easy_bot, "hard": hard_bot},
    real_game=RealLite,
)
