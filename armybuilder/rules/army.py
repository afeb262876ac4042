"""An army as plain data: the shape of the army file."""

from typing import Literal

from msgspec import Struct, field

from armybuilder.rules.label import Label

RulesetId = Literal["warmunchies", "lite"]


class Unit(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A squad of one snack, or a vehicle, which has `parts` in place of `snack`."""

    name: str = ""
    count: int  # Models in Warmunchies, pieces in Lite.
    rules: tuple[str, ...] = ()
    snack: Label | None = None
    parts: tuple["Unit", ...] = ()
    squares: int | None = None  # How many a Breakaway model splits into.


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
