"""Each game's face in the browser: its set-up forms, its drawn board and its paper."""

from importlib import import_module
from pkgutil import iter_modules

from battles.boards.base import Board
from battles.games import RULESETS

BOARDS: dict[str, Board] = {
    module.name: import_module(f"{__name__}.{module.name}").BOARD
    for module in iter_modules(__path__)
    if module.name in RULESETS
}
