"""Names that the first release offered, and where they are now. Old programs keep working."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

# A module that has moved, and where to.
MOVED = {
    "armybuilder.rules.army": "armybuilder.rules.armies.army",
    "armybuilder.rules.army_file": "armybuilder.rules.armies.army_file",
    "armybuilder.rules.label": "armybuilder.rules.labels.label",
    "armybuilder.rules.nutrients": "armybuilder.rules.labels.nutrients",
    "armybuilder.rules.roster": "armybuilder.rules.armies.roster",
    "armybuilder.rules.serving": "armybuilder.rules.labels.serving.reader",
}
# A name that has changed or left its module, by the module that had it.
RENAMED = {
    "armybuilder.rules.army": {
        "RULESETS": "armybuilder.rules.rulesets.registry:ARMY_RULESETS",
        "Ruleset": "armybuilder.rules.rulesets.base:RulesetSummary",
    },
    "battles.boards.base": {
        "Scene": "battles.boards.first_release:Scene",
        "View": "battles.boards.first_release:View",
    },
    "battles.engine.match": {
        "Diner": "battles.engine.eating:EatingPreference",
        "Habits": "battles.engine.match:Preferences",
    },
    "battles.models": {"Keepsake": "battles.models:SavedEntry"},
}


def _forward(module: ModuleType) -> None:
    moved, renamed = MOVED.get(module.__name__), RENAMED.get(module.__name__, {})

    def find(name: str) -> Any:
        if name in renamed:
            home, _, new_name = renamed[name].partition(":")
            return getattr(import_module(home), new_name)
        if moved and name == "__all__":
            return [*(each for each in dir(import_module(moved)) if each[0] != "_"), *renamed]
        if moved and not name.startswith("__"):
            return getattr(import_module(moved), name)
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    vars(module)["__getattr__"] = find


class _MovedLoader(Loader):
    def exec_module(self, module: ModuleType) -> None:
        _forward(module)


class _RenamedLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _forward(module)


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVED:
            return ModuleSpec(name, _MovedLoader())
        if name in RENAMED and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _RenamedLoader(name, spec.origin)
            return spec
        return None


def install() -> None:
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())
