"""The house rules of a simulation."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from armybuilder.rules.armies.army import Army, HouseRules
from armybuilder.rules.armies.formats import Format, format_of
from armybuilder.rules.armies.validation import ArmyError, check_named_choices
from battles.engine.battlefield.formats import changed_rules, rules_of
from battles.engine.contract import BadSetup, Ruleset

_SPELLINGS = {"on": "true", "yes": "true", "off": "false", "no": "false", "none": "null"}


def house_rules_for(
    ruleset: Ruleset,
    armies: Sequence[Army],
    typed: Iterable[str] = (),
    format: Format | None = None,
) -> Any:
    """The format's, or else those that the armies were built for, changed by "NAME=VALUE" texts.

    Raises `BadSetup`.
    """
    kind = ruleset.game.house_rules_type
    names = [field.encode_name for field in msgspec.structs.fields(kind)]
    chosen = dict(_read(ruleset, names, setting) for setting in typed)
    built_for = [rules_of(each, kind) for each in ([format] if format else map(format_of, armies))]
    for name in HouseRules.__struct_fields__:
        if name not in chosen and len({rules.get(name) for rules in built_for}) > 1:
            raise BadSetup(f"The armies differ on {name}. Choose: --house-rule {name}=VALUE.")
    return msgspec.convert(
        changed_rules(built_for[0] if built_for else {}, chosen), kind, strict=False
    )


def _read(ruleset: Ruleset, names: list[str], setting: str) -> tuple[str, Any]:
    name, _, typed = (part.strip().lower() for part in setting.partition("="))
    name, value = name.replace("-", "_"), _SPELLINGS.get(typed, typed)
    if name not in names:
        known = ", ".join(names) or "none"
        raise BadSetup(f"{ruleset.name} has no house rule {name!r}. It has {known}.")
    if not value or not value.isprintable():
        raise BadSetup(f"Give the house rule a value, as {name}=VALUE.")
    try:
        check_named_choices({name: value, "house_rules": {name: value}} if value != "null" else {})
        msgspec.convert({name: value}, ruleset.game.house_rules_type, strict=False)
    except ArmyError as error:
        raise BadSetup(str(error)) from error
    except msgspec.ValidationError as error:
        reason = str(error).partition(" - at ")[0]
        raise BadSetup(f"The house rule {name} cannot be {typed!r}. {reason}.") from error
    return name, value
