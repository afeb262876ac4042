"""What the player has selected, and what a scene offers because of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from battles.boards.base import Choice
from battles.boards.tabletop.drawing import Reach
from battles.games.lite.actions import Action
from battles.games.lite.fighter import Fighter

SPELL_LIST = "spells"


class Pick(NamedTuple):
    """A squad, then perhaps a spell (or `SPELL_LIST`), then perhaps a target."""

    round: int  # So that a selection never outlives its round.
    squad: int
    spell: str = ""
    target: int = -1

    def __str__(self) -> str:
        return ":".join(map(str, self))

    @classmethod
    def read(cls, text: str) -> "Pick | None":
        try:
            round, squad, spell, target = text.split(":")
            return cls(int(round), int(squad), spell, int(target))
        except ValueError:
            return None


@dataclass(frozen=True, kw_only=True)
class Controls:
    hint: str = ""
    choices: Sequence[Choice] = ()
    selected: Fighter | None = None
    ready: Sequence[Fighter] = ()
    targets: Sequence[Fighter] = ()
    taps: Mapping[Fighter, Choice] = field(default_factory=dict)
    drags: Mapping[Fighter, Action] = field(default_factory=dict)
    place: Action | None = None
    reaches: Sequence[Reach] = ()


def best_first(choices: Sequence[Choice]) -> list[Choice]:
    return sorted(choices, key=lambda choice: -choice.odds.damage.mean if choice.odds else 0)
