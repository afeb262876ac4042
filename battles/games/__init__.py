"""The five games, in the order that pages list them."""

from battles.engine.contract import Ruleset
from battles.games import lite, next_zone, robots, warmunchies, warriors

RULESETS: dict[str, Ruleset] = {
    game.RULESET.id: game.RULESET for game in (warmunchies, lite, warriors, robots, next_zone)
}
