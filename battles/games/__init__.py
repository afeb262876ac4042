"""The five games."""

from importlib import import_module
from pkgutil import iter_modules

from battles.engine.contract import Ruleset

RULESETS: dict[str, Ruleset] = {
    module.name: import_module(f"{__name__}.{module.name}").RULESET
    for module in iter_modules(__path__)
}
