"""Next Zone: an attacker and a healer cross a tile map that a defender holds."""

from battles.engine.contract import Ruleset, random_bot
from battles.games.next_zone.bots import easy, hard
from battles.games.next_zone.game import NextZone

RULESET = Ruleset(
    "next_zone", "Next Zone", NextZone, {"random": random_bot, "easy": easy.play, "hard": hard.play}
)
