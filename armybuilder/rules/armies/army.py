"""An army as plain data: the shape of the army file."""

from typing import Literal

from msgspec import Struct, field

from armybuilder.rules.labels.label import Label
from armybuilder.rules.missions import MissionId

RulesetId = Literal["warmunchies", "lite"]
CostingId = Literal["grams", "calories", "price", "points"]

DEFAULT_RULESET: RulesetId = "warmunchies"
# What an army file or a stored army means when it gives no costing or limit: these never change.
OWN_COSTINGS: dict[RulesetId, CostingId] = {"warmunchies": "grams", "lite": "calories"}
USUAL_LIMITS: dict[CostingId, int] = {"grams": 250, "calories": 1000, "price": 500, "points": 250}
DEFAULT_LIMITS = {ruleset: USUAL_LIMITS[costing] for ruleset, costing in OWN_COSTINGS.items()}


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
    parry: bool | None = None  # None is on with points, and otherwise off.
    mission: MissionId = "feast"
    spices: bool = False


class Caps(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The most that a format allows. None is no cap."""

    model_g: int | None = None  # What a model, or a piece in Lite, may weigh.
    copies: int | None = None  # How many units may have the same snack.


class Army(Struct, frozen=True, kw_only=True):
    name: str = ""
    ruleset: RulesetId
    limit: int | None = None  # None is the costing's usual one.
    faction: str | None = None  # None is a mixed bag.
    unique_faction: str | None = None
    house_rules: HouseRules = field(default_factory=HouseRules)
    costing: CostingId | None = None  # None is the ruleset's own.
    currency: str = ""  # Of its prices, such as "$".
    caps: Caps = field(default_factory=Caps)
    format_name: str = ""  # Of a format that a player made.
    units: tuple[Unit, ...]

    @property
    def title(self) -> str:
        return self.name or "Unnamed army"

    @property
    def budget(self) -> int:
        return USUAL_LIMITS[self.costing_id] if self.limit is None else self.limit

    @property
    def costing_id(self) -> CostingId:
        return self.costing or OWN_COSTINGS[self.ruleset]

    @property
    def has_parry(self) -> bool:
        parry = self.house_rules.parry
        return self.costing == "points" if parry is None else parry
