"""What the deciding seat can tap. Controls are worked out afresh, and never stored."""

from collections.abc import Callable, Iterator
from typing import Any, Literal

from msgspec import Struct

from battles.engine.contract import Order
from battles.engine.events import Mark
from battles.engine.odds.chances import Chances
from battles.engine.scenes import Area, Place

NOTHING_PICKED = ""


class _Data(Struct, omit_defaults=True):
    """Defaults are left out of the JSON."""


class Choice(_Data):
    """A button, or a tap on something. It plays `action`, selects `pick`, or says `why_not`."""

    label: str
    action: Any = None
    pick: str | None = None  # The key of another selection.
    why_not: str = ""
    detail: str = ""  # 4.2" away, 6 dice against 3.
    odds: Chances | None = None
    primary: bool = False
    order: Order | None = None  # The standing order that it sets as it plays its action.


class Spot(_Data):
    """A square that can be tapped."""

    at: Place
    choice: Choice
    tag: str = ""  # A few characters, drawn on it.


class Refusal(_Data):
    """Squares that say why they cannot be chosen."""

    why_not: str
    squares: tuple[Place, ...]


class Entry(_Data):
    """An answer that takes several taps to give. It becomes the `key` of `action`."""

    kind: Literal["faces", "units", "number"]
    action: Any
    key: str
    least: int = 0  # Of a face or a number.
    most: int = 0
    count: int = 0  # Of faces.
    value: int = 0  # Where a number starts.
    units: dict[str, str] = {}  # The pieces that can be ticked, each with a note.


class Selection(_Data):
    """All that the table offers while one thing is selected. Pieces go by their ids."""

    hint: str = ""  # Replaces the prompt.
    choices: list[Choice] = []
    selected: str = ""
    taps: dict[str, Choice] = {}
    drags: dict[str, Any] = {}  # The action whose `to` becomes where the piece is dropped.
    looks: dict[str, str] = {}  # "ready", "target", or a game's own word for the stylesheet.
    areas: list[Area] = []
    marks: list[Mark] = []  # The move that is being considered.
    spots: list[Spot] = []
    refusals: list[Refusal] = []
    place: Any = None  # The action whose `to` becomes where the surface is tapped.
    place_from: Place | None = None  # Where distances are measured from, and the keyboard starts.
    entry: Entry | None = None
    tools: list[Choice] = []  # For the page's own buttons, which go by their picks.

    def picks(self) -> Iterator[str]:
        spots = (spot.choice for spot in self.spots)
        choices = (*self.choices, *self.taps.values(), *spots, *self.tools)
        return (choice.pick for choice in choices if choice.pick is not None)


class Controls(Struct):
    selections: dict[str, Selection]  # By pick.
    complete: bool  # If not, the other selections and the exact odds are still to be fetched.


def every_selection(select: Callable[[str], Selection]) -> dict[str, Selection]:
    """Each selection that some series of taps leads to."""
    selections: dict[str, Selection] = {}
    waiting = [NOTHING_PICKED]
    while waiting:
        if (pick := waiting.pop()) not in selections:
            selections[pick] = select(pick)
            waiting.extend(selections[pick].picks())
    return selections
