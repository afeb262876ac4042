"""Bringing a battle of format 1, which stored nothing that the rules had derived, up to date.

Its profiles are worked out by today's code with no limit checked, and then given the prices and
the maps of format 1, which are kept here. A test holds every other figure to what it was.
"""

import math
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from armybuilder.rules.armies.army import Army
from armybuilder.rules.rulesets.warmunchies.profiles import profile_unit
from battles.engine.contract import Setup
from battles.games.lite.profiles import Profile, profiles_of
from battles.games.warmunchies.game import as_played
from battles.games.warmunchies.lists import ArmyList, army_lists

_MAPS = {
    "field": """\
#  n  n  n7 n  nC n  n8 n  n  #
#  n5 n  n3 n1 n  n2 n4 n  n6 #
.  .  .  .  .  .  .  .  .  .  .
g  .  .  .  .  .  .  .  .  .  g
.  .  #  .  .  .  .  .  #  .  .
.  b  #  .  .  .  .  .  #  b  .
.  .  .  .  .  #  .  .  .  .  .
.  .  .  .  .  g  .  .  .  .  .
.  #  #  .  .  .  .  .  #  #  .
.  g  .  .  .  b  .  .  .  g  .
.  .  .  .  .  .  .  .  .  .  .
.  .  .  s  sA s  sH s  .  .  .
#  #  #  s  s  s  s  s  #  #  #
""",
    "maze": """\
#  n  n  n7 n  nC n  n8 n  n  #
#  n5 n  n3 n1 n  n2 n4 n  n6 #
.  .  .  .  .  .  .  .  .  .  .
.  #  #  .  #  #  #  .  #  #  .
.  .  #  .  .  b  .  .  #  .  .
#  .  #  #  .  #  .  #  #  .  #
.  .  .  .  .  #  .  .  .  .  .
.  #  #  .  #  #  #  .  #  #  .
.  b  #  .  .  g  .  .  #  g  .
#  .  #  #  #  .  #  #  #  .  #
g  .  .  .  .  .  #  g  .  .  b
#  #  .  s  sA s  sH s  #  .  g
#  #  #  s  s  s  s  s  .  .  #
""",
}


def derived_for(game_id: str, setup: Setup[Any, Any]) -> Any:
    """What the game's `derive` gave under format 1."""
    match game_id:
        case "warmunchies":
            armies = [as_played(army, setup.house_rules) for army in setup.entries]
            return tuple(map(_warmunchies_prices, army_lists(armies, setup.names), armies))
        case "lite":
            return tuple(tuple(map(_lite_price, profiles_of(army))) for army in setup.entries)
        case "next_zone":
            return _MAPS[setup.house_rules.map]
    return ()


def _warmunchies_prices(listed: ArmyList, army: Army) -> ArmyList:
    def cost(place: int) -> int:
        return math.ceil(
            sum(
                part.count
                * (part.model_grams + 5 * (part.model_grams // 25))
                * (2 if "organic" in part.rules else 1)
                for part in profile_unit(army.units[place], army).fighting.parts
            )
        )

    return replace(listed, units=tuple(replace(u, cost=cost(u.place)) for u in listed.units))


def _lite_price(profile: Profile) -> Profile:
    share = Fraction(9, 10) if profile.count == profile.piece.squad_size else 1
    return replace(profile, cost=math.ceil(profile.count * profile.piece.cost * share))
