"""A format as a battle holds it: among the house rules of a game with armies."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from armybuilder.rules.armies.army import (
    OWN_COSTINGS,
    USUAL_LIMITS,
    Army,
    Caps,
    CostingId,
    HouseRules,
)
from armybuilder.rules.armies.format_codes import checked
from armybuilder.rules.armies.formats import Format
from armybuilder.rules.armies.roster import is_fully_costed
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from battles.engine.contract import BadSetup


class ListRules(Struct, frozen=True, kw_only=True):
    """With no costing and no limit, nothing was agreed, and each army goes by its own."""

    format_name: str = ""
    costing: CostingId | None = None
    limit: int | None = None
    currency: str = ""
    most_model_g: int | None = None
    most_copies: int | None = None


def rules_of(format: Format, kind: type[ListRules] = ListRules) -> dict[str, Any]:
    """What a format settles of the house rules of this kind."""
    rules = asdict(format.house_rules) | {
        "format_name": format.name,
        "costing": format.costing,
        "limit": format.limit,
        "currency": format.currency,
        "most_model_g": format.caps.model_g,
        "most_copies": format.caps.copies,
    }
    return {name: value for name, value in rules.items() if name in kind.__struct_fields__}


def changed_rules(rules: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """A limit does not outlive its costing, nor a format's name any of its list rules.

    A change to points brings Parry, as it does for an army.
    """
    differing = {
        name
        for name in ListRules.__struct_fields__
        if name in changes and changes[name] != rules.get(name)
    }
    lapsed = {"format_name"} if differing else set()
    lapsed |= {"limit", "currency"} if "costing" in differing else set()
    kept = {name: value for name, value in rules.items() if name not in lapsed}
    if "costing" in differing and changes["costing"] == "points":
        kept["parry"] = True
    return kept | dict(changes)


def agreed_format(game: str, rules: object) -> Format | None:
    """None if these house rules agree on none, as those of a game without armies never do.

    Raises `BadSetup`.
    """
    if not isinstance(rules, ListRules) or (rules.costing is None and rules.limit is None):
        return None
    ruleset = ARMY_RULESETS[game].id
    costing, given = rules.costing or OWN_COSTINGS[ruleset], asdict(rules)
    format = Format(
        name=rules.format_name,
        ruleset=ruleset,
        costing=costing,
        limit=USUAL_LIMITS[costing] if rules.limit is None else rules.limit,
        currency=rules.currency,
        house_rules=HouseRules(**{k: given[k] for k in HouseRules.__struct_fields__ if k in given}),
        caps=Caps(model_g=rules.most_model_g, copies=rules.most_copies),
    )
    try:
        return checked(format)
    except ArmyError as error:
        raise BadSetup(str(error)) from None


def costed_alike(armies: Sequence[Army], rules: ListRules) -> list[Army]:
    """The armies in one costing, since a battle that runs out of rounds is won on cost.

    It is the agreed one, unless that would leave a snack free. Raises `BadSetup`.
    """
    format = agreed_format(armies[0].ruleset, rules)
    costing = format.costing if format else armies[0].costing
    alike = [replace(army, costing=costing) for army in armies]
    if costing and not all(map(is_fully_costed, alike)):
        return [replace(army, costing=None) for army in armies]
    return alike
