"""A format: what two players, or a whole night, agree on. Each army carries its own."""

from functools import cache

from msgspec import Struct, field
from msgspec.structs import replace

from armybuilder.rules.armies.army import (
    DEFAULT_LIMITS,
    OWN_COSTINGS,
    USUAL_LIMITS,
    Army,
    Caps,
    CostingId,
    HouseRules,
    RulesetId,
)
from armybuilder.rules.armies.labels import labels_in
from armybuilder.rules.labels.prices import has_price


class Format(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str = ""
    ruleset: RulesetId
    costing: CostingId
    limit: int  # In the costing's unit.
    currency: str = ""  # Of a limit by price, if it names one.
    house_rules: HouseRules = field(default_factory=HouseRules)
    caps: Caps = field(default_factory=Caps)

    @property
    def title(self) -> str:
        return self.name or "Custom"


@cache
def built_in_formats(ruleset: RulesetId) -> dict[str, Format]:
    club = Format(
        name="Club",
        ruleset=ruleset,
        costing="points",
        limit=250,
        house_rules=HouseRules(parry=True, mission="hold"),
    )
    return {
        "original": Format(
            name="Original",
            ruleset=ruleset,
            costing=OWN_COSTINGS[ruleset],
            limit=DEFAULT_LIMITS[ruleset],
            house_rules=HouseRules(parry=False),
        ),
        "club": club,
        "snack_size": replace(
            club, name="Snack size", limit=75, house_rules=HouseRules(parry=True, mission="chief")
        ),
    }


def format_of(army: Army) -> Format:
    """One that the army does not name, but that is built in, goes by that name."""
    found = Format(
        name=army.format_name,
        ruleset=army.ruleset,
        costing=army.costing_id,
        limit=army.budget,
        currency=army.currency if army.costing == "price" else "",
        house_rules=replace(army.house_rules, parry=army.has_parry),
        caps=army.caps,
    )
    built_in = built_in_formats(army.ruleset).values()
    return next((each for each in built_in if replace(each, name="") == found), found)


def has_format(army: Army, format: Format) -> bool:
    """A format that names no currency suits any."""
    own = format_of(army)
    return own == replace(format, currency=format.currency or own.currency)


def in_format(army: Army, format: Format) -> Army:
    """The same units, to be priced and checked by this format. Prices keep their currency."""
    is_built_in = format in built_in_formats(army.ruleset).values()
    usual_parry = format.house_rules.parry == (format.costing == "points")
    has_prices = any(map(has_price, labels_in(army)))
    currency = (has_prices and army.currency) or format.currency or army.currency
    return replace(
        army,
        format_name="" if is_built_in else format.name,
        costing=None if format.costing == OWN_COSTINGS[army.ruleset] else format.costing,
        limit=format.limit,
        currency=currency,
        house_rules=replace(format.house_rules, parry=None) if usual_parry else format.house_rules,
        caps=format.caps,
    )


def with_costing(army: Army, costing: CostingId, limit: int | None = None) -> Army:
    """A limit is in its costing's unit, so another costing brings another limit."""
    if costing == army.costing_id:
        return army
    own = costing == OWN_COSTINGS[army.ruleset]
    return replace(army, costing=None if own else costing, limit=limit or USUAL_LIMITS[costing])


def empty_army(format: Format) -> Army:
    return in_format(Army(ruleset=format.ruleset, units=()), format)
