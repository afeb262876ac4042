"""The figures that the rulebook and the kit quote, taken from the game itself."""

from typing import Any

from battles.games.warriors.ending import QUIET_TURNS
from battles.games.warriors.roles import ROLES
from battles.games.warriors.state import FULL_BAG, FUN_SIZE


def reference() -> dict[str, Any]:
    return {"roles": ROLES, "quiet_turns": QUIET_TURNS, "fun_size": FUN_SIZE, "full_bag": FULL_BAG}
