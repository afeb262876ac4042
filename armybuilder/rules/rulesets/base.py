"""What every army ruleset supplies."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from armybuilder.rules.armies.army import Army, RulesetId, Unit
from armybuilder.rules.labels.label import Label
from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.rulesets.panels import CardLayout, Line, Panel


class Profile(Protocol):
    """A unit's stat line. Each ruleset has its own, and this much is common to them."""

    @property
    def name(self) -> str: ...

    @property
    def cost(self) -> int: ...

    @property
    def priced(self) -> bool:
        """False while a label lacks its serving."""

    @property
    def can_fight(self) -> bool:
        """False for a unit that is set up as terrain."""

    @property
    def heaviest_model(self) -> Fraction:
        """In grams."""


ProfileT = TypeVar("ProfileT", bound=Profile)


class RulesetSummary(NamedTuple):
    """A ruleset as the first release gave it to programs, which may still unpack it."""

    id: RulesetId
    name: str
    cost_unit: str
    default_limit: int


class ArmyRuleset(RulesetSummary, ABC, Generic[ProfileT]):
    """How snacks become units, and which armies are legal. It holds no state."""

    card_layout: ClassVar[CardLayout]
    count_name: ClassVar[str]  # What a squad's count is of.
    army_options: ClassVar[tuple[str, ...]] = ()  # What an army sets beside its name and limit.
    needed_nutrients: ClassVar[Mapping[str, str]] = {}  # Those that a label must have, and why.
    range_bands: ClassVar[tuple[str, ...]] = ()  # What the printed ruler says along each 3″.
    why_no_vehicles: ClassVar[str] = ""  # Empty if squads may join as vehicles.

    @abstractmethod
    def costing_for(self, army: Army) -> Costing[ProfileT]: ...

    # Stat lines

    @abstractmethod
    def profile(self, unit: Unit, army: Army) -> ProfileT: ...

    @abstractmethod
    def preview(self, label: Label, army: Army) -> list[str]:
        """The main figures of a snack whose label has all that is needed."""

    @abstractmethod
    def stats_as_data(self, profile: ProfileT) -> dict[str, Any]:
        """For `roster --json`."""

    # Cards

    @abstractmethod
    def panels(self, unit: Unit, profile: ProfileT, army: Army) -> list[Panel]: ...

    @abstractmethod
    def card_notes(self, profile: ProfileT) -> Iterable[str]:
        """What a player might not expect of this unit."""

    @abstractmethod
    def abilities(self) -> Iterable[Line]:
        """Every rule or spell that a card may list."""

    def describe(self, army: Army) -> Sequence[str]:
        """What the player chose for the whole army, each in a few words."""
        return ()

    # Squads

    @abstractmethod
    def new_squad(self, label: Label, army: Army) -> Unit:
        """About one serving of a snack, with the rules that suit it."""

    @abstractmethod
    def largest_count(self, squad: Unit, army: Army) -> int:
        """The highest count that keeps this squad legal."""

    def pieces_each(self, squad: Unit, army: Army) -> int:
        """How many pieces each of its count stands for."""
        return 1

    def squad_options(self, squad: Unit, army: Army) -> dict[str, Any]:
        """What a player may choose for it: the context of rulesets/ID/squad_options.html."""
        return {}

    def squads_to_fill_with(self, squad: Unit) -> Sequence[Unit]:
        """Versions of a player's squad, the closest first. Filling takes the first legal one."""
        return [squad]

    # Legality

    @abstractmethod
    def unit_problems(self, unit: Unit, profile: ProfileT, army: Army) -> Iterable[str]:
        """The rules that a unit breaks. Each text follows the unit's name and a colon."""

    def army_problems(self, army: Army, profiles: Sequence[ProfileT]) -> Iterable[str]:
        return ()

    def advice(self, army: Army) -> str:
        """A choice that is open to this army, and that its player may have missed."""
        return ""
