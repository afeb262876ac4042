"""Reading and writing the army file, which docs/armies.md describes."""

import json
from typing import Any

import msgspec

from armybuilder.rules.army import Army
from armybuilder.rules.bounds import ArmyError, check_army
from armybuilder.rules.limits import MAX_ARMY_FILE_BYTES

FORMAT = 1


def read_army(content: bytes) -> Army:
    """Raises ArmyError, with a message for the player."""
    if len(content) > MAX_ARMY_FILE_BYTES:
        raise ArmyError("An army file may be 1 MB at most.")
    try:
        data = json.loads(content)
        army = msgspec.convert(data, Army, strict=False)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise ArmyError(f"This is not an army file: {error}") from error
    check_army(army)
    return army


def army_to_data(army: Army) -> dict[str, Any]:
    return {"format": FORMAT, **msgspec.to_builtins(army)}


def write_army(army: Army) -> bytes:
    return msgspec.json.format(msgspec.json.encode(army_to_data(army)), indent=1) + b"\n"
