"""Backups of a player's armies: keeping them importable, and finding what one would add."""

import io
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from armybuilder.rules import limits
from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.army_file import army_to_data, write_backup


def backup_files(armies: list[dict[str, Any]]) -> list[bytes]:
    """One backup, or several if one would be too large to import."""
    content = write_backup(armies)
    if len(armies) <= limits.MAX_BACKUP_ARMIES and len(content) <= limits.MAX_BACKUP_BYTES:
        return [content]
    # Identical armies stay together, or the second file's would count as already restored.
    identical: dict[bytes, list[dict[str, Any]]] = {}
    for army in armies:
        identical.setdefault(_contents(army), []).append(army)
    groups = list(identical.values()) if len(identical) > 1 else [[army] for army in armies]
    middle = len(groups) // 2
    halves = (
        [army for group in half for army in group] for half in (groups[:middle], groups[middle:])
    )
    return [file for half in halves for file in backup_files(half)]


def zipped(files: Sequence[bytes], stem: str) -> bytes:
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for number, file in enumerate(files, 1):
            archive.writestr(f"{stem}-part-{number}.json", file)
    return content.getvalue()


def missing_armies(backup: Iterable[Army], present: Iterable[Army]) -> list[Army]:
    """Each army that is present accounts for one identical army in the backup."""
    unmatched = Counter(_contents(army_to_data(army)) for army in present)
    missing = []
    for army in backup:
        # As it would be read back from storage, where a weight of 10 is 10.0.
        key = _contents(army_to_data(msgspec.convert(msgspec.to_builtins(army), Army)))
        unmatched[key] -= 1
        if unmatched[key] < 0:
            missing.append(army)
    return missing


def _contents(army: dict[str, Any]) -> bytes:
    return msgspec.json.encode(army, order="sorted")
