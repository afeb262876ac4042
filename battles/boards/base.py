"""What a game gives the web pages. A board shows what its game says; it decides no rule."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Literal

from django import forms
from django.http import HttpRequest

from armybuilder.models import Player
from armybuilder.rules.armies.formats import Format
from armybuilder.rules.labels.label import Label
from battles.boards import first_release
from battles.boards.diagrams import Diagram
from battles.boards.real import RealBoard
from battles.engine import scenes
from battles.engine.contract import Ruleset
from battles.engine.controls import Choice, Selection


class EntryForm(forms.Form):
    """What one seat brings. Left untouched, it gives something ready to play."""

    def __init__(
        self,
        *args: Any,
        player: Player | None,
        seat: int,
        format: Format | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self.player = player
        self.seat = seat
        self.format = format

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
    real: ClassVar[RealBoard | None] = None  # Goes with the ruleset's `real_game`.

    def draw(self, game: Any, state: Any) -> scenes.Scene:
        """What everybody sees. Until a game has drawings, it is played by its log and buttons."""
        return scenes.Scene(
            scenes.Surface("The table", 1, 1, art="", grid=True), (), f"Round {game.round(state)}"
        )

    def select(self, game: Any, state: Any, pick: str, *, exact: bool) -> Selection:
        """What the deciding seat is offered with `pick` selected, which is "" or a choice's pick.

        Without `exact` it runs between one move and the next, so must leave out whatever is slow.
        """
        options = game.options(state)
        return Selection(choices=[Choice(repr(action), action) for action in options])

    def reason(self, game: Any, state: Any, action: Any) -> str:
        """For a hint: a sentence on why the hard bot plays this. The odds are added to it.

        With none, the hint says what the action sets up, or whom it nears.
        """
        return ""

    def scene(self, game: Any, state: Any, view: first_release.View) -> first_release.Scene:
        """The first release's way to ask for `draw` and `select` together."""
        selection = self.select(game, state, view.pick, exact=True) if view.deciding else None
        return first_release.scene_of(self.draw(game, state), selection)

    @abstractmethod
    def describe_entry(self, entry: Any) -> str:
        """A few words for the lobby: "Bear patrol, 248 g"."""

    def format(self, house_rules: Any) -> Format | None:
        """The one that these rules agree on, in a game with armies."""
        return None

    def as_played(self, entry: Any, house_rules: Any) -> Any:
        return entry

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

    def diagrams(self) -> dict[str, Diagram]:
        """The rulebook's pictures, by the names that its template uses."""
        return {}

    def kit(self, request: HttpRequest) -> dict[str, Any]:
        """The context of games/GAME/kit.html."""
        return {}
