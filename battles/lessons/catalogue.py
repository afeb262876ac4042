"""The lessons in fixtures/lessons/, in the order of their files' numbers."""

from functools import cache
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from armybuilder.paths import FIXTURES
from armybuilder.rules.labels.pantry import pantry_labels
from battles.engine.contract import AnyGame, Ruleset, Setup
from battles.engine.dice import QuickDice
from battles.engine.match import Position
from battles.games import RULESETS


class _Data(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Step(_Data, frozen=True):
    tap: str  # A button's label, a piece's name or id, or the label of a square's choice.
    say: str = ""  # The coach's line. The bot's steps have none.


class Side(_Data, frozen=True):
    """A seat. The learner has the first, and any other that is not the bot's."""

    name: str = ""
    is_bot: bool = False
    brings: dict[str, Any] | None = None  # Its entry. An army may name snacks of the pantry.

    @property
    def entry(self) -> Any:
        if not self.brings or "units" not in self.brings:
            return self.brings
        pantry = {label.name: label for label in pantry_labels()}
        units = [
            unit | {"snack": pantry[unit["snack"]]} if isinstance(unit["snack"], str) else unit
            for unit in self.brings["units"]
        ]
        return msgspec.to_builtins(self.brings | {"units": units})


class Lesson(_Data, frozen=True, eq=False):
    id: str
    game_id: str
    title: str
    summary: str
    art: str  # A snack's kind.
    learned: tuple[str, ...]
    seed: str
    sides: tuple[Side, ...]
    opening: dict[str, Any]  # What differs from the state that the game starts in.
    steps: tuple[Step, ...]
    house_rules: dict[str, Any] = {}

    @property
    def ruleset(self) -> Ruleset:
        return RULESETS[self.game_id]

    @property
    def setup(self) -> Setup[Any, Any]:
        kind = self.ruleset.game
        return Setup(
            msgspec.convert(self.house_rules, kind.house_rules_type),
            tuple(msgspec.convert(side.entry, kind.entry_type) for side in self.sides),
            tuple(side.name for side in self.sides),
        )

    def opening_position(self, game: AnyGame) -> Position[Any]:
        usual, _ = game.start(QuickDice(Random(0)))
        state = _patched(msgspec.to_builtins(usual), self.opening)
        return Position(msgspec.convert(state, game.state_type), 0, (0.0,) * len(self.sides))


@cache
def lessons() -> dict[str, Lesson]:
    files = sorted((FIXTURES / "lessons").glob("*.toml"))
    read = (msgspec.toml.decode(file.read_bytes(), type=Lesson) for file in files)
    return {lesson.id: lesson for lesson in read}


def course(game_id: str) -> list[Lesson]:
    return [lesson for lesson in lessons().values() if lesson.game_id == game_id]


def _patched(data: Any, changes: Any) -> Any:
    """A table of changes is merged, into a list by index. Any other value replaces the old."""
    if not isinstance(changes, dict):
        return changes
    if isinstance(data, dict):
        return data | {key: _patched(data.get(key), change) for key, change in changes.items()}
    return [_patched(item, changes.get(str(index), item)) for index, item in enumerate(data)]
