"""What a game gives the web pages. A board shows what its game says; it decides no rule."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from django import forms
from django.http import HttpRequest

from armybuilder.models import Player
from armybuilder.rules.labels.label import Label
from battles.engine.contract import Ruleset
from battles.engine.events import Mark
from battles.engine.odds.distribution import Odds


@dataclass(frozen=True)
class Choice:
    """A button beside the board. It plays `action`, or selects `pick`, or says `why_not`."""

    label: str
    action: Any = None
    pick: str | None = None
    why_not: str = ""
    detail: str = ""  # 4.2" away, 6 dice against 3.
    odds: Odds | None = None
    primary: bool = False


@dataclass(frozen=True)
class View:
    """Who is looking at a board, and what they have selected."""

    seat: int | None = None  # The viewer's own; None for a spectator.
    deciding: bool = False  # The prompt is theirs. Otherwise, offer no action.
    pick: str = ""  # The board's own word for a selection. It can be stale, or nonsense.
    marks: Sequence[Mark] = ()  # The latest action.


@dataclass(frozen=True)
class Scene:
    """A state, ready to show."""

    context: dict[str, Any]  # `board` in games/GAME/board.html and games/GAME/panel.html.
    choices: Sequence[Choice] = ()
    hint: str = ""  # Replaces the prompt's text while something is selected.
    status: str = ""  # "Round 3 of 10 · Shooting".
    standings: Sequence[str] = field(default=())  # For each seat: "120 points", "14 Armor".


class EntryForm(forms.Form):
    """What one seat brings. Left untouched, it gives something ready to play."""

    def __init__(self, *args: Any, player: Player | None, seat: int, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player
        self.seat = seat

    def entry(self) -> Any:
        """The game's `entry_type`, from a valid form."""
        raise NotImplementedError

    def name_to_keep(self) -> str:
        """The name under which the player asked to save this entry, if they did."""
        return ""


class Board(ABC):
    ruleset: ClassVar[Ruleset]
    tagline: ClassVar[str]  # One sentence for the home page.
    emblem: ClassVar[Sequence[str]] = ("bear", "cookie", "pretzel")  # Snack drawings, by kind.
    tint: ClassVar[Literal["pink", "green", "yellow", "orange", "blue"]] = "pink"
    # Its fields are named as those of the game's `house_rules_type`.
    house_rules_form: ClassVar[type[forms.Form]]
    entry_form: ClassVar[type[EntryForm]]
    roles: ClassVar[Sequence[str]] = ()  # Where seats differ: "Attacker", "Healer".
    serves_meals: ClassVar[bool] = True  # Whether anything gets eaten.
    has_kit: ClassVar[bool] = False  # Whether games/GAME/kit.html exists.

    @abstractmethod
    def scene(self, game: Any, state: Any, view: View) -> Scene: ...

    @abstractmethod
    def describe_entry(self, entry: Any) -> str:
        """A few words for the lobby: "Bear patrol, 248 g"."""

    def entry_problems(self, entry: Any, house_rules: Any) -> Sequence[str]:
        """Rules that an entry breaks. They block nothing, and every seat sees them."""
        return ()

    def entry_advice(self, seated: Sequence[tuple[str, Any]]) -> str:
        """What an invited player must know to choose, given each seated name and its entry."""
        return ""

    def snacks(self, entry: Any) -> Sequence[Label]:
        """What an entry puts on the table to be eaten."""
        return ()

    def role(self, seat: int) -> str:
        return self.roles[seat] if self.roles else ""

    def suggested_house_rules(self, entry: Any) -> dict[str, Any]:
        """The house rules that an entry was built under."""
        return {}

    def entry_to_save(self, game: Any, state: Any, seat: int) -> tuple[str, Any] | None:
        """A name and an entry that this seat can save from the battle for another day."""
        return None

    def keepsake(self, game: Any, state: Any, seat: int) -> tuple[str, Any] | None:
        """The first release's name for `entry_to_save`."""
        return self.entry_to_save(game, state, seat)

    def rulebook(self) -> dict[str, Any]:
        """The context of games/GAME/rulebook.html."""
        return {}

    def kit(self, request: HttpRequest) -> dict[str, Any]:
        """The context of games/GAME/kit.html."""
        return {}
