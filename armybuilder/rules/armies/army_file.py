"""Reading and writing the army file and the backup, which docs/armies.md describes."""

import json
from typing import Any

import msgspec
from msgspec.structs import replace

from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.labels import labels_in, relabelled
from armybuilder.rules.armies.validation import ArmyError, check_army, check_named_choices
from armybuilder.rules.labels.allergens.declaring import with_allergen_ids
from armybuilder.rules.labels.amounts import read_amount
from armybuilder.rules.labels.prices import read_currency
from armybuilder.rules.limits import MAX_ARMY_FILE_BYTES, MAX_BACKUP_ARMIES, MAX_BACKUP_BYTES
from armybuilder.rules.rulesets.warmunchies.factions import UNIQUE_FACTIONS

FORMAT = 1

_ID_KEYS = {
    *("ruleset", "faction", "unique_faction", "rules", "maker", "source", "style"),
    *("costing", "mission"),
}
_TEXT_KEYS = {
    *(
        "name",
        "brand",
        "barcode",
        "image_url",
        "categories",
        "doubted_serving",
        "currency",
        "format_name",
    ),
    *("allergens", "traces", "other_allergens", "checked_allergens", "found_allergens"),
}
# An army under the original rules is written without these.
_UNUSED_OPTIONS: list[tuple[str, Any]] = [
    *[("costing", None), ("currency", ""), ("caps", {}), ("format_name", "")],
    *[("parry", None), ("mission", "feast"), ("spices", False)],
]


def read_army(content: bytes) -> Army:
    """Raises ArmyError, with a message for the player."""
    _check_size(content, MAX_ARMY_FILE_BYTES, "An army file")
    return _army_from(_parse(content))


def read_army_or_backup(content: bytes) -> Army | list[Army]:
    _check_size(content, MAX_BACKUP_BYTES, "A backup", "; an army file, 1 MB")
    # Looked for before parsing, so that an oversized army file is refused quickly.
    data = _parse(content) if b'"armies"' in content else {}
    if not isinstance(data.get("armies"), list):
        return read_army(content)
    if len(data["armies"]) > MAX_BACKUP_ARMIES:
        raise ArmyError(f"A backup may hold {MAX_BACKUP_ARMIES:,} armies at most.")
    armies = []
    for position, army in enumerate(data["armies"], 1):
        try:
            armies.append(_army_from(army))
        except ArmyError as error:
            raise ArmyError(f"Army {position}: {error}") from None
    return armies


def army_to_data(army: Army) -> dict[str, Any]:
    data = _without_unused_options(msgspec.to_builtins(army))
    rules = _without_unused_options(data["house_rules"])
    return {"format": FORMAT, **data, "limit": army.budget, "house_rules": rules}


def _without_unused_options(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if (key, value) not in _UNUSED_OPTIONS}


def write_army(army: Army) -> bytes:
    return msgspec.json.format(msgspec.json.encode(army_to_data(army)), indent=1) + b"\n"


def write_backup(armies: list[dict[str, Any]]) -> bytes:
    return msgspec.json.encode({"format": FORMAT, "armies": armies}) + b"\n"


def _check_size(content: bytes, most: int, what: str, aside: str = "") -> None:
    if len(content) > most:
        raise ArmyError(f"{what} may be {most // 2**20} MB at most{aside}.")


def _parse(content: bytes) -> dict[str, Any]:
    try:
        data = _tidy(json.loads(content))
    except UnicodeDecodeError:
        raise ArmyError("This is not an army file: it is not text saved as UTF-8.") from None
    except ValueError as error:
        raise ArmyError(f"This is not an army file, which is JSON. {error}.") from None
    except RecursionError:
        raise ArmyError("This is not an army file: it is nested too deeply.") from None
    if not isinstance(data, dict):
        raise ArmyError("This is not an army file, which is one JSON object.")
    return data


def _tidy(value: Any, key: str = "") -> Any:
    """Accept what a person or another program writes: nulls, case, spaces and decimal commas."""
    if isinstance(value, dict):
        tidied = {_as_id(name): _tidy(item, _as_id(name)) for name, item in value.items()}
        return {name: item for name, item in tidied.items() if item is not None}
    if isinstance(value, list):
        return [_tidy(item, key) for item in value]
    if key in _TEXT_KEYS and type(value) in (str, int):
        return " ".join(str(value).split()) or None
    if not isinstance(value, str):
        return value
    if key in _ID_KEYS:
        return _as_id(value) or ("" if key == "maker" else None)
    if key == "pack_price" and not value.strip().isdigit():
        return value  # "1.99" must not pass for a number of cents.
    try:
        return read_amount(value)
    except ValueError:
        return value  # If a number was wanted here, the conversion says where.


def _as_id(text: str) -> str:
    return "_".join(text.lower().replace("-", " ").split())


def _army_from(data: Any) -> Army:
    if not isinstance(data, dict) or "format" not in data:
        raise ArmyError('This is not an army file: it has no "format".')
    if data["format"] != FORMAT:
        raise ArmyError(f"This version reads army files of format {FORMAT}, and this is another.")
    check_named_choices(data)
    unique = UNIQUE_FACTIONS.get(str(data.get("unique_faction")))
    for snack in _snacks_in(data.get("units")):
        _complete(snack, faction=data.get("faction") or (unique and unique.parent))
    try:
        army = msgspec.convert(data, Army, strict=False)
    except (msgspec.ValidationError, UnicodeError, RecursionError) as error:
        cause = str(error).encode("ascii", "backslashreplace").decode()[:200]
        raise ArmyError(f"The army file has a fault. {cause}.") from None
    check_army(army)
    army = replace(army, currency=read_currency(army.currency))
    return relabelled(army, map(with_allergen_ids, labels_in(army)))


def _snacks_in(units: Any) -> list[dict[str, Any]]:
    """Whatever stands where a snack should. Faults of shape are left for the conversion to name."""
    found = []
    for unit in units if isinstance(units, list) else ():
        if isinstance(unit, dict):
            found += [unit["snack"]] if isinstance(unit.get("snack"), dict) else []
            found += _snacks_in(unit.get("parts"))
    return found


def _complete(snack: dict[str, Any], faction: Any) -> None:
    snack.setdefault("name", "Snack")
    if faction:
        snack.setdefault("faction", faction)
