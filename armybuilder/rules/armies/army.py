"""An army as plain data: the shape of the army file."""

from typing import Literal

from msgspec import Struct, field

from armybuilder.rules.labels.label import Label

RulesetId = Literal["warmunchies", "lite"]

DEFAULT_RULESET: RulesetId = "warmunchies"
# What an army file or a stored army means when it gives no limit, so these never change.
DEFAULT_LIMITS: dict[RulesetId, int] = {"warmunchies": 250, "lite": 1000}


class Unit(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A squad of one snack, or a vehicle, which has `parts` in place of `snack`."""

    name: str = ""
    count: int  # Models in Warmunchies, pieces in Lite.
    rules: tuple[str, ...] = ()
    snack: Label | None = None
    parts: tuple["Unit", ...] = ()
    squares: int | None = None  # How many a Breakaway model splits into.

    @property
    def squads(self) -> tuple["Unit", ...]:
        """Whatever has a snack: a vehicle's parts, or the unit itself."""
        return self.parts or (self,)

    @property
    def label(self) -> Label:
        """Its snack. A vehicle goes by its first part's."""
        return self.snack or self.parts[0].label

    @property
    def title(self) -> str:
        return self.name or (f"{self.label.name} vehicle" if self.parts else self.label.name)


class HouseRules(Struct, frozen=True, kw_only=True):
    grams_per_die: int = 5


class Army(Struct, frozen=True, kw_only=True):
    name: str = ""
    ruleset: RulesetId
    limit: int | None = None  # None is the ruleset's default.
    faction: str | None = None  # None is a mixed bag.
    unique_faction: str | None = None
    house_rules: HouseRules = field(default_factory=HouseRules)
    units: tuple[Unit, ...]

    @property
    def title(self) -> str:
        return self.name or "Unnamed army"

    @property
    def budget(self) -> int:
        return DEFAULT_LIMITS[self.ruleset] if self.limit is None else self.limit
