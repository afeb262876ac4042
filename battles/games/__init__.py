"""The games. Each is a package here with a `RULESET`, and a folder in templates/games/."""

from importlib import import_module

from battles.engine.contract import Ruleset

# In the order that pages list them.
_PACKAGES = ("warmunchies", "lite", "warriors", "robots", "next_zone")

RULESETS: dict[str, Ruleset] = {
    name: import_module(f"{__name__}.{name}").RULESET for name in _PACKAGES
}
